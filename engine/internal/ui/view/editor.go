package view

import (
	"fmt"
	"strconv"

	"monsterm/engine"
	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

func onBlue(fore engine.Color) screen.Ink { return screen.Ink{Fore: fore, Back: engine.Blue} }

var (
	styleInks = map[syntax.Style]screen.Ink{
		syntax.Plain: inkBox, syntax.Name: inkBoxText, syntax.Keyword: onBlue(engine.Yellow),
		syntax.Constant: onBlue(engine.LightMagenta), syntax.String: onBlue(engine.LightGreen),
		syntax.Comment: onBlue(engine.Cyan), syntax.Grid: inkBoxText,
	}
	inkLineNumber = onBlue(engine.LightBlue)
	markInks      = map[MarkSort]screen.Ink{FaultMark: inkNotYet, WarningMark: {Fore: engine.Black, Back: engine.Brown}}
)

// MarkSort is what is wrong with a line.
type MarkSort uint8

// The sorts of marks, from the least to the worst.
const (
	NoMark MarkSort = iota
	WarningMark
	FaultMark
)

// Editor is the blue page.
type Editor struct {
	Source *syntax.Source
	*Viewport
	Title, Status string
	Menus         []string
	Marks         map[int]MarkSort // by line, from 0
	IsAPI         func(word string) bool

	Message     string // under the text
	MessageMark MarkSort

	Symbols     *SymbolPanel // nil unless it is a map
	Completions *List        // under the cursor, unless it is nil
	Typed       int          // the columns before the cursor that those start with
	HasCursor   bool
}

// Draw fills an area that starts at the frame's top left.
func (e Editor) Draw(f *screen.Frame, area screen.Rect) {
	const leastMessageRows = 2
	drawMenuBar(f, area.Row(0), e.Menus, -1)
	message := text.Wrap(e.Message, area.Width-2)
	rows := min(max(len(message), leastMessageRows), area.Height/4)
	if e.MessageMark == NoMark {
		rows = min(rows, leastMessageRows)
	}
	e.drawMessage(f, area.Below(area.Height-rows), message)
	box := area.Rows(1, area.Height-1-rows)
	if e.Symbols != nil && box.Width >= 3*symbolPanelWidth {
		e.Symbols.draw(f, box.Right(symbolPanelWidth))
		box.Width -= symbolPanelWidth
	}
	inside := drawThinBox(f, box, e.Title)
	status := " " + e.Status + " "
	f.Print(box.Row(box.Height-1).Inset(2, 0).Right(min(width(status), box.Width-4)), status, inkBox)
	e.drawText(f, inside)
}

func (e Editor) drawMessage(f *screen.Frame, area screen.Rect, lines []string) {
	ink := inkBoxText
	if e.MessageMark != NoMark {
		ink = markInks[e.MessageMark]
	}
	f.Fill(area, ink)
	f.Lines(area.Inset(1, 0), lines, ink)
}

// drawThinBox draws QBasic's window, with its title in reverse, and returns its inside.
func drawThinBox(f *screen.Frame, r screen.Rect, title string) screen.Rect {
	inside := drawBorder(f, r, "┌┐└┘─│", inkBox)
	cells := text.Cells(" " + title + " ")
	cells = cells[max(0, min(len(cells), len(cells)-inside.Width)):] // The end of a path says the most.
	f.Print(r.Inset((r.Width-len(cells))/2, 0), string(cells), inkChosen)
	return inside
}

func (e Editor) drawText(f *screen.Frame, inside screen.Rect) {
	const leastDigits = 3
	count, cursor := e.Source.LineCount(), e.Source.Cursor()
	digits := max(leastDigits, len(strconv.Itoa(count)))
	e.area = inside.Right(inside.Width - digits - 1)
	column := e.Source.Column(cursor)
	e.follow(cursor.Line, column, count)
	for row := range min(inside.Height, count-e.Top) {
		number := e.Top + row
		label, ink := fmt.Sprintf("%*d", digits, number+1), inkLineNumber
		if mark := e.Marks[number]; mark != NoMark {
			label, ink = label+"►", markInks[mark]
		} else if number == cursor.Line {
			ink = inkBoxText
		}
		f.Print(inside.Row(row), label, ink)
		e.drawLine(f, e.area.Row(row), number)
	}
	if count > inside.Height {
		for row := range inside.Height {
			f.Put(inside.X+inside.Width, inside.Y+row, '░', inkBox)
		}
		thumb := min(e.Top*inside.Height/(count-inside.Height), inside.Height-1)
		f.Put(inside.X+inside.Width, inside.Y+thumb, '█', inkBox)
	}
	if x, y := e.area.X+column-e.Left, e.area.Y+cursor.Line-e.Top; e.HasCursor && e.area.Contains(x, y) {
		f.CursorX, f.CursorY = x, y
		e.drawCompletions(f, inside, x, y)
	}
}

func (e Editor) drawLine(f *screen.Frame, row screen.Rect, number int) {
	selection := e.Source.Selection()
	spans := e.Source.Spans(number)
	span, spanEnd, spanInk, end := -1, 0, inkBox, 0
	for g := range buffer.Glyphs(e.Source.Line(number)) {
		for g.Byte >= spanEnd && span+1 < len(spans) {
			span++
			spanEnd += len(spans[span].Text)
			spanInk = e.inkOf(spans, span)
		}
		x := g.Column - e.Left
		if end = x + g.Width; end > row.Width {
			f.Put(row.X+row.Width-1, row.Y, '»', inkLineNumber)
			return
		}
		ink := spanInk
		if selection.Contains(buffer.Pos{Line: number, Byte: g.Byte}) {
			ink = inkChosen
		} else if e.Symbols != nil && spans[span].Style == syntax.Grid {
			ink = e.Symbols.inkOf(g.Char)
		}
		if x >= 0 {
			drawGlyph(f, row.Columns(x, g.Width), g.Char, ink)
		}
	}
	if selection.Contains(e.Source.LineEnd(number)) && end >= 0 && end < row.Width {
		f.Put(row.X+end, row.Y, ' ', inkChosen)
	}
}

func drawGlyph(f *screen.Frame, cells screen.Rect, char rune, ink screen.Ink) {
	switch {
	case char == '\t':
		f.Fill(cells, ink)
	case cells.Width == 2:
		f.PutWide(cells.X, cells.Y, char, ink)
	default:
		f.Put(cells.X, cells.Y, char, ink)
	}
}

// inkOf gives monsterm's own names a colour, unless they are somebody's fields.
func (e Editor) inkOf(spans []syntax.Span, i int) screen.Ink {
	isField := i > 0 && (spans[i-1].Text == "." || spans[i-1].Text == ":")
	if spans[i].Style == syntax.Name && e.Source.Language == syntax.Lua && !isField && e.IsAPI(spans[i].Text) {
		return inkCode
	}
	return styleInks[spans[i].Style]
}

// drawCompletions puts the list under the cursor's word, or over it if there is more room there.
func (e Editor) drawCompletions(f *screen.Frame, inside screen.Rect, x, y int) {
	const mostRows = 7
	if e.Completions == nil {
		return
	}
	columns := min(e.Completions.columns(), inside.Width)
	above, below := y-inside.Y, inside.Y+inside.Height-y-1
	rows := min(len(e.Completions.Items), mostRows, max(above, below))
	box := screen.Rect{X: min(x-e.Typed-1, inside.X+inside.Width-columns), Y: y + 1, Width: columns, Height: rows}
	if rows > below {
		box.Y = y - rows
	}
	e.Completions.Grey = true
	e.Completions.draw(f, box)
}
