package tune

import (
	"cmp"
	"math"
	"slices"

	"monsterm/engine/internal/lab/stats"
)

// A product that is added to something is wrapped in float64() throughout this package. Otherwise some processors
// would fuse the two operations and round differently, and the search could take another course.

// point is the runs at one position. A position counts the steps from the lower end of the range.
type point struct {
	position int64
	stats.Sample
}

func (p point) mean() float64 { return p.Mean().Mean }

// squares is the sum of the runs' squared distances from their mean.
func (p point) squares() float64 { return float64(p.Deviation() * p.Deviation() * float64(p.Count-1)) }

// curve is the points that have runs, in order of position.
type curve []point

func (c curve) find(position int64) (index int, found bool) {
	return slices.BinarySearchFunc(c, position, func(p point, at int64) int { return cmp.Compare(p.position, at) })
}

func (c *curve) add(position int64, value float64) {
	i, found := c.find(position)
	if !found {
		*c = slices.Insert(*c, i, point{position: position})
	}
	(*c)[i].Add(value)
}

// span is the positions from low to high, with both.
type span struct{ low, high int64 }

func (s span) width() int64 { return s.high - s.low }

func (c curve) within(s span) curve {
	from, _ := c.find(s.low)
	to, _ := c.find(s.high + 1)
	return c[from:to]
}

// variance is that of runs at one position, pooled over the points.
func (c curve) variance() float64 {
	squares, freedom := 0.0, 0
	for _, p := range c {
		squares += p.squares()
		freedom += p.Count - 1
	}
	return squares / float64(max(1, freedom))
}

// rise is how far b's mean is above a's, in standard errors. The error is that of all their runs together, as in a
// permutation test, so it suits skewed runs and runs without noise too.
func rise(a, b point) float64 {
	difference := b.mean() - a.mean()
	if difference == 0 {
		return 0
	}
	runs := float64(a.Count + b.Count)
	between := float64(difference * difference * float64(a.Count) * float64(b.Count) / runs)
	return math.Copysign(math.Sqrt((runs-1)*between/(between+a.squares()+b.squares())), difference)
}

// extremes returns the peaks and troughs of the curve, in order. Each is more than so many standard errors from the
// one before. A monotonic curve has two, and a flat one has none.
func (c curve) extremes(errors float64) (found curve) {
	lowest, highest := c[0], c[0]
	direction := 0
	for _, p := range c[1:] {
		if p.mean() < lowest.mean() {
			lowest = p
		}
		if p.mean() > highest.mean() {
			highest = p
		}
		switch {
		case direction <= 0 && rise(lowest, p) > errors:
			found = append(found, lowest)
			direction, highest = 1, p
		case direction >= 0 && rise(p, highest) > errors:
			found = append(found, highest)
			direction, lowest = -1, p
		}
	}
	switch direction {
	case 1:
		return append(found, highest)
	case -1:
		return append(found, lowest)
	}
	return nil
}
