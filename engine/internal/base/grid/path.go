package grid

import (
	"math"
	"math/bits"
	"slices"
)

// Costs are whole numbers, so that they add up alike everywhere. The last bits
// measure the length as the crow flies, and so only choose among equal costs.
const (
	costUnit       = 1 << 30
	straightLength = 2
	diagonalLength = 3
	straightCost   = costUnit + straightLength
	// MaxDiagonal is the most that a diagonal may cost; the longest path then still fits.
	MaxDiagonal = 64
	// energyUnit is the cost of one point of energy on a weighted map. The longest and dearest path still fits.
	energyUnit = 1 << 20
)

// prices are what the steps of one search cost.
type prices struct {
	straight, diagonal int64 // the least for a step; unless the map is weighted, every step costs that
	diagonalUnit       int64 // on a weighted map, for each point of a diagonal step's energy
}

func (pf *Pathfinder) prices(diagonal float64) prices {
	if !pf.Weighted() {
		return prices{straight: straightCost, diagonal: int64(math.Round(diagonal*costUnit)) + diagonalLength}
	}
	pr := prices{diagonalUnit: int64(math.Round(diagonal * energyUnit))}
	least := Toll{Step: pf.leastStep()}
	pr.straight, pr.diagonal = pr.weighted(least, false), pr.weighted(least, true)
	return pr
}

// weighted is the cost of getting into a cell. A door takes no longer to open from a diagonal.
func (pr prices) weighted(toll Toll, isDiagonal bool) int64 {
	if isDiagonal {
		return toll.openingEnergy()*energyUnit + int64(toll.Step)*pr.diagonalUnit + diagonalLength
	}
	return toll.energy()*energyUnit + straightLength
}

// astarState is what A* needs for each cell, kept between searches.
type astarState struct {
	cost    []int64 // from the start, plus 1; 0 for a cell not reached
	from    []uint8 // the direction that it was entered by
	reached []int32
	open    queue
}

// Path returns a cheapest way from a to b, without a. b must be open and
// Connected to a. A diagonal costs from 1 to MaxDiagonal. Among equally cheap
// ways it takes the shortest as the crow flies, and keeps near the straight
// line. work counts the cells looked at.
func (pf *Pathfinder) Path(a, b Point, diagonal float64) (cells []Point, work int) {
	if !pf.Weighted() && diagonal <= 2 {
		if cells, ok := pf.straightPath(a, b); ok {
			return cells, len(cells)
		}
	}
	s := &pf.astar
	work, _ = pf.search(a, b, pf.prices(diagonal), math.MaxInt)
	for p := b; p != a; p = pf.Wrap(p.Sub(Directions[s.from[pf.Index(p)]])) {
		cells = append(cells, p)
	}
	slices.Reverse(cells)
	s.clear()
	return cells, work + pf.Distance(a, b)
}

// clear follows each search.
func (s *astarState) clear() {
	for _, cell := range s.reached {
		s.cost[cell] = 0
	}
	s.reached, s.open = s.reached[:0], s.open[:0]
}

// straightPath is the line from a to b, if it can be walked.
func (pf *Pathfinder) straightPath(a, b Point) (cells []Point, ok bool) {
	for p := range pf.Line(a, b) {
		direction := slices.Index(Directions[:], pf.Offset(a, p))
		if pf.exits[pf.Index(a)]>>direction&1 == 0 {
			return nil, false
		}
		cells = append(cells, p)
		a = p
	}
	return cells, true
}

// search runs A* from a to b, for at most so much work, and leaves the way in pf.astar.from.
func (pf *Pathfinder) search(a, b Point, pr prices, mostWork int) (work int, arrived bool) {
	s := &pf.astar
	if s.cost == nil {
		s.cost, s.from = make([]int64, pf.Cells()), make([]uint8, pf.Cells())
	}
	line := pf.Offset(a, b)
	goal := int32(pf.Index(b))
	shortcut := min(0, pr.diagonal-2*pr.straight) // what one diagonal saves
	if pf.moves == Moves4 {
		shortcut = 0
	}
	estimate := func(p Point) int64 {
		gap := pf.Offset(p, b)
		dx, dy := abs(gap.X), abs(gap.Y)
		return int64(dx+dy)*pr.straight + int64(min(dx, dy))*shortcut
	}
	start := int32(pf.Index(a))
	s.cost[start] = 1
	s.reached = append(s.reached, start)
	s.open.push(entry{cost: 1 + estimate(a), cell: start})
	for len(s.open) > 0 && work < mostWork {
		top := s.open.pop()
		if top.cell == goal {
			return work, true
		}
		p := pf.At(int(top.cell))
		here := s.cost[top.cell]
		work++
		if top.cost != here+estimate(p) {
			continue // A cheaper way to it has been found since.
		}
		offsets := pf.offsetsAt(top.cell)
		for exits := pf.exits[top.cell]; exits != 0; exits &= exits - 1 {
			i := bits.TrailingZeros8(exits)
			next := top.cell + offsets[i]
			cost := here + pr.straight
			if pf.Weighted() {
				cost = here + pr.weighted(pf.tolls[next], i >= 4)
			} else if i >= 4 {
				cost = here + pr.diagonal
			}
			if s.cost[next] == 0 {
				s.reached = append(s.reached, next)
			} else if s.cost[next] <= cost {
				continue
			}
			s.cost[next] = cost
			s.from[next] = uint8(i)
			q := pf.Step(p, Directions[i])
			gone := pf.Offset(a, q)
			offLine := abs(gone.X*line.Y - gone.Y*line.X)
			s.open.push(entry{cost: cost + estimate(q), tie: uint32(offLine), cell: next})
		}
	}
	return work, false
}

// Cost is what a path from a costs, in steps of ordinary floor.
func (pf *Pathfinder) Cost(a Point, cells []Point, diagonal float64) float64 {
	var energy, diagonalEnergy int64
	for _, p := range cells {
		toll := pf.toll(pf.Index(p))
		if Diagonal(pf.Offset(a, p)) {
			energy += toll.openingEnergy()
			diagonalEnergy += int64(toll.Step)
		} else {
			energy += toll.energy()
		}
		a = p
	}
	// The outer conversion stops the compiler from fusing the multiplication and the addition.
	return float64(energy)/FloorEnergy + float64(float64(diagonalEnergy)/FloorEnergy*diagonal)
}
