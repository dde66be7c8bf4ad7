package tune

import "slices"

// Status says what came of a search.
type Status string

// The statuses. Only Found has a value.
const (
	Found   Status = "found"
	Outside Status = "outside" // the goal is not reached within the range
	Flat    Status = "flat"    // the mean is so near to the goal everywhere that no value can be chosen
)

// answer is what a search has found, in positions.
type answer struct {
	status   Status
	position int64
	span
	// The interval may run to an end of the stretch. The mean there cannot be told from the goal.
	openBelow, openAbove bool
}

// answer can be asked for at any time after the survey. If the positions are coarse, the one that is chosen is
// one that has been played.
func (s *search) answer(coarse bool) answer {
	best, lead := s.fit()
	in := best.accept(limit95 * s.variance())
	a := answer{status: Found, span: in.span(), openBelow: in.openBelow(), openAbove: in.openAbove()}
	switch {
	case in.isOutside():
		return answer{status: Outside}
	case a.openBelow && a.openAbove, lead <= leastLead*s.variance():
		return answer{status: Flat}
	}
	inside := s.points.within(a.span)
	switch {
	case a.openBelow || a.openAbove:
		a.position = s.edge(best, in)
	case coarse && a.width() <= jobsPerRound:
		a.position = s.nearestOfNeighbours(inside)
	default:
		a.position = (a.low + a.high + 1) / 2
	}
	return a
}

// edge is where the fitted curve comes to the goal, for an interval that has only one end. A mean that rises to
// the goal and stays there is such a case, and the middle of its interval would mean nothing.
func (s *search) edge(best fit, in interval) int64 {
	exact := best.accept(0)
	if in.openAbove() {
		return best.points[min(exact.first, len(best.points)-1)].position
	}
	return best.points[max(0, exact.last-1)].position
}

// nearestOfNeighbours chooses among the one or two points in the middle of the interval. Of two that are as near to
// the goal it takes the second, at which the goal has been passed.
func (s *search) nearestOfNeighbours(inside curve) int64 {
	middle := slices.Clone(inside[(len(inside)-1)/2 : len(inside)/2+1])
	slices.Reverse(middle)
	return s.nearest(middle).position
}

// rounded widens the interval to two digits of its width, and rounds the position to match. Each digit is a factor
// of ten in the positions.
func (a answer) rounded(steps int64) answer {
	if a.openBelow || a.openAbove { // The position is then near the one end, however wide the interval is.
		return a
	}
	unit := int64(1)
	for unit*100 <= a.width() {
		unit *= 10
	}
	a.low = a.low / unit * unit
	a.high = min(steps, (a.high+unit-1)/unit*unit)
	a.position = min(a.high, (a.position+unit/2)/unit*unit)
	return a
}
