package tune

import (
	"cmp"
	"math"
	"slices"
)

// survey scans the whole range, splits it where the curve turns, and chooses the stretch to search.
func (s *search) survey() error {
	if err := s.scan(0); err != nil {
		return err
	}
	if !s.straddles(s.points) { // The goal may yet be reached between two of the points.
		if err := s.scan(1); err != nil {
			return err
		}
	}
	if err := s.checkTurns(); err != nil {
		return err
	}
	from := int64(0)
	for _, turn := range s.turns(certainTurn) {
		s.stretches = append(s.stretches, span{from, turn.position})
		from = turn.position
	}
	s.stretches = append(s.stretches, span{from, s.steps})
	s.stretch = slices.MinFunc(s.stretches, func(a, b span) int { return cmp.Compare(s.miss(a), s.miss(b)) })
	return nil
}

// jobsPerScanPoint gives a scan about a sixth of the runs.
func (s *search) jobsPerScanPoint() int { return max(2, s.budget/250) }

// scan plays at every second one of some evenly spaced positions: the even ones for 0, and the odd ones for 1.
func (s *search) scan(parity int64) error {
	var positions []int64
	for i := parity; i <= 2*scanSteps; i += 2 {
		positions = append(positions, (s.steps*i+scanSteps)/(2*scanSteps))
	}
	s.scanned = append(s.scanned, positions...)
	return s.sample(slices.Repeat(positions, s.jobsPerScanPoint()))
}

// turns are the peaks and troughs that the curve comes back from, by more than so many standard errors.
func (s *search) turns(errors float64) curve {
	extremes := s.points.extremes(errors)
	if len(extremes) <= 2 {
		return nil
	}
	return extremes[1 : len(extremes)-1]
}

// checkTurns gives more runs to the extremes of a curve that seems to turn, until that is certain or was noise.
func (s *search) checkTurns() error {
	const mostChecks = 3
	for range mostChecks {
		if len(s.turns(suspectTurn)) <= len(s.turns(certainTurn)) || s.runs > s.budget*3/5 {
			break
		}
		var positions []int64
		for _, p := range s.points.extremes(suspectTurn) {
			positions = append(positions, p.position)
		}
		if err := s.sample(slices.Repeat(positions, 2*s.jobsPerScanPoint())); err != nil {
			return err
		}
	}
	return nil
}

// straddles reports whether some of the points are at or below the goal, and some at or above it.
func (s *search) straddles(points curve) bool {
	return slices.ContainsFunc(points, func(p point) bool { return p.mean() <= s.goal }) &&
		slices.ContainsFunc(points, func(p point) bool { return p.mean() >= s.goal })
}

// miss is how near to the goal a stretch comes. It is 0 if it gets there.
func (s *search) miss(stretch span) float64 {
	points := s.points.within(stretch)
	if s.straddles(points) {
		return 0
	}
	return s.distance(s.nearest(points))
}

func (s *search) distance(p point) float64 { return math.Abs(p.mean() - s.goal) }

// nearest is the point whose mean is nearest to the goal, and of several the first.
func (s *search) nearest(points curve) point {
	return slices.MinFunc(points, func(a, b point) int { return cmp.Compare(s.distance(a), s.distance(b)) })
}
