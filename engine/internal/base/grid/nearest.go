package grid

import "cmp"

// Search describes a look for the nearest of many goals. It keeps nothing, so the costs may change between two.
type Search struct {
	Size   Size
	Moves  Moves
	Cost   func(Point) int // of a step onto a cell of the map, or 0 if that is closed
	IsGoal func(Point) bool
	Most   int // of the cells that it goes through
}

// FirstStep is the first of a cheapest way to a goal other than from itself. work is the cells that it went through.
func (s Search) FirstStep(from Point) (by Point, found bool, work int) {
	isOpen := func(p Point) bool { return s.Size.Contains(p) && s.Cost(p) > 0 }
	first := map[Point]Point{from: {}} // the step from which each cell was reached
	var pending queue
	pending.push(entry{cell: int32(s.Size.Index(from))})
	for ; len(pending) > 0 && work < s.Most; work++ {
		e := pending.pop()
		here := s.Size.At(int(e.cell))
		if here != from && s.IsGoal(here) {
			return first[here], true, work
		}
		// A cell costs the same from every side, so the first way that reaches it is a cheapest one.
		for _, step := range Directions {
			p := s.Size.Step(here, step)
			if _, reached := first[p]; reached || !isOpen(p) || !s.Size.Allows(s.Moves, here, step, isOpen) {
				continue
			}
			first[p] = cmp.Or(first[here], step)
			pending.push(entry{cost: e.cost + int64(s.Cost(p)), tie: uint32(len(first)), cell: int32(s.Size.Index(p))})
		}
	}
	return Point{}, false, work
}
