package grid

import (
	"math"
	"math/bits"
	"slices"
)

// Unknown is the level of a cell that a Field has not reached.
const Unknown = math.MaxInt64

// Field is a distance map: the level of each cell is how far it is from one target. That is in energy on a
// Weighted map, and otherwise in steps. All who go there share it, and it spreads only as far as the farthest of them.
type Field struct {
	finder  *Pathfinder
	target  Point // the zero Point while it is spare
	cells   []distance
	reached []int32 // the cells reached, nearest first
	next    int     // how many of them have spread
	probes

	asked    int32    // the cell that Reach was last asked about
	corridor corridor // answers in place of the cells, unless it is nil
	farthest waypoint // of those in the corridor that Reach was asked about

	// These are nil unless the map is Weighted.
	levels []int64 // for each cell that has been reached
	queues []*tollQueue
}

// distance is the length of the shortest of the cheapest ways from one cell to a field's target.
type distance struct {
	steps     int32 // with the openings of doors, plus 1; 0 for a cell not reached
	diagonals int32 // the fewest on any way of that length
}

// These bound the memory of one Pathfinder's distance maps.
const (
	maxFields     = 16
	maxFieldCells = 8 << 20 // in all of them together; a cell of a weighted one counts twice
)

// Field returns the distance map of a target, which may be a closed cell. It is valid until the next call.
func (pf *Pathfinder) Field(target Point) *Field {
	if i := slices.IndexFunc(pf.fields, func(f *Field) bool { return f.target == target }); i >= 0 {
		return moveToFront(pf.fields, i)
	}
	f := moveToFront(pf.fields, pf.spareField())
	pf.keepCorridor(f)
	for _, cell := range f.reached {
		f.cells[cell] = distance{}
	}
	start := int32(pf.Index(target))
	f.target = target
	f.cells[start] = distance{steps: 1}
	f.reached = append(f.reached[:0], start)
	f.next = 0
	f.probes = probes{found: f.found[:0]}
	f.asked = start
	f.corridor = pf.takeCorridor(target)
	f.farthest = waypoint{}
	if pf.Weighted() {
		for _, q := range f.queues {
			q.cells, q.next = q.cells[:0], 0
		}
		f.levels[start] = 0
		f.enqueue(start)
	}
	return f
}

// spareField returns the index of a field to use for a new target: one that was forgotten,
// or else a new one, or else the one that has gone unused the longest.
func (pf *Pathfinder) spareField() int {
	if i := slices.IndexFunc(pf.fields, func(f *Field) bool { return f.target == Point{} }); i >= 0 {
		return i
	}
	size := pf.Cells()
	if pf.Weighted() {
		size *= 2
	}
	if len(pf.fields) < max(1, min(maxFieldCells/size, maxFields)) {
		f := &Field{finder: pf, cells: make([]distance, pf.Cells())}
		if pf.Weighted() {
			f.levels = make([]int64, pf.Cells())
		}
		pf.fields = append(pf.fields, f)
	}
	return len(pf.fields) - 1
}

// Reach makes the field cover p, and all that is nearer, and returns p's level.
func (f *Field) Reach(p Point) int64 {
	cell := int32(f.finder.Index(p))
	f.asked = cell
	if w, found := f.inCorridor(cell); found {
		if w.level > f.farthest.level {
			f.farthest = w
		}
		return w.level
	}
	if f.cells[cell].steps == 0 {
		if d, found := f.probe(p); found {
			f.owed = max(f.owed, d.steps)
			return int64(d.steps) - 1
		}
	}
	for f.cells[cell].steps == 0 && f.next < len(f.reached) {
		f.spread()
	}
	return f.Level(p)
}

// Within spreads the field to all within so many steps of ordinary floor.
func (f *Field) Within(steps int) {
	f.leaveCorridor()
	if f.levels != nil {
		for f.nextLevel() <= int64(steps)*FloorEnergy {
			f.spreadWeighted()
		}
		return
	}
	for f.next < len(f.reached) && int(f.cells[f.reached[f.next]].steps) <= steps {
		f.spread()
	}
}

// spread reaches all the cells of the next level.
func (f *Field) spread() {
	if f.levels != nil {
		f.spreadWeighted()
		return
	}
	pf := f.finder
	for end := len(f.reached); f.next < end; f.next++ {
		cell := f.reached[f.next]
		here, offsets := f.cells[cell], pf.offsetsAt(cell)
		for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
			i := bits.TrailingZeros8(exits)
			next := cell + offsets[i]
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

// Level is how far p is from the target, or Unknown. How far the field has spread depends on
// who asked before, so only a level that Reach or Within covers may decide anything.
func (f *Field) Level(p Point) int64 {
	cell := int32(f.finder.Index(p))
	if w, found := f.inCorridor(cell); found {
		return w.level
	}
	return f.levelOf(cell, f.at(cell))
}

func (f *Field) levelOf(cell int32, d distance) int64 {
	switch {
	case d.steps == 0:
		return Unknown
	case f.levels == nil:
		return int64(d.steps) - 1
	}
	return f.levels[cell]
}

// Steps counts the steps on the way from p, which the field must have reached. To open a door is one more.
func (f *Field) Steps(p Point) int { return int(f.at(int32(f.finder.Index(p))).steps) - 1 }

// HasArrived reports whether p is the target, or one cell from it along a way.
func (f *Field) HasArrived(p Point) bool {
	if f.levels == nil {
		return f.Level(p) <= 1
	}
	return f.Level(p) <= f.finder.tolls[f.finder.Index(f.target)].energy()
}

// Work measures the effort of spreading to p, which the field has reached, whoever has made that effort.
func (f *Field) Work(p Point) int {
	if f.levels == nil {
		return f.finder.Area(f.target, f.Steps(p)+1)
	}
	if w, found := f.inCorridor(int32(f.finder.Index(p))); found {
		return weightedWork * int(w.within)
	}
	return weightedWork * f.countWithin(f.Level(p))
}

// Downhill returns the straightest wanted step that begins a cheapest way from p. The field must have reached p.
func (f *Field) Downhill(p Point, wanted func(to Point) bool) (best Point, found bool) {
	if f.levels != nil {
		return f.downhillWeighted(p, wanted)
	}
	pf := f.finder
	cell := int32(f.finder.Index(p))
	along, offsets := pf.Offset(p, f.target), pf.offsetsAt(cell)
	here, fewest := f.at(cell), int32(0)
	for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
		i := bits.TrailingZeros8(exits)
		there, by := f.cells[cell+offsets[i]], Directions[i]
		if f.corridor != nil {
			there = f.corridor.find(cell + offsets[i]).distance
		} else if there.steps == 0 && f.owed != 0 {
			there = f.atOwed(cell+offsets[i], here.steps-1)
		}
		if there.steps == 0 || there.steps >= here.steps || !wanted(pf.Step(p, by)) {
			continue
		}
		diagonals := there.diagonals + diagonalCount(i)
		if !found || diagonals < fewest || diagonals == fewest && alignment(by, along) > alignment(best, along) {
			best, fewest, found = by, diagonals, true
		}
	}
	return best, found
}
