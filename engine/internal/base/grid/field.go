package grid

import (
	"math"
	"math/bits"
	"slices"
)

// Unknown is the distance of a cell that a Field has not reached.
const Unknown = math.MaxInt32

// Field is a distance map: the steps from each cell to one target. All who go
// there share it, and it spreads only as far as the farthest of them.
type Field struct {
	finder *Pathfinder
	target Point // the zero Point while it is spare
	cells  []spot
	order  []int32 // the cells reached, nearest first
	next   int     // the first of them that has not spread yet
}

type spot struct {
	steps     int32 // plus 1; 0 for a cell not reached
	diagonals int32 // the fewest on any way of that length
}

// fieldCells bounds the memory of one walker's distance maps.
const fieldCells = 8 << 20

// Field returns the distance map of a target, which may be a closed cell. It is good until the next call.
func (w *Pathfinder) Field(target Point) *Field {
	i := slices.IndexFunc(w.fields, func(f *Field) bool { return f.target == target })
	if i >= 0 {
		return promote(w.fields, i)
	}
	if i = slices.IndexFunc(w.fields, func(f *Field) bool { return f.target == Point{} }); i < 0 {
		if len(w.fields) < max(1, min(fieldCells/w.Cells(), 16)) {
			w.fields = append(w.fields, &Field{finder: w, cells: make([]spot, w.Cells())})
		}
		i = len(w.fields) - 1
	}
	f := promote(w.fields, i)
	for _, cell := range f.order {
		f.cells[cell] = spot{}
	}
	start := int32(w.Index(target))
	f.target, f.order, f.next, f.cells[start] = target, append(f.order[:0], start), 0, spot{steps: 1}
	return f
}

// Reach spreads the field to p, and to all that is nearer, and returns p's distance.
func (f *Field) Reach(p Point) int {
	cell := f.finder.Index(p)
	for f.cells[cell].steps == 0 && f.next < len(f.order) {
		f.spread()
	}
	return f.Steps(p)
}

// Within spreads the field to all within so many steps.
func (f *Field) Within(steps int) {
	for f.next < len(f.order) && int(f.cells[f.order[f.next]].steps) <= steps {
		f.spread()
	}
}

// spread reaches all the cells that are one step farther.
func (f *Field) spread() {
	w := f.finder
	for end := len(f.order); f.next < end; f.next++ {
		cell := f.order[f.next]
		here := f.cells[cell]
		for exits := w.exits[cell]; exits != 0; exits &= exits - 1 {
			i := bits.TrailingZeros8(exits)
			next, by := cell+w.offsets[i], spot{here.steps + 1, here.diagonals + int32(i>>2)}
			if old := &f.cells[next]; old.steps == 0 {
				*old, f.order = by, append(f.order, next)
			} else if old.steps == by.steps && old.diagonals > by.diagonals {
				*old = by
			}
		}
	}
}

// Steps is p's distance, or Unknown. How far the field has spread depends on
// who asked before, so only a distance that Reach or Within covers may decide anything.
func (f *Field) Steps(p Point) int {
	if steps := f.cells[f.finder.Index(p)].steps; steps > 0 {
		return int(steps) - 1
	}
	return Unknown
}

// Downhill returns the straightest wanted step that brings p nearer. The field must have reached p.
func (f *Field) Downhill(p Point, wanted func(to Point) bool) (best Point, found bool) {
	w, cell := f.finder, int32(f.finder.Index(p))
	fewest := int32(0)
	for exits := w.exits[cell]; exits != 0; exits &= exits - 1 {
		i := bits.TrailingZeros8(exits)
		there, by := f.cells[cell+w.offsets[i]], Directions[i]
		if there.steps == 0 || there.steps >= f.cells[cell].steps || !wanted(p.Add(by)) {
			continue
		}
		diagonals := there.diagonals + int32(i>>2)
		if along := f.target.Sub(p); !found || diagonals < fewest || diagonals == fewest && alignment(by, along) > alignment(best, along) {
			best, fewest, found = by, diagonals, true
		}
	}
	return best, found
}
