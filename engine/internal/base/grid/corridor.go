package grid

import (
	"cmp"
	"math/bits"
	"slices"
)

// A Pathfinder has room for only a few distance maps, so walkers with goals of their own would each spread a new one
// in every turn. But a walker needs only the cells on the cheapest ways from where it stands. Those are kept when its
// field makes room for another, and they answer for the next field of that target until it is asked about another
// cell. The answers are the same either way.

const (
	// A field that has reached fewer cells than this is quicker to spread again than to keep a corridor of.
	minFieldCells = 500
	// A corridor is worth keeping only if its field is at least so many times as large.
	minFieldToCorridorRatio = 4
	// These bound the cells in all corridors together: for each cell of the map, and in all.
	corridorCellsPerCell = 16
	maxCorridorCells     = 2 << 20
)

// corridor has all the cells on the cheapest ways from one cell to a target, in the order of their indexes.
type corridor []waypoint

// waypoint is what a field knew about a cell.
type waypoint struct {
	cell int32
	distance
	within int32 // how many cells have its level or less; only on a weighted map
	level  int64
}

// find returns the zero waypoint for a cell that is not in the corridor.
func (c corridor) find(cell int32) waypoint {
	byCell := func(w waypoint, cell int32) int { return cmp.Compare(w.cell, cell) }
	i, found := slices.BinarySearchFunc(c, cell, byCell)
	if !found {
		return waypoint{}
	}
	return c[i]
}

// inCorridor reports whether the corridor answers for a cell. If it does not, the field stops using it.
func (f *Field) inCorridor(cell int32) (w waypoint, found bool) {
	if f.corridor == nil {
		return w, false
	}
	if w = f.corridor.find(cell); w.steps == 0 {
		f.leaveCorridor()
	}
	return w, w.steps != 0
}

// leaveCorridor spreads the field as far as it would have spread without a corridor.
func (f *Field) leaveCorridor() {
	for f.farthest.steps != 0 && f.cells[f.farthest.cell].steps == 0 {
		f.spread()
	}
	f.corridor, f.farthest = nil, waypoint{}
}

// takeCorridor returns the corridor to a target, if one was kept.
func (pf *Pathfinder) takeCorridor(target Point) corridor {
	c := pf.corridors[target]
	delete(pf.corridors, target)
	pf.corridorCells -= len(c)
	return c
}

// keepCorridor saves what the last walker will need of a field that is about to be used for another target.
func (pf *Pathfinder) keepCorridor(f *Field) {
	if f.target == (Point{}) || pf.Distance(pf.At(int(f.asked)), f.target) <= 1 {
		return
	}
	c := f.corridor
	if c == nil {
		c = f.cutCorridor()
	}
	if c == nil {
		return
	}
	if pf.corridors == nil || pf.corridorCells > min(corridorCellsPerCell*pf.Cells(), maxCorridorCells) {
		pf.corridors, pf.corridorCells = map[Point]corridor{}, 0
	}
	pf.corridors[f.target] = c
	pf.corridorCells += len(c)
}

// cutCorridor takes the ways from the cell that was last asked about out of the field, which must be reset
// afterwards. It returns nil if they are not worth keeping.
func (f *Field) cutCorridor() corridor {
	if len(f.reached) < minFieldCells || f.cells[f.asked].steps == 0 {
		return nil
	}
	pf := f.finder
	c := corridor{f.takeWaypoint(f.asked)}
	for i := 0; i < len(c); i++ {
		if len(c) > len(f.reached)/minFieldToCorridorRatio {
			return nil
		}
		from, offsets := c[i], pf.offsetsAt(c[i].cell)
		for exits := pf.exits[from.cell]; exits != 0; exits &= exits - 1 {
			next := from.cell + offsets[bits.TrailingZeros8(exits)]
			if f.cells[next].steps != 0 && f.levelOf(next, f.cells[next])+pf.stepCost(next) == from.level {
				c = append(c, f.takeWaypoint(next))
			}
		}
	}
	slices.SortFunc(c, func(a, b waypoint) int { return cmp.Compare(a.cell, b.cell) })
	return slices.Clone(c) // without the spare capacity
}

// takeWaypoint also clears the cell in the field, so that it is taken only once.
func (f *Field) takeWaypoint(cell int32) waypoint {
	w := waypoint{cell: cell, distance: f.cells[cell], level: f.levelOf(cell, f.cells[cell])}
	if f.levels != nil {
		w.within = int32(f.countWithin(w.level))
	}
	f.cells[cell] = distance{}
	return w
}

// stepCost is what a step onto a cell adds to a level.
func (pf *Pathfinder) stepCost(cell int32) int64 {
	if !pf.Weighted() {
		return 1
	}
	return pf.tolls[cell].energy()
}
