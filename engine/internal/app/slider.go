package app

import (
	"math"
	"strconv"
)

// slider is the range and the step of a number in the panel of parameters.
type slider struct{ low, high, step float64 }

// sliderFor makes a slider of the value that the map gives. A fraction is taken for a chance, and ends at 1 unless it
// is very small. Any other number ends at a round one of at least twice its size. A whole number stays whole.
func sliderFor(first float64) slider {
	size := math.Abs(first)
	isWhole := size == math.Trunc(size)
	s := slider{high: roundUp(2 * size)}
	switch {
	case isWhole:
		s.high = max(10, s.high)
	case size >= 0.05 && size < 1:
		s.high = 1
	case size < 0.05:
		s.high = roundUp(4 * size)
	}
	s.step = math.Pow(10, math.Floor(math.Log10(s.high)+1e-9)-2)
	if isWhole {
		s.step = max(1, s.step)
	}
	if first < 0 {
		s.low = -s.high
	}
	return s
}

// roundUp returns the least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least n.
func roundUp(n float64) float64 {
	if n <= 0 || n > math.MaxFloat64/10 {
		return min(n, math.MaxFloat64/10)
	}
	power := math.Pow(10, math.Floor(math.Log10(n)))
	for _, factor := range []float64{1, 2, 5} {
		if round := tidy(factor * power); round >= n {
			return round
		}
	}
	return tidy(10 * power)
}

// tidy drops the error of a sum of decimals, which would show as 0.30000000000000004.
func tidy(n float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(n, 'g', 12, 64), 64)
	return rounded
}

// reaching returns the slider, made longer if a value that was typed lies outside it.
func (s slider) reaching(value float64) slider {
	if value > s.high {
		s.high = roundUp(value)
	} else if value < s.low {
		s.low = -roundUp(-value)
	}
	return s
}

// moved is a value some steps further on.
func (s slider) moved(value, steps float64) float64 {
	next := value + steps*s.step
	if math.Abs(next) < s.step*1e-9 {
		next = 0
	}
	return max(s.low, min(tidy(next), s.high))
}

// share is where a value lies, from 0 to 1.
func (s slider) share(value float64) float64 {
	if share := (value - s.low) / (s.high - s.low); share > 0 {
		return min(1, share)
	}
	return 0
}

// at is the opposite of share, in whole steps.
func (s slider) at(share float64) float64 {
	return s.moved(0, math.Round((s.low+share*(s.high-s.low))/s.step))
}
