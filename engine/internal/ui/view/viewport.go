package view

import "monsterm/engine/internal/ui/screen"

// Viewport is the part of a text that is on screen.
type Viewport struct {
	Top, Left int  // the lines and the columns that are out of sight
	Scrolled  bool // The user has scrolled, so it does not follow the cursor.

	area screen.Rect
}

// Height is how many lines were last shown.
func (v *Viewport) Height() int { return max(1, v.area.Height) }

// At returns the line and the column of the text that were drawn at a cell, or would have been. It reports whether
// the cell is among the text or its line numbers.
func (v *Viewport) At(x, y int) (line, column int, inside bool) {
	inside = x < v.area.X+v.area.Width && v.area.Contains(v.area.X, y)
	return v.Top + y - v.area.Y, max(0, v.Left+x-v.area.X), inside
}

// OnScrollBar returns the line that a cell of the scroll bar stands for, and reports whether it is such a cell.
func (v *Viewport) OnScrollBar(x, y, lineCount int) (line int, ok bool) {
	ok = x == v.area.X+v.area.Width && v.area.Contains(v.area.X, y)
	return (y - v.area.Y) * (lineCount - 1) / max(1, v.area.Height-1), ok
}

// follow scrolls as little as brings the cursor into sight. After a jump it puts it in the middle.
func (v *Viewport) follow(line, column, lineCount int) {
	if v.Scrolled {
		v.Top = max(0, min(v.Top, lineCount-v.area.Height))
		return
	}
	if line < v.Top-1 || line > v.Top+v.area.Height+1 {
		v.Top = min(line-v.area.Height/2, lineCount-v.area.Height)
	}
	v.Top = max(0, min(line, max(v.Top, line-v.area.Height+1)))
	const widest = 2 // of a character
	if column+widest <= v.area.Width {
		v.Left = 0
	} else if column < v.Left || column+widest > v.Left+v.area.Width {
		v.Left = column - v.area.Width*2/3
	}
}
