// Package canvas holds what a game's draw function has drawn, with QBasic's cursor and colours.
// A script fills one in, and a view lays it over the map. It must know neither Lua nor a screen.
package canvas

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
)

// The largest canvas. What is printed beyond it is dropped.
const (
	MaxColumns = 500
	MaxRows    = 200
)

// tabWidth is the number of columns between tab stops, as in QBasic's PRINT.
const tabWidth = 14

// Cell is a character at a place.
type Cell struct {
	At         engine.Point
	Char       rune
	Fore, Back engine.Color
	HasBack    bool // A mark has a background of its own.
}

// Canvas is one frame's drawing. Later cells cover earlier ones.
type Canvas struct {
	Cleared    bool         // the map is not to be shown
	Cells      []Cell       // at places of the screen
	Marks      []Cell       // at places of the map
	Size       engine.Point // the last column and row of Cells
	Status     string       // the game's part of the status line
	StatusLine *string      // the whole of that line, or nil for the usual

	Cursor     engine.Point
	Fore, Back engine.Color
}

// New returns a canvas with nothing on it, and the cursor at the top left.
func New() *Canvas { return &Canvas{Cursor: engine.Point{X: 1, Y: 1}, Fore: engine.White} }

// Clear is QBasic's CLS. It hides the map too, and keeps the colours and the status.
func (c *Canvas) Clear() {
	*c = Canvas{Cleared: true, Status: c.Status, Cursor: engine.Point{X: 1, Y: 1}, Fore: c.Fore, Back: c.Back}
}

// Print writes at the cursor, and leaves that at the start of the next row.
func (c *Canvas) Print(s string) { c.Write(s + "\n") }

// Write writes at the cursor, and leaves that after the last character.
func (c *Canvas) Write(s string) {
	for row, line := range strings.Split(s, "\n") {
		if row > 0 {
			c.Cursor = engine.Point{X: 1, Y: c.Cursor.Y + 1}
		}
		for i, field := range strings.Split(line, "\t") {
			if i > 0 {
				c.Cursor.X += tabWidth - (c.Cursor.X-1)%tabWidth
			}
			for _, char := range text.Cells(field) {
				c.put(char)
			}
		}
	}
}

// Box draws a blank box with its top left at the cursor, and leaves that at the first cell inside.
func (c *Canvas) Box(width, height int, title string) {
	corner := c.Cursor
	row := func(y int, left, middle, right string) {
		c.Cursor = corner.Add(engine.Point{Y: y})
		c.Write(left + strings.Repeat(middle, width-2) + right)
	}
	row(0, "╔", "═", "╗")
	for y := 1; y < height-1; y++ {
		row(y, "║", " ", "║")
	}
	row(height-1, "╚", "═", "╝")
	if title != "" {
		cells := text.Cells(" " + title + " ")
		cells = cells[:min(len(cells), width-2)]
		c.Cursor = corner.Add(engine.Point{X: (width - len(cells)) / 2})
		c.Write(string(cells))
	}
	c.Cursor = corner.Add(engine.Point{X: 1, Y: 1})
}

// Bar writes a bar of which a share is filled. It is empty only for no share, and full only for the whole.
func (c *Canvas) Bar(share float64, width int) {
	filled := 0
	if share >= 1 {
		filled = width
	} else if share > 0 {
		filled = max(1, min(width-1, int(math.Round(share*float64(width)))))
	}
	c.Write(strings.Repeat("█", filled) + strings.Repeat("░", width-filled))
}

func (c *Canvas) put(char rune) {
	if at := c.Cursor; at.X <= MaxColumns && at.Y <= MaxRows {
		c.Cells = append(c.Cells, Cell{At: at, Char: char, Fore: c.Fore, Back: c.Back})
		c.Size = engine.Point{X: max(c.Size.X, at.X), Y: max(c.Size.Y, at.Y)}
	}
	c.Cursor.X++
}

// Uppermost returns the cells that nothing covers, in reading order, with the marks on a map of that size.
func (c *Canvas) Uppermost(width, height int) []Cell {
	marks := slices.DeleteFunc(slices.Clone(c.Marks), func(mark Cell) bool {
		return mark.At.X < 1 || mark.At.Y < 1 || mark.At.X > width || mark.At.Y > height
	})
	cells := append(marks, c.Cells...)
	slices.Reverse(cells) // The latest cell of each place now comes first, and is the one that is kept.
	slices.SortStableFunc(cells, func(a, b Cell) int { return cmp.Or(a.At.Y-b.At.Y, a.At.X-b.At.X) })
	return slices.CompactFunc(cells, func(a, b Cell) bool { return a.At == b.At })
}
