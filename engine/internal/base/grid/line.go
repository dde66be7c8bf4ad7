package grid

import (
	"cmp"
	"iter"
	"slices"
)

// Line yields the cells nearest to the straight line from a to b, without a
// and ending at b. The line from b to a goes through the same cells.
func Line(a, b Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		steps := int64(a.Distance(b))
		for i := int64(1); i <= steps; i++ {
			if !yield(Point{interpolate(a.X, b.X, i, steps), interpolate(a.Y, b.Y, i, steps)}) {
				return
			}
		}
	}
}

// Line is the function Line, the shortest way round a torus.
func (s Size) Line(a, b Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for p := range Line(a, s.Unwrap(a, b)) {
			if !yield(s.Wrap(p)) {
				return
			}
		}
	}
}

// interpolate is the whole number nearest to i/steps of the way. A half is rounded up.
func interpolate(from, to int, i, steps int64) int {
	if from > to {
		from, to, i = to, from, steps-i
	}
	return from + int((2*(int64(to)-int64(from))*i+steps)/(2*steps))
}

// Neighbourhood returns the grid's cells within radius steps of p, without p.
// They are nearest first: by steps, then as the crow flies, then in reading order round p.
func (s Size) Neighbourhood(p Point, radius int) []Point {
	first, last := s.Around(p, radius)
	first, last = first.Sub(p), last.Sub(p)
	var cells []Point
	if radius > usualRadius {
		cells = movesWithin(first, last)
	} else {
		side := 2*radius + 1
		cells = make([]Point, 0, side*side-1)
		for _, by := range usualMoves[:cap(cells)] {
			if by.X >= first.X && by.Y >= first.Y && by.X <= last.X && by.Y <= last.Y {
				cells = append(cells, by)
			}
		}
	}
	for i, by := range cells {
		cells[i] = s.Step(p, by)
	}
	return cells
}

const usualRadius = 3

// usualMoves spare sorting a small neighbourhood.
var usualMoves = movesWithin(Point{-usualRadius, -usualRadius}, Point{usualRadius, usualRadius})

// movesWithin returns the moves between two corners, in the order of a Neighbourhood.
func movesWithin(first, last Point) (moves []Point) {
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			if x != 0 || y != 0 {
				moves = append(moves, Point{x, y})
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b Point) int {
		return cmp.Or(cmp.Compare(a.Distance(Point{}), b.Distance(Point{})), cmp.Compare(Squared(a), Squared(b)))
	})
	return moves
}

// Area counts the grid's cells within radius steps of p.
func (s Size) Area(p Point, radius int) int {
	first, last := s.Around(p, radius)
	return max(0, last.X-first.X+1) * max(0, last.Y-first.Y+1)
}

// alignment ranks steps by how nearly they point along a direction: the greater, the nearer.
func alignment(step, along Point) int64 {
	dot := int64(step.X*along.X + step.Y*along.Y)
	return dot * max(dot, -dot) * (2 / Squared(step)) // the cosine, squared with its sign, times a constant
}
