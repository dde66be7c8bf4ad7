package tune

import (
	"math"
	"slices"
)

// seedsPerJob is how many runs a position is given at a time. Over four seeds in a row a duel is fair to both sides.
const seedsPerJob = 4

// The limits of a fit's cost, in variances of one run.
const (
	// limit95 is the 95th percentile of the likelihood ratio at the true crossing of a smooth monotonic curve.
	// It takes the place of the 3.84 of a fit with a fixed shape, and TestTheIntervalCoversTheTruth checks it.
	limit95 = 2.29
	// searchLimit is wider, so that a round of bad luck seldom leads the search away from the answer.
	searchLimit = 5
	// leastLead is how much better than the other direction's a fit must be, for the mean to count as changing.
	leastLead = 12
)

// The standard errors by which a curve must turn back, to be given more runs and to be called not monotonic.
const (
	suspectTurn = 2.3
	certainTurn = 4
)

const (
	scanSteps = 10
	// jobsPerRound is for 1,000 runs. It does not depend on the cores, since the answer must not.
	jobsPerRound = 16
	// leastSteadyRuns is how many runs at one position must agree, for it to count as free of noise.
	leastSteadyRuns = 32
)

// search finds the position at which a noisy curve reaches a goal. It scans the range, and then plays in rounds,
// each within the interval that all the runs so far allow.
type search struct {
	goal   float64
	steps  int64 // the last position
	budget int   // the most runs
	// play does a job at each position, and returns the values of its runs. A run may have none, but the first
	// call returns some.
	play func(positions []int64) ([][]float64, error)

	runs      int
	points    curve
	notBinary bool    // some run has given neither 0 nor 1
	negative  bool    // some run has given less than 0
	scanned   []int64 // the positions that were spread over the whole range
	stretches []span  // the parts of the range in which the curve is monotonic
	stretch   span    // the one that is searched
	window    span    // where the latest round was played
}

// run searches until the runs are spent, or more would tell nothing.
func (s *search) run() error {
	if err := s.survey(); err != nil {
		return err
	}
	s.window = s.stretch
	for round := 0; s.runs+seedsPerJob <= s.budget; round++ {
		in := s.interval(searchLimit)
		if in.isOutside() || s.isSettled(in.span()) {
			break
		}
		if err := s.sample(s.spread(in, round)); err != nil {
			return err
		}
		s.window = in.span()
	}
	return nil
}

// sample does the jobs, as far as the budget goes.
func (s *search) sample(positions []int64) error {
	positions = positions[:min(len(positions), (s.budget-s.runs)/seedsPerJob)]
	slices.Sort(positions)
	jobs, err := s.play(positions)
	if err != nil {
		return err
	}
	s.runs += seedsPerJob * len(positions)
	for i, values := range jobs {
		for _, value := range values {
			s.points.add(positions[i], value)
			s.notBinary = s.notBinary || value != 0 && value != 1
			s.negative = s.negative || value < 0
		}
	}
	return nil
}

// variance is that of one run near the answer. For a rate it follows from the goal. Otherwise it is that of the
// noisier half of the window: noise often grows with the mean, and the window then reaches further on the quiet side.
func (s *search) variance() float64 {
	if !s.notBinary {
		return max(0, s.goal*(1-s.goal))
	}
	points := s.points.within(s.window)
	return max(points[:(len(points)+1)/2].variance(), points[len(points)/2:].variance())
}

func (s *search) fit() (best fit, lead float64) { return bestFit(s.points.within(s.stretch), s.goal) }

func (s *search) interval(limit float64) interval {
	best, _ := s.fit()
	return best.accept(limit * s.variance())
}

// isSettled reports whether the window is down to one step, with no noise at either end.
func (s *search) isSettled(window span) bool {
	isNoisy := func(p point) bool { return p.Count < leastSteadyRuns || p.Deviation() > 0 }
	return window.width() <= 1 && !slices.ContainsFunc(s.points.within(window), isNoisy)
}

// spread returns the positions of a round. They are evenly spaced, and each round's fall between the earlier ones.
// Two more halve the outermost gaps, which finds the edge of a level stretch.
func (s *search) spread(in interval, round int) (positions []int64) {
	window := in.span()
	if inside := s.points.within(window); len(inside) > 2 && window.width() > jobsPerRound {
		positions = append(positions,
			(window.low+inside[1].position)/2,
			(inside[len(inside)-2].position+window.high+1)/2)
	}
	_, offset := math.Modf(0.5 + float64(float64(round)*math.Phi))
	jobs := min(jobsPerRound*max(1, s.budget/1000), (s.budget-s.runs)/seedsPerJob)
	count := jobs - len(positions)
	for i := range count {
		share := (float64(i) + offset) / float64(count)
		positions = append(positions, min(window.high, window.low+int64(share*float64(window.width()+1))))
	}
	return positions
}
