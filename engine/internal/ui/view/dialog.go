package view

import (
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// drawBox draws a blue box with a double border, and returns its inside.
func drawBox(f *screen.Frame, r screen.Rect, title string) screen.Rect {
	inside := drawBorder(f, r, "╔╗╚╝═║", inkBox)
	if title != "" {
		f.Print(r.Inset(max(1, (r.Width-width(title)-2)/2), 0), " "+title+" ", inkBoxTitle)
	}
	return inside
}

// drawBorder fills a box, and returns its inside. pieces are the four corners, and then the two sorts of side.
func drawBorder(f *screen.Frame, r screen.Rect, pieces string, ink screen.Ink) screen.Rect {
	p := strings.Split(pieces, "")
	f.Fill(r, ink)
	bar := strings.Repeat(p[4], max(0, r.Width-2))
	f.Print(r, p[0]+bar+p[1], ink)
	side := []rune(p[5])[0]
	for y := r.Y + 1; y < r.Y+r.Height-1; y++ {
		f.Put(r.X, y, side, ink)
		f.Put(r.X+r.Width-1, y, side, ink)
	}
	f.Print(r.Row(r.Height-1), p[2]+bar+p[3], ink)
	return r.Inset(1, 1)
}

// drawShadow darkens the cells at the right of a box and below it, to set it off from a page of its own colour.
func drawShadow(f *screen.Frame, box screen.Rect) {
	f.Fill(box.Columns(box.Width, 2).Rows(1, box.Height), inkDim)
	f.Fill(box.Columns(2, box.Width).Row(box.Height), inkDim)
}

// List is a column of choices, one of which is chosen.
type List struct {
	Items  []Hint
	Chosen int
	Grey   bool // It has the colours of a menu.

	area  screen.Rect
	first int // the item at its top
}

// Moved is the index in a list of n after a move. A move by one wraps round the ends, and a longer one stops there.
func Moved(chosen, by, n int) int {
	if n > 0 && (by == 1 || by == -1) {
		return (chosen + by + n) % n
	}
	return max(0, min(chosen+by, n-1))
}

// Move moves the choice.
func (l *List) Move(by int) { l.Chosen = Moved(l.Chosen, by, len(l.Items)) }

// Click chooses the item that was drawn at a cell, and reports whether there is one.
func (l *List) Click(x, y int) bool {
	i := l.first + y - l.area.Y
	if !l.area.Contains(x, y) || i >= len(l.Items) {
		return false
	}
	l.Chosen = i
	return true
}

func (l *List) draw(f *screen.Frame, area screen.Rect) {
	l.drawFrom(f, area, l.Chosen-area.Height/2)
}

// drawFrom draws the list with that item at its top, or the nearest one that leaves no gap.
func (l *List) drawFrom(f *screen.Frame, area screen.Rect, first int) {
	first = max(0, min(first, len(l.Items)-area.Height))
	l.area = area
	l.first = first
	for i := first; i < min(len(l.Items), first+area.Height); i++ {
		row := area.Row(i - first)
		item := l.Items[i]
		ink, keyInk := inkBoxText, inkBox
		if l.Grey && i == l.Chosen {
			ink, keyInk = inkFresh, inkPlain
		} else if l.Grey || i == l.Chosen {
			ink, keyInk = inkChosen, inkChosen
		}
		f.Fill(row, ink)
		f.Print(row.Inset(1, 0), item.Label, ink)
		f.Print(row.Inset(1, 0).Right(width(item.Key)), item.Key, keyInk)
	}
	markMore(f, area, first > 0, first+area.Height < len(l.Items))
}

// columns is the width that the items need, with a margin at each side.
func (l *List) columns() (columns int) {
	for _, item := range l.Items {
		columns = max(columns, width(item.Label)+min(2, width(item.Key))+width(item.Key)+2)
	}
	return columns
}

// markMore puts arrows on the border at the right of an area that scrolls.
func markMore(f *screen.Frame, area screen.Rect, above, below bool) {
	if above {
		f.Put(area.X+area.Width, area.Y, '↑', inkBoxTitle)
	}
	if below {
		f.Put(area.X+area.Width, area.Y+area.Height-1, '↓', inkBoxTitle)
	}
}

// Dialog is a box over the screen, with text, choices, or both.
type Dialog struct {
	Title, Text string
	Colors      []string // the name of the colour of each line of Text, if they have any
	List
	Low    bool   // it sits at the bottom right, to leave the field in view
	Under  int    // it starts below this row, if there is room
	Input  *Input // a line to type in, between the text and the choices
	Scroll int    // lines of Text that are out of sight above
}

// Input is a line that is being typed.
type Input struct {
	Text     string
	Proposed bool // the first character that is typed replaces it
}

func (in *Input) draw(f *screen.Frame, row screen.Rect) {
	f.Fill(row, inkPlain)
	ink := inkFresh
	if in.Proposed {
		ink = inkChosen
	}
	cells := text.Cells(in.Text)
	tail := cells[max(0, len(cells)-row.Width+1):] // This leaves room for the cursor.
	rest := f.Print(row, string(tail), ink)
	f.Print(rest, "_", inkNotice)
}

// Draw puts the dialog in the middle of the frame, above the key bar.
func (d *Dialog) Draw(f *screen.Frame) {
	lines, inks := d.textLines(f.Width - 4)
	room := f.Height - 3                    // The border and the key bar take three rows.
	gap := min(1, len(lines), len(d.Items)) // the rows between the text and the list
	if d.Input != nil {
		gap++
	}
	listRows := min(len(d.Items), max(1, room-gap-min(len(lines), room/2)))
	textRows := max(0, min(len(lines), room-listRows-gap))
	box := d.place(f, min(d.columns(lines)+4, f.Width), textRows+gap+listRows+2)
	if f.Typing {
		drawShadow(f, box)
	}
	inside := drawBox(f, box, d.Title)

	d.Scroll = max(0, min(d.Scroll, len(lines)-textRows))
	textArea := inside.Top(textRows)
	for row := range min(textArea.Height, len(lines)-d.Scroll) {
		f.Print(textArea.Inset(1, 0).Row(row), lines[d.Scroll+row], inks[d.Scroll+row])
	}
	markMore(f, textArea, d.Scroll > 0, d.Scroll+textRows < len(lines))
	if d.Input != nil {
		d.Input.draw(f, inside.Row(textRows).Inset(1, 0))
	}
	d.List.draw(f, inside.Rows(textRows+gap, listRows))
}

// textLines are the wrapped Text, with the ink of each line.
func (d *Dialog) textLines(columns int) (lines []string, inks []screen.Ink) {
	if d.Text == "" {
		return nil, nil
	}
	for i, paragraph := range strings.Split(d.Text, "\n") {
		ink := inkBoxText
		if i < len(d.Colors) {
			ink = tinted(ink, d.Colors[i])
		}
		for _, line := range wrapped([]string{paragraph}, columns) {
			lines = append(lines, line)
			inks = append(inks, ink)
		}
	}
	return lines, inks
}

// columns is the width that the dialog's contents need.
func (d *Dialog) columns(lines []string) int {
	columns := width(d.Title) + 4
	for _, line := range lines {
		columns = max(columns, width(line))
	}
	for _, item := range d.Items {
		columns = max(columns, width(item.Label)+4+width(item.Key))
	}
	if d.Input != nil {
		columns = max(columns, classicWidth/2)
	}
	return columns
}

// place is where in the frame a box of that size goes.
func (d *Dialog) place(f *screen.Frame, columns, rows int) screen.Rect {
	if d.Low {
		return f.Right(columns).Rows(max(0, f.Height-rowsBelowMap-rows), rows)
	}
	top := max((f.Height-1-rows)/2, min(d.Under, f.Height-rowsBelowMap-rows))
	return f.Columns((f.Width-columns)/2, columns).Rows(top, rows)
}

// Page returns a frame with a text, and nothing else.
func Page(words string) *screen.Frame {
	lines := text.Wrap(words, classicWidth)
	f := screen.NewFrame(classicWidth, len(lines))
	f.Lines(f.Rect, lines, inkPlain)
	return f
}

// The smallest window that can be played in.
const (
	MinWidth  = 30
	MinHeight = 8
)

// DrawTooSmall asks for a larger window.
func DrawTooSmall(f *screen.Frame) {
	f.Lines(f.Rect, text.Wrap("The window is too small. Make it larger, or quit with Ctrl-C.", f.Width), inkFresh)
}
