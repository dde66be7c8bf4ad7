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
	finder  *Pathfinder
	target  Point // the zero Point while it is spare
	cells   []distance
	reached []int32 // the cells reached, nearest first
	next    int     // the first of them that has not spread yet
}

// distance is how far one cell is from a field's target.
type distance struct {
	steps     int32 // plus 1; 0 for a cell not reached
	diagonals int32 // the fewest on any way of that length
}

// These bound the memory of one Pathfinder's distance maps.
const (
	maxFields     = 16
	maxFieldCells = 8 << 20 // in all of them together
)

// Field returns the distance map of a target, which may be a closed cell. It is valid until the next call.
func (pf *Pathfinder) Field(target Point) *Field {
	if i := slices.IndexFunc(pf.fields, func(f *Field) bool { return f.target == target }); i >= 0 {
		return moveToFront(pf.fields, i)
	}
	f := moveToFront(pf.fields, pf.spareField())
	for _, cell := range f.reached {
		f.cells[cell] = distance{}
	}
	start := int32(pf.Index(target))
	f.target = target
	f.cells[start] = distance{steps: 1}
	f.reached = append(f.reached[:0], start)
	f.next = 0
	return f
}

// spareField returns the index of a field to use for a new target: one that was forgotten,
// or else a new one, or else the one that has gone unused the longest.
func (pf *Pathfinder) spareField() int {
	if i := slices.IndexFunc(pf.fields, func(f *Field) bool { return f.target == Point{} }); i >= 0 {
		return i
	}
	if len(pf.fields) < max(1, min(maxFieldCells/pf.Cells(), maxFields)) {
		pf.fields = append(pf.fields, &Field{finder: pf, cells: make([]distance, pf.Cells())})
	}
	return len(pf.fields) - 1
}

// Reach spreads the field to p, and to all that is nearer, and returns p's distance.
func (f *Field) Reach(p Point) int {
	cell := f.finder.Index(p)
	for f.cells[cell].steps == 0 && f.next < len(f.reached) {
		f.spread()
	}
	return f.Steps(p)
}

// Within spreads the field to all within so many steps.
func (f *Field) Within(steps int) {
	for f.next < len(f.reached) && int(f.cells[f.reached[f.next]].steps) <= steps {
		f.spread()
	}
}

// spread reaches all the cells that are one step farther.
func (f *Field) spread() {
	pf := f.finder
	for end := len(f.reached); f.next < end; f.next++ {
		cell := f.reached[f.next]
		here := f.cells[cell]
		for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
			i := bits.TrailingZeros8(exits)
			next := cell + pf.offsets[i]
			via := distance{here.steps + 1, here.diagonals + diagonalCount(i)}
			if old := &f.cells[next]; old.steps == 0 {
				*old = via
				f.reached = append(f.reached, next)
			} else if old.steps == via.steps && old.diagonals > via.diagonals {
				*old = via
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
	pf := f.finder
	cell := int32(f.finder.Index(p))
	along := f.target.Sub(p)
	fewest := int32(0)
	for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
		i := bits.TrailingZeros8(exits)
		there := f.cells[cell+pf.offsets[i]]
		by := Directions[i]
		if there.steps == 0 || there.steps >= f.cells[cell].steps || !wanted(p.Add(by)) {
			continue
		}
		diagonals := there.diagonals + diagonalCount(i)
		if !found || diagonals < fewest || diagonals == fewest && alignment(by, along) > alignment(best, along) {
			best, fewest, found = by, diagonals, true
		}
	}
	return best, found
}
