package grid

import "slices"

// To spread a field takes time by the square of the distance, which is a waste for a target that only one walker has.
// So a field on a map of ordinary floor first probes: it searches for the distance of just the cell that is asked
// about. When many ask, or the searches take long, it spreads after all. The answers are the same either way.

const (
	mostProbes = 24
	// cellsPerProbeWork is for how many cells that spreading would reach the probes may look at one.
	cellsPerProbeWork = 32
	// nearby is within how many steps spreading is as quick as probing.
	nearby = 6
)

// probes are what a Field has found out without spreading.
type probes struct {
	found []probe
	work  int
	// owed is the highest level that Reach has given, plus 1, unless the field has spread that far. Then it is 0.
	owed int32
}

type probe struct {
	cell int32
	distance
}

// at is a cell's distance. Beyond the levels that Reach and Within have covered, it may be zero.
func (f *Field) at(cell int32) distance {
	if w, found := f.inCorridor(cell); found {
		return w.distance
	}
	if f.cells[cell].steps != 0 || f.owed == 0 {
		return f.cells[cell]
	}
	return f.atOwed(cell, f.owed)
}

// atOwed is at for a cell that has not been reached. It may be zero if that has more steps than most.
func (f *Field) atOwed(cell, most int32) distance {
	p := f.finder.At(int(cell))
	if _, _, steps := f.finder.legs(f.target, p); int32(steps) >= most || !f.finder.isOpen(p) {
		return distance{}
	}
	if d, found := f.probe(p); found {
		return d
	}
	f.Within(int(f.owed) - 1)
	f.owed = 0
	return f.cells[cell]
}

// probe reports false if it is better to spread.
func (f *Field) probe(p Point) (d distance, found bool) {
	pf := f.finder
	cell := int32(pf.Index(p))
	if i := slices.IndexFunc(f.found, func(old probe) bool { return old.cell == cell }); i >= 0 {
		return f.found[i].distance, true
	}
	radius := pf.Distance(f.target, p)
	if pf.Weighted() || len(f.found) == mostProbes || radius <= nearby {
		return d, false
	}
	d, found = pf.walkStraight(f.target, p)
	if !found {
		work, arrived := pf.search(f.target, p, countingPrices, pf.Area(f.target, radius)/cellsPerProbeWork-f.work)
		cost := pf.astar.cost[cell] - 1
		pf.astar.clear()
		f.work += work
		d, found = distance{steps: int32(cost/costUnit) + 1, diagonals: int32(cost % costUnit)}, arrived
	}
	if found {
		f.found = append(f.found, probe{cell, d})
	}
	return d, found
}

// countingPrices make a cost that holds both parts of a distance.
var countingPrices = prices{straight: costUnit, diagonal: costUnit + 1}

// leg is so many steps in one of Directions.
type leg struct{ direction, count int }

// legs returns the steps, in any order, of a shortest way over open floor.
func (pf *Pathfinder) legs(a, b Point) (first, second leg, steps int) {
	gap := pf.Offset(a, b)
	across := leg{directionOf(Point{X: sgn(gap.X)}), abs(gap.X)}
	down := leg{directionOf(Point{Y: sgn(gap.Y)}), abs(gap.Y)}
	if pf.moves == Moves4 {
		return across, down, across.count + down.count
	}
	straight, diagonal := across, leg{directionOf(gap.Sgn()), min(across.count, down.count)}
	if down.count > across.count {
		straight = down
	}
	steps = straight.count
	straight.count -= diagonal.count
	return straight, diagonal, steps
}

// directionOf is the index of a step in Directions, and 0 for no step.
func directionOf(by Point) int { return [3][3]int{{7, 0, 4}, {3, 0, 1}, {6, 2, 5}}[by.Y+1][by.X+1] }

// walkStraight tries for a way that is as short as it would be over open floor. It never turns back.
func (pf *Pathfinder) walkStraight(a, b Point) (d distance, arrived bool) {
	first, second, steps := pf.legs(a, b)
	d = distance{steps: int32(steps) + 1, diagonals: int32(second.count) * diagonalCount(second.direction)}
	cell := int32(pf.Index(a))
	for range steps {
		if second.count > first.count { // To keep steps of both kinds for the end leaves ways round what is met there.
			first, second = second, first
		}
		switch exits := pf.exits[cell]; {
		case exits>>first.direction&1 != 0:
			cell += pf.offsetsAt(cell)[first.direction]
			first.count--
		case exits>>second.direction&1 != 0 && second.count > 0:
			cell += pf.offsetsAt(cell)[second.direction]
			second.count--
		default:
			return d, false
		}
	}
	return d, true
}
