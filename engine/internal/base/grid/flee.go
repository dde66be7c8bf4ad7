package grid

import (
	"math/bits"
	"slices"
)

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

// scoreCells gives each cell its own safety, and returns the open ones.
func (m *FleeMap) scoreCells() *bucketQueue {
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
	open := &bucketQueue{entries: make([]bucketEntry, 1, 2*len(m.height))}
	for cell := range m.height {
		p := m.at(cell)
		steps := m.finder.Distance(m.threat, p)
		// Just behind a thin wall is not as safe as the walk round it makes it seem.
		safety := int64(FloorEnergy * min(4*steps, steps+FleeRadius/2))
		// Whether the field has spread beyond the farthest level depends on who asked before.
		index := int32(m.finder.Index(p))
		if walk := danger.levelOf(index, danger.cells[index]); walk <= farthest {
			safety = min(safety, walk*levelEnergy)
		}
		m.height[cell] = int32(-safetyWeight * safety)
		if p != m.threat && m.finder.isOpen(p) {
			open.push(int32(cell), m.height[cell])
		}
	}
	return open
}

// bucketQueue has cells by their heights, in buckets that are one step of running wide. That is nearly in order,
// and much quicker than a heap.
type bucketQueue struct {
	heads   [safetyWeight*(FleeRadius+FleeRadius/2)/runCost + 1]int32 // each list's first entry, or 0; highest first
	entries []bucketEntry
}

type bucketEntry struct{ cell, height, next int32 }

func (q *bucketQueue) push(cell, height int32) {
	head := &q.heads[-height/(runCost*FloorEnergy)]
	q.entries = append(q.entries, bucketEntry{cell, height, *head})
	*head = int32(len(q.entries) - 1)
}

// relax lowers each cell to the height of the best refuge, plus the cost of running there. It is Dijkstra's search,
// but a cell that comes out of the queue too early comes out again.
func (m *FleeMap) relax(open *bucketQueue) {
	for bucket := len(open.heads) - 1; bucket >= 0; bucket-- {
		for head := &open.heads[bucket]; *head != 0; {
			e := open.entries[*head]
			*head = e.next
			if e.height == m.height[e.cell] {
				m.lowerNeighbours(int(e.cell), open)
			}
		}
	}
}

func (m *FleeMap) lowerNeighbours(cell int, open *bucketQueue) {
	local := m.area.At(cell)
	p := m.finder.Step(local, m.origin)
	via := m.height[cell] + m.entryCost(p)
	isInner := local.X > 1 && local.Y > 1 && local.X < m.area.Width && local.Y < m.area.Height &&
		m.finder.Distance(m.threat, p) > 1
	for exits := m.finder.exits[m.finder.Index(p)]; exits != 0; exits &= exits - 1 {
		by := Directions[bits.TrailingZeros8(exits)]
		next, ok := cell+by.Y*m.area.Width+by.X, true
		if !isInner {
			next, ok = m.cell(m.finder.Step(p, by))
		}
		if ok && via < m.height[next] {
			m.height[next] = via
			open.push(int32(next), via)
		}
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
	return m.height[cell] + m.entryCost(p)
}

func (m *FleeMap) entryCost(p Point) int32 {
	cost := runCost * int32(m.finder.toll(m.finder.Index(p)).energy())
	if m.finder.Distance(m.threat, p) == 1 {
		return cost + adjacentCost
	}
	return cost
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
