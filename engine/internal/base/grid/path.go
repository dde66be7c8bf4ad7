package grid

import (
	"math"
	"math/bits"
	"slices"
)

// Costs are whole numbers, so that they add up alike everywhere. The last bits
// measure the length as the crow flies, and so only choose among equal costs.
const (
	costUnit     = 1 << 30
	straightCost = costUnit + 2
	// MaxDiagonal is the most that a diagonal may cost; the longest path then still fits.
	MaxDiagonal = 64
)

// star is what A* needs for each cell, kept between searches.
type star struct {
	cost    []int64 // from the start, plus 1; 0 for a cell not reached
	from    []uint8 // the direction that it was entered by
	reached []int32
	open    queue
}

// Path returns a cheapest way from a to b, without a. b must be open and
// Connected to a. A diagonal costs from 1 to MaxDiagonal. Among equally cheap
// ways it takes the shortest as the crow flies, and keeps near the straight
// line. work counts the cells looked at.
func (w *Pathfinder) Path(a, b Point, diagonal float64) (cells []Point, work int) {
	if cells, ok := w.straight(a, b); ok && diagonal <= 2 {
		return cells, len(cells)
	}
	s := &w.star
	if s.cost == nil {
		s.cost, s.from = make([]int64, w.Cells()), make([]uint8, w.Cells())
	}
	work = w.search(a, b, int64(math.Round(diagonal*costUnit))+3)
	for p := b; p != a; p = p.Sub(Directions[s.from[w.Index(p)]]) {
		cells = append(cells, p)
	}
	slices.Reverse(cells)
	for _, cell := range s.reached {
		s.cost[cell] = 0
	}
	s.reached, s.open = s.reached[:0], s.open[:0]
	return cells, work + a.Distance(b)
}

// straight is the line from a to b, if it can be walked.
func (w *Pathfinder) straight(a, b Point) (cells []Point, ok bool) {
	for p := range Line(a, b) {
		if w.exits[w.Index(a)]>>slices.Index(Directions[:], p.Sub(a))&1 == 0 {
			return nil, false
		}
		a, cells = p, append(cells, p)
	}
	return cells, true
}

func (w *Pathfinder) search(a, b Point, diagonalCost int64) (work int) {
	s, line, goal := &w.star, b.Sub(a), int32(w.Index(b))
	shortcut := min(0, diagonalCost-2*straightCost) // what one diagonal saves
	if w.moves == Moves4 {
		shortcut = 0
	}
	estimate := func(p Point) int64 {
		dx, dy := abs(b.X-p.X), abs(b.Y-p.Y)
		return int64(dx+dy)*straightCost + int64(min(dx, dy))*shortcut
	}
	start := int32(w.Index(a))
	s.cost[start], s.reached = 1, append(s.reached, start)
	s.open.push(entry{1 + estimate(a), 0, start})
	for top := s.open.pop(); top.cell != goal; top = s.open.pop() {
		p, here := w.At(int(top.cell)), s.cost[top.cell]
		if work++; top.cost != here+estimate(p) {
			continue // a cheaper way to it has been found since
		}
		for exits := w.exits[top.cell]; exits != 0; exits &= exits - 1 {
			i := bits.TrailingZeros8(exits)
			next, cost := top.cell+w.offsets[i], here+straightCost
			if i >= 4 {
				cost = here + diagonalCost
			}
			if s.cost[next] == 0 {
				s.reached = append(s.reached, next)
			} else if s.cost[next] <= cost {
				continue
			}
			s.cost[next], s.from[next] = cost, uint8(i)
			q := p.Add(Directions[i])
			offLine := abs((q.X-a.X)*line.Y - (q.Y-a.Y)*line.X)
			s.open.push(entry{cost + estimate(q), uint32(offLine), next})
		}
	}
	return work
}

// Cost is what a path from a costs.
func Cost(a Point, cells []Point, diagonal float64) float64 {
	diagonals := 0
	for _, p := range cells {
		if Diagonal(p.Sub(a)) {
			diagonals++
		}
		a = p
	}
	return float64(len(cells)-diagonals) + float64(float64(diagonals)*diagonal) // the conversion forbids fusing
}
