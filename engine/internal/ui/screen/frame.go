package screen

import (
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
)

// Ink is the two colours of a cell.
type Ink struct{ Fore, Back engine.Color }

// The inks of a blank cell, and of one that is faint.
var (
	Plain = Ink{engine.White, engine.Black}
	Dim   = Ink{engine.Gray, engine.Black}
)

// Inverse reports whether a screen without colours should show the ink in reverse video.
func (i Ink) Inverse() bool { return i.Back == engine.White || i.Back == engine.Cyan }

// Faint reports whether a screen without colours should dim the ink.
func (i Ink) Faint() bool { return i == Dim }

// Cell is one character of the screen.
type Cell struct {
	Char rune // RightHalf after a wide character
	Ink
}

// RightHalf is the Char of the second cell of a wide character.
const RightHalf = 0

// Color is the one colour that stands for the cell where there is no room for its character. A dot is bare ground.
func (c Cell) Color() engine.Color {
	if c.Char == ' ' || c.Char == '.' {
		return c.Back
	}
	return c.Fore
}

// Frame is a screenful of cells. What is drawn outside it is dropped.
type Frame struct {
	Rect
	Prompt string // what line mode asks after it, in place of the usual
	Beep   bool   // The bell rings when it is shown.

	// Typing says that text is being edited. Then Ctrl-C and Ctrl-Z are keys like any other, and a paste is one event.
	Typing           bool
	CursorX, CursorY int    // where the text's cursor is, or 0
	Clipboard        string // goes to the system's clipboard when it is shown, unless it is ""

	cells   []Cell
	hasWide bool
}

// NewFrame returns a blank frame.
func NewFrame(width, height int) *Frame {
	f := &Frame{Rect: Rect{X: 1, Y: 1, Width: width, Height: height}, cells: make([]Cell, width*height)}
	f.Erase()
	return f
}

// Clone returns a copy of the picture.
func (f *Frame) Clone() *Frame {
	return &Frame{Rect: f.Rect, Prompt: f.Prompt, cells: slices.Clone(f.cells), hasWide: f.hasWide}
}

// Erase blanks the frame.
func (f *Frame) Erase() {
	*f = Frame{Rect: f.Rect, cells: f.cells}
	for i := range f.cells {
		f.cells[i] = Cell{' ', Plain}
	}
}

// At is the cell in column x and row y.
func (f *Frame) At(x, y int) Cell { return f.cells[(y-1)*f.Width+x-1] }

// Put sets a cell. It and PutWide are the only ways into a frame, so nothing in one can upset a terminal.
func (f *Frame) Put(x, y int, char rune, ink Ink) {
	if !f.Contains(x, y) {
		return
	}
	if !text.FitsCell(char) {
		char = '?'
	}
	at := (y-1)*f.Width + x - 1
	if f.hasWide {
		f.blankOtherHalf(at)
	}
	f.cells[at] = Cell{char, ink}
}

// PutWide sets two cells to a character that takes both.
func (f *Frame) PutWide(x, y int, char rune, ink Ink) {
	f.Put(x, y, '?', ink)
	f.Put(x+1, y, ' ', ink)
	if text.IsWide(char) && f.Contains(x, y) && f.Contains(x+1, y) {
		at := (y-1)*f.Width + x - 1
		f.cells[at].Char, f.cells[at+1].Char = char, RightHalf
		f.hasWide = true
	}
}

// blankOtherHalf comes before a cell is set, in case it is half of a wide character.
func (f *Frame) blankOtherHalf(at int) {
	if f.cells[at].Char == RightHalf {
		f.cells[at-1].Char = ' '
	} else if at+1 < len(f.cells) && f.cells[at+1].Char == RightHalf {
		f.cells[at+1].Char = ' '
	}
}

// Fill blanks a part of the frame in an ink.
func (f *Frame) Fill(r Rect, ink Ink) {
	for y := r.Y; y < r.Y+r.Height; y++ {
		for x := r.X; x < r.X+r.Width; x++ {
			f.Put(x, y, ' ', ink)
		}
	}
}

// Paste copies a smaller frame to the top left of r.
func (f *Frame) Paste(r Rect, picture *Frame) {
	for i, cell := range picture.cells {
		f.Put(r.X+i%picture.Width, r.Y+i/picture.Width, cell.Char, cell.Ink)
	}
}

// Print writes as much of s as fits in the first row of r, and returns what is left of that row.
func (f *Frame) Print(r Rect, s string, ink Ink) Rect {
	for _, char := range text.Cells(s) {
		if r.Width <= 0 {
			break
		}
		f.Put(r.X, r.Y, char, ink)
		r = r.Right(r.Width - 1)
	}
	return r
}

// Lines writes lines down r, as many as fit.
func (f *Frame) Lines(r Rect, lines []string, ink Ink) {
	for i, line := range lines[:max(0, min(len(lines), r.Height))] {
		f.Print(r.Row(i), line, ink)
	}
}

// String is the frame as plain text, without the blanks at the ends of its rows or the blank rows at its end.
func (f *Frame) String() string {
	var out strings.Builder
	row := make([]rune, f.Width)
	for y := 1; y <= f.Height; y++ {
		for x := range row {
			row[x] = f.At(x+1, y).Char
		}
		out.WriteString(strings.TrimRight(strings.ReplaceAll(string(row), string(rune(RightHalf)), ""), " "))
		out.WriteByte('\n')
	}
	return strings.TrimRight(out.String(), "\n") + "\n"
}
