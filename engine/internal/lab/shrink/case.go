package shrink

import (
	"slices"

	"monsterm/engine"
)

// Wildcard is the symbol of an expected map that matches every cell.
const Wildcard = '?'

// Case is all of a test that can be cut down. Its slices are never changed, so cases may share them.
type Case struct {
	Grid Grid // nil if the map is not drawn here
	// Expected is a map of wildcards but for a few cells, or nil. If it is Aligned it loses the same rows and columns
	// as the Grid, and the rows and columns of those cells stay.
	Expected Grid
	Aligned  bool
	Counts   []Count
	Keys     []engine.Key
	Turns    int
	Seed     uint64
}

// Count is a number of things that are not drawn, such as those that a map spawns.
type Count struct{ Value, Least int }

// Grid is a rectangle of symbols, by row.
type Grid [][]rune

// Width is 0 for a nil Grid.
func (g Grid) Width() int {
	if g == nil {
		return 0
	}
	return len(g[0])
}

// Rows returns each row as text.
func (g Grid) Rows() (rows []string) {
	for _, row := range g {
		rows = append(rows, string(row))
	}
	return rows
}

// Find returns the cells, from 1 and in reading order, whose symbols pass the test.
func (g Grid) Find(test func(rune) bool) (cells []engine.Point) {
	for y, row := range g {
		for x, symbol := range row {
			if test(symbol) {
				cells = append(cells, engine.Point{X: x + 1, Y: y + 1})
			}
		}
	}
	return cells
}

// At is the symbol of a cell, from 1.
func (g Grid) At(p engine.Point) rune { return g[p.Y-1][p.X-1] }

// Marked returns the cells that are no wildcards.
func (g Grid) Marked() []engine.Point {
	return g.Find(func(symbol rune) bool { return symbol != Wildcard })
}

func without[T any](list []T, from, to int) []T { return slices.Concat(list[:from], list[to:]) }

func (g Grid) withoutRows(from, to int) Grid { return without(g, from, to) }

func (g Grid) withoutColumns(from, to int) (rest Grid) {
	for _, row := range g {
		rest = append(rest, without(row, from, to))
	}
	return rest
}

// filled returns the grid with one symbol in these cells.
func (g Grid) filled(cells []engine.Point, symbol rune) (changed Grid) {
	for _, row := range g {
		changed = append(changed, slices.Clone(row))
	}
	for _, p := range cells {
		changed[p.Y-1][p.X-1] = symbol
	}
	return changed
}

// part is one sort of thing that a case has a list of, such as its rows.
type part struct {
	count func(Case) int
	// remove takes out those from one index up to another. It returns false if the case cannot do without them.
	remove func(c Case, from, to int) (Case, bool)
}

var (
	rows    = lines(func(g Grid) int { return len(g) }, Grid.withoutRows)
	columns = lines(Grid.Width, Grid.withoutColumns)
	keys    = part{
		count: func(c Case) int { return len(c.Keys) },
		remove: func(c Case, from, to int) (Case, bool) {
			c.Keys = without(c.Keys, from, to)
			return c, true
		},
	}
)

// lines is the rows or the columns.
func lines(count func(Grid) int, cut func(g Grid, from, to int) Grid) part {
	return part{
		count: func(c Case) int { return count(c.Grid) },
		remove: func(c Case, from, to int) (Case, bool) {
			if to-from == count(c.Grid) {
				return c, false
			}
			marked := len(c.Expected.Marked())
			c.Grid = cut(c.Grid, from, to)
			if c.Aligned {
				c.Expected = cut(c.Expected, from, to)
			}
			return c, len(c.Expected.Marked()) == marked
		},
	}
}

// things is the cells that have one of some symbols. To remove one is to put floor there.
func things(symbols []rune, floor rune) part {
	isOne := func(symbol rune) bool { return slices.Contains(symbols, symbol) }
	return part{
		count: func(c Case) int { return len(c.Grid.Find(isOne)) },
		remove: func(c Case, from, to int) (Case, bool) {
			c.Grid = c.Grid.filled(c.Grid.Find(isOne)[from:to], floor)
			return c, true
		},
	}
}
