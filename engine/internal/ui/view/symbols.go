package view

import "monsterm/engine/internal/ui/screen"

// symbolPanelWidth counts its border.
const symbolPanelWidth = 16

// SymbolPanel lists what can be typed into a map.
type SymbolPanel struct {
	Symbols []Symbol
	Top     int // how many are out of sight above

	area screen.Rect
	inks map[rune]screen.Ink
}

// Symbol is a character of a map, and what it stands for.
type Symbol struct {
	Char rune
	Name string
	screen.Ink
}

// Set changes the symbols.
func (p *SymbolPanel) Set(symbols []Symbol) {
	p.Symbols, p.inks = symbols, map[rune]screen.Ink{}
	for _, s := range symbols {
		p.inks[s.Char] = s.Ink
	}
}

func (p *SymbolPanel) inkOf(char rune) screen.Ink {
	if ink := p.inks[char]; ink.Fore != ink.Back {
		return ink
	}
	return inkFresh
}

// At returns the symbol that was drawn at a cell, and reports whether the cell is in the panel.
func (p *SymbolPanel) At(x, y int) (char string, inside bool) {
	if i := p.Top + y - p.area.Y; p.area.Contains(x, y) && i < len(p.Symbols) {
		char = string(p.Symbols[i].Char)
	}
	return char, p.area.Contains(x, y)
}

func (p *SymbolPanel) draw(f *screen.Frame, box screen.Rect) {
	p.area = drawThinBox(f, box, "Symbols")
	p.Top = max(0, min(p.Top, len(p.Symbols)-p.area.Height))
	for row, s := range p.Symbols[p.Top:min(len(p.Symbols), p.Top+max(0, p.area.Height))] {
		rest := f.Print(p.area.Row(row), " "+string(s.Char)+" ", p.inkOf(s.Char))
		f.Print(rest, " "+s.Name, inkBoxText)
	}
	markMore(f, p.area, p.Top > 0, p.Top+p.area.Height < len(p.Symbols))
}
