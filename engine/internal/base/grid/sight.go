package grid

import (
	"iter"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"
)

// Sight is a field of view, by symmetric shadow casting: of two clear cells,
// each sees the other or neither does. The zero value sees nothing.
type Sight struct {
	fov   *rl.FOV
	cells []gruid.Point // unwrapped round from
	size  Size
	from  Point
}

// Look replaces the field with what can be seen from a cell, up to radius steps away.
func (s *Sight) Look(size Size, from Point, radius int, isClear func(Point) bool) {
	first, last := size.Around(from, radius)
	bounds := gruid.NewRange(first.X, first.Y, last.X+1, last.Y+1)
	// gruid wipes its whole buffer at each look, so one kept from a far-sighted viewer would slow the rest.
	if area := bounds.Size(); s.fov == nil || s.fov.Capacity > 16*area.X*area.Y {
		s.fov = rl.NewFOV(bounds)
	}
	s.fov.SetRange(bounds)
	s.size, s.from = size, from
	passable := func(p gruid.Point) bool { return isClear(size.Wrap(Point(p))) }
	s.cells = s.fov.SSCVisionMap(gruid.Point(from), radius, passable, true)
}

// Has reports whether p is in view.
func (s *Sight) Has(p Point) bool {
	return s.fov != nil && s.fov.Visible(gruid.Point(s.size.Unwrap(s.from, p)))
}

// Cells yields each cell in view once.
func (s *Sight) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for _, p := range s.cells {
			if !yield(s.size.Wrap(Point(p))) {
				return
			}
		}
	}
}

// Glance tells whether p would be in a Sight from a cell, by the line between their centres alone. It is not sure if
// that line grazes what is opaque, or p is opaque and so may show a corner. p must be within the Sight's radius.
func (s Size) Glance(from, p Point, isClear func(Point) bool) (inView, isSure bool) {
	gap := s.Offset(from, p)
	along, aside := Point{X: sgn(gap.X)}, Point{Y: sgn(gap.Y)}
	length, drift := abs(gap.X), abs(gap.Y)
	if drift > length {
		along, aside, length, drift = aside, along, drift, length
	}
	// The line passes off/(2*length) of a cell aside from the centre of the cell at.
	at, off := from, 0
	for range length - 1 {
		at, off = at.Add(along), off+2*drift
		if off > length {
			at, off = at.Add(aside), off-2*length
		}
		isBetweenTwo := off == length
		if !isClear(s.Wrap(at)) {
			return false, !isBetweenTwo && isClear(p)
		}
		if isBetweenTwo && !isClear(s.Wrap(at.Add(aside))) {
			return false, false
		}
	}
	return true, true
}
