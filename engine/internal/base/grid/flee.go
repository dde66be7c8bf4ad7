package grid

import "slices"

// FleeRadius is how far from a threat counts as safe.
const FleeRadius = 40

// A step of safety is worth more than a step of running. That is what makes a
// far refuge, even past the threat, better than the nearest corner. The weights are for one point of energy.
const (
	safetyWeight = 7
	runCost      = 4
	adjacentCost = 8 * FloorEnergy // on top, for a cell within the threat's reach
)

// FleeMap is a map for fleeing from one threat: the lower a cell, the better the refuge that it leads to.
type FleeMap struct {
	finder *Pathfinder // of the one who flees
	hunter *Pathfinder // of the threat
	threat Point
	area   Size    // of the part of the map that is within FleeRadius of the threat
	origin Point   // Adding this to a cell of the area gives the cell of the map, unwrapped round the threat.
	height []int32 // for each cell of the area
	work   int     // see Work
}

// FleeMap returns the map for fleeing from a threat that moves as hunter allows.
// When hunter is updated, Forget must be called.
func (pf *Pathfinder) FleeMap(threat Point, hunter *Pathfinder) *FleeMap {
	const kept = 8
	isWanted := func(m *FleeMap) bool { return m.threat == threat && m.hunter == hunter }
	if i := slices.IndexFunc(pf.fleeMaps, isWanted); i >= 0 {
		return moveToFront(pf.fleeMaps, i)
	}
	first, last := pf.Around(threat, FleeRadius)
	m := &FleeMap{
		finder: pf,
		hunter: hunter,
		threat: threat,
		area:   Size{Width: last.X - first.X + 1, Height: last.Y - first.Y + 1},
		origin: first.Sub(Point{1, 1}),
	}
	m.relax(m.scoreCells())
	pf.fleeMaps = slices.Insert(pf.fleeMaps[:min(len(pf.fleeMaps), kept-1)], 0, m)
	return m
}

// scoreCells gives each cell its own safety, and returns the open ones, safest first.
func (m *FleeMap) scoreCells() (open queue) {
	danger := m.hunter.Field(m.threat)
	danger.Within(FleeRadius)
	m.work = 4 * m.area.Cells()
	levelEnergy := int64(FloorEnergy)
	if m.hunter.Weighted() {
		levelEnergy = 1
		m.work += danger.countWithin(FleeRadius * FloorEnergy) // Over cheap ground that goes far beyond the area.
	}
	farthest := FleeRadius * FloorEnergy / levelEnergy
	m.height = make([]int32, m.area.Cells())
	for cell := range m.height {
		p := m.at(cell)
		steps := m.finder.Distance(m.threat, p)
		// Just behind a thin wall is not as safe as the walk round it makes it seem.
		safety := int64(FloorEnergy * min(4*steps, steps+FleeRadius/2))
		// Whether the field has spread beyond the farthest level depends on who asked before.
		if walk := danger.Level(p); walk <= farthest {
			safety = min(safety, walk*levelEnergy)
		}
		m.height[cell] = int32(-safetyWeight * safety)
		if p != m.threat && m.finder.isOpen(p) {
			open.push(entry{cost: int64(m.height[cell]), cell: int32(cell)})
		}
	}
	return open
}

// relax lowers each cell to the height of the best refuge, plus the cost of running there. It is Dijkstra's search.
func (m *FleeMap) relax(open queue) {
	for len(open) > 0 {
		top := open.pop()
		if top.cost != int64(m.height[top.cell]) {
			continue
		}
		p := m.at(int(top.cell))
		via := m.heightVia(p)
		m.finder.Steps(p, func(by Point) {
			if cell, ok := m.cell(m.finder.Step(p, by)); ok && via < m.height[cell] {
				m.height[cell] = via
				open.push(entry{cost: int64(via), cell: int32(cell)})
			}
		})
	}
}

// cell is p's index, if p is in the area and not the threat's own.
func (m *FleeMap) cell(p Point) (int, bool) {
	q := m.finder.Unwrap(m.threat, p).Sub(m.origin)
	return m.area.Index(q), m.area.Contains(q) && p != m.threat
}

// at is the inverse of cell.
func (m *FleeMap) at(cell int) Point { return m.finder.Step(m.area.At(cell), m.origin) }

// Work measures the effort of making the map, whoever has made that effort.
func (m *FleeMap) Work() int { return m.work }

// Height is below 0, and lower where p leads to a better refuge. It is 0 at the threat and beyond FleeRadius.
// Like a Field's levels, it goes by steps unless terrain is weighed.
func (m *FleeMap) Height(p Point) int64 {
	cell, ok := m.cell(p)
	switch {
	case !ok:
		return 0
	case m.finder.Weighted() || m.hunter.Weighted():
		return int64(m.height[cell])
	}
	return int64(m.height[cell] / FloorEnergy)
}

// heightVia is the height of a way that starts with a step to p.
func (m *FleeMap) heightVia(p Point) int32 {
	cell, _ := m.cell(p)
	via := m.height[cell] + runCost*int32(m.finder.toll(m.finder.Index(p)).energy())
	if m.finder.Distance(m.threat, p) == 1 {
		return via + adjacentCost
	}
	return via
}

// Downhill returns the best wanted step from p, which must be within FleeRadius of the threat.
func (m *FleeMap) Downhill(p Point, wanted func(to Point) bool) (best Point, found bool) {
	start, _ := m.cell(p)
	here := m.height[start]
	away := m.finder.Offset(m.threat, p)
	lowest := int32(0)
	m.finder.Steps(p, func(by Point) {
		to := m.finder.Step(p, by)
		cell, ok := m.cell(to)
		if !ok || m.height[cell] >= here || !wanted(to) {
			return
		}
		via := m.heightVia(to)
		if !found || via < lowest || via == lowest && alignment(by, away) > alignment(best, away) {
			best, lowest, found = by, via, true
		}
	})
	return best, found
}
