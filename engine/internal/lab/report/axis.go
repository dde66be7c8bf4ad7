package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// span is the numbers from low to high. It is empty if low is the greater.
type span struct{ low, high float64 }

var (
	noNumbers  = span{math.Inf(1), math.Inf(-1)}
	allNumbers = span{math.Inf(-1), math.Inf(1)}
)

func (s span) with(numbers ...float64) span {
	for _, n := range numbers {
		s = span{min(s.low, n), max(s.high, n)}
	}
	return s
}

func (s span) clamp(n float64) float64 { return max(s.low, min(n, s.high)) }

// axis places numbers between two coordinates of a drawing.
type axis struct {
	span
	step     float64 // between two ticks
	percent  bool
	from, to float64
}

type tick struct {
	at    float64
	label string
}

// newAxis covers some numbers with round ticks, at least leastStep apart, and never goes beyond what is possible.
func newAxis(numbers, possible span, leastStep float64) axis {
	s := span{possible.clamp(numbers.low), possible.clamp(numbers.high)}
	if size := max(math.Abs(s.low), math.Abs(s.high)); !(s.high-s.low > size*1e-9) || size < 1e-290 {
		s = span{possible.clamp(min(0, s.low)), possible.clamp(max(1, s.high))}
	}
	step := roundStep(max(leastStep, (s.high-s.low)/5))
	low, high := math.Floor(s.low/step+1e-9)*step, math.Ceil(s.high/step-1e-9)*step
	return axis{span: span{possible.clamp(low), possible.clamp(high)}, step: step}
}

// upright is the vertical axis of a chart. It starts from 0 for a rate, and wherever that hides no difference.
func upright(numbers, possible span, percent bool) axis {
	if percent || numbers.low > 0 && numbers.low < numbers.high/2 {
		numbers.low = 0
	}
	a := newAxis(numbers, possible, 0)
	a.percent, a.from, a.to = percent, top+plotHeight, top
	return a
}

// across returns the axis laid over the width of the plotting area.
func (a axis) across() axis {
	a.from, a.to = left, left+plotWidth
	return a
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is at least n.
func roundStep(n float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(n)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= n*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// place is where a number is drawn. One that is beyond the axis is drawn at its end.
func (a axis) place(n float64) float64 {
	return a.from + (a.to-a.from)*(a.clamp(n)-a.low)/(a.high-a.low)
}

func (a axis) ticks() (ticks []tick) {
	digits := 2 + int(math.Ceil(math.Log10(max(math.Abs(a.low), math.Abs(a.high))/a.step)))
	for i := math.Ceil(a.low/a.step - 1e-6); i <= a.high/a.step+1e-6; i++ {
		n := i * a.step
		label := rounded(n, max(4, digits))
		if a.percent {
			label = rounded(100*n, max(4, digits)) + "%"
		}
		ticks = append(ticks, tick{a.place(n), label})
	}
	return ticks
}

// valueTicks places a varied setting's values across a chart. Numbers are placed to scale. Anything else is evenly
// spaced, in the order given.
func valueTicks(values []string) (ticks []tick) {
	const margin = 20 // so that the first and last labels fit
	numbers, scaled := asNumbers(values)
	s := noNumbers.with(numbers...)
	if !scaled || s.low >= s.high {
		return evenTicks(values, left, left+plotWidth, max(5, 44/len(values)))
	}
	a := axis{span: s, from: left + margin, to: left + plotWidth - margin}
	for i, value := range values {
		ticks = append(ticks, tick{roundToTenth(a.place(numbers[i])), shorten(value, 12)})
	}
	return ticks
}

// evenTicks gives each value the middle of an equal part of a length, and a label of at most so many characters.
func evenTicks(values []string, from, to float64, longest int) (ticks []tick) {
	for i, value := range values {
		ticks = append(ticks, tick{from + (to-from)*(float64(i)+0.5)/float64(len(values)), shorten(value, longest)})
	}
	return ticks
}

// asNumbers returns false unless each value is a finite number.
func asNumbers(values []string) (numbers []float64, ok bool) {
	for _, value := range values {
		n, err := strconv.ParseFloat(value, 64)
		if err != nil || math.IsNaN(n) || math.Abs(n) >= largest {
			return nil, false
		}
		numbers = append(numbers, n)
	}
	return numbers, true
}

// withRoom leaves out each label that would run into the one on its left.
func withRoom(ticks []tick) (kept []tick) {
	const gap = 6
	longest := 0.0 // Taking all to be as long as this keeps the labels that are left evenly spaced.
	for _, t := range ticks {
		longest = max(longest, textWidth(t.label))
	}
	byPlace := func(a, b tick) int { return cmp.Compare(a.at, b.at) }
	for _, t := range slices.SortedStableFunc(slices.Values(ticks), byPlace) {
		if len(kept) == 0 || t.at-kept[len(kept)-1].at >= longest+gap {
			kept = append(kept, t)
		}
	}
	return kept
}
