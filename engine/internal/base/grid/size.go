package grid

import "iter"

// Size is the extent of a grid whose cells are stored row after row.
type Size struct {
	Width, Height int
	Torus         bool // Each edge is joined to the opposite one.
}

// Cells is the number of cells.
func (s Size) Cells() int { return s.Width * s.Height }

// Contains reports whether p is on the grid. On a torus, Wrap it first.
func (s Size) Contains(p Point) bool {
	return uint(p.X-1) < uint(s.Width) && uint(p.Y-1) < uint(s.Height)
}

// Index is where p, which must be on the grid, is stored.
func (s Size) Index(p Point) int { return (p.Y-1)*s.Width + p.X - 1 }

// At is the inverse of Index.
func (s Size) At(index int) Point { return Point{index%s.Width + 1, index/s.Width + 1} }

// Wrap is the cell of a torus that p stands for. On any other grid it is p.
func (s Size) Wrap(p Point) Point {
	if !s.Torus {
		return p
	}
	return s.wrap(p)
}

func (s Size) wrap(p Point) Point {
	if s.Contains(p) {
		return p
	}
	return Point{wrap(p.X, s.Width), wrap(p.Y, s.Height)}
}

func wrap(n, length int) int { return ((n-1)%length+length)%length + 1 }

// Step is where a move from p ends. That may be off the grid, unless it is a torus.
func (s Size) Step(p, by Point) Point {
	p = Point{p.X + by.X, p.Y + by.Y}
	if !s.Torus {
		return p
	}
	return s.wrap(p)
}

// Offset is the shortest move from a to b. On a torus both must be on the grid. Of two ways that are equally short
// it takes the one that crosses no edge, so the move from b to a is always its opposite.
func (s Size) Offset(a, b Point) Point {
	if !s.Torus {
		return Point{b.X - a.X, b.Y - a.Y}
	}
	return s.offsetRound(a, b)
}

func (s Size) offsetRound(a, b Point) Point {
	return Point{shorterWay(b.X-a.X, s.Width), shorterWay(b.Y-a.Y, s.Height)}
}

func shorterWay(gap, length int) int {
	if 2*abs(gap) > length {
		return gap - sgn(gap)*length
	}
	return gap
}

// Unwrap is where b would lie if a torus were cut open with a in the middle. On any other grid it is b.
func (s Size) Unwrap(a, b Point) Point {
	if !s.Torus {
		return b
	}
	return a.Add(s.offsetRound(a, b))
}

// Distance counts the steps from a to b over open floor. A diagonal is 1.
func (s Size) Distance(a, b Point) int {
	by := s.Offset(a, b)
	return max(by.X, -by.X, by.Y, -by.Y)
}

// Around returns the corners, both included, of the cells within radius of p.
// On a torus they are unwrapped round p, and no two of the cells between them stand for the same one.
func (s Size) Around(p Point, radius int) (first, last Point) {
	first, last = Point{1, 1}, Point{s.Width, s.Height}
	if s.Torus {
		first = Point{firstAround(p.X, s.Width), firstAround(p.Y, s.Height)}
		last = first.Add(Point{s.Width - 1, s.Height - 1})
	}
	return Point{max(first.X, p.X-radius), max(first.Y, p.Y-radius)},
		Point{min(last.X, p.X+radius), min(last.Y, p.Y+radius)}
}

// firstAround is the lowest column or row that Unwrap gives round n.
func firstAround(n, length int) int {
	if 2*n <= length {
		return n - (length-1)/2
	}
	return n - length/2
}

// Spans yields the cells within radius of p, as ranges of indexes from start up to end. No cell is in two.
func (s Size) Spans(p Point, radius int) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		first, last := s.Around(p, radius)
		for y := first.Y; y <= last.Y; y++ {
			for x := first.X; x <= last.X; {
				from := s.Wrap(Point{x, y})
				length := min(last.X-x, s.Width-from.X) + 1
				if start := s.Index(from); !yield(start, start+length) {
					return
				}
				x += length
			}
		}
	}
}
