package grid

import (
	"math/bits"
	"slices"
	"sort"
)

// On a weighted map a Field spreads by Dijkstra's search. A step costs the same from whichever side a cell is
// entered, so the first level that a cell is given is final, and the cells of one toll fall due in the order in
// which they were reached. One plain queue for each toll therefore does the job of a heap.

// weightedWork is about how many times as long a cell takes to reach as on a map of ordinary floor.
const weightedWork = 2

// tollQueue has the cells of one toll that a field has reached.
type tollQueue struct {
	toll  Toll
	cells []int32
	next  int // the first of them that has not spread yet
}

// enqueue has a cell that was just reached wait to spread.
func (f *Field) enqueue(cell int32) {
	toll := f.finder.tolls[cell]
	i := slices.IndexFunc(f.queues, func(q *tollQueue) bool { return q.toll == toll })
	if i < 0 {
		i = len(f.queues)
		f.queues = append(f.queues, &tollQueue{toll: toll})
	}
	f.queues[i].cells = append(f.queues[i].cells, cell)
}

// due is the level that the first cell of a queue will give to its neighbours, or Unknown if it is empty.
func (f *Field) due(q *tollQueue) int64 {
	if q.next == len(q.cells) {
		return Unknown
	}
	return f.levels[q.cells[q.next]] + q.toll.energy()
}

// nextLevel is the lowest level that the field has not spread to, or Unknown.
func (f *Field) nextLevel() int64 {
	level := int64(Unknown)
	for _, q := range f.queues {
		level = min(level, f.due(q))
	}
	return level
}

// spreadWeighted reaches all the cells of the next level.
func (f *Field) spreadWeighted() {
	level := f.nextLevel()
	for _, q := range f.queues {
		for ; f.due(q) == level; q.next++ {
			f.spreadFrom(q.cells[q.next], level)
			f.next++
		}
	}
}

func (f *Field) spreadFrom(cell int32, level int64) {
	pf := f.finder
	here, offsets := f.cells[cell], pf.offsetsAt(cell)
	steps := here.steps + 1 + int32(pf.tolls[cell].Openings)
	for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
		i := bits.TrailingZeros8(exits)
		next := cell + offsets[i]
		via := distance{steps, here.diagonals + diagonalCount(i)}
		if old := &f.cells[next]; old.steps == 0 {
			*old = via
			f.levels[next] = level
			f.reached = append(f.reached, next)
			f.enqueue(next)
		} else if f.levels[next] == level && via.shorter(*old) {
			*old = via
		}
	}
}

func (d distance) shorter(other distance) bool {
	return d.steps < other.steps || d.steps == other.steps && d.diagonals < other.diagonals
}

// countWithin counts the cells up to a level, which a weighted field must have spread to.
func (f *Field) countWithin(level int64) int {
	return sort.Search(len(f.reached), func(i int) bool { return f.levels[f.reached[i]] > level })
}

// downhillWeighted is Downhill among the steps that begin a cheapest way.
func (f *Field) downhillWeighted(p Point, wanted func(to Point) bool) (best Point, found bool) {
	pf := f.finder
	cell := int32(pf.Index(p))
	along, offsets := pf.Offset(p, f.target), pf.offsetsAt(cell)
	here := f.Level(p)
	var shortest distance
	for exits := pf.exits[cell]; exits != 0; exits &= exits - 1 {
		i := bits.TrailingZeros8(exits)
		next := cell + offsets[i]
		toll, by := pf.tolls[next], Directions[i]
		there := waypoint{distance: f.cells[next], level: f.levels[next]}
		if f.corridor != nil {
			there = f.corridor.find(next)
		}
		if there.steps == 0 || there.level+toll.energy() != here || !wanted(pf.Step(p, by)) {
			continue
		}
		via := distance{there.steps + int32(toll.Openings), there.diagonals + diagonalCount(i)}
		if !found || via.shorter(shortest) || via == shortest && alignment(by, along) > alignment(best, along) {
			best, shortest, found = by, via, true
		}
	}
	return best, found
}
