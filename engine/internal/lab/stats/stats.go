// Package stats has estimates with their 95% intervals, and small charts of text. It knows nothing of monsters.
package stats

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// 95% of a normal distribution lies within z standard deviations of its mean.
const z = 1.959963984540054

// Estimate is a value with its 95% interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// AtLeast cuts the interval off at the least value that is possible.
func (e Estimate) AtLeast(least float64) Estimate {
	e.Low = max(e.Low, least)
	return e
}

// Rate is a share with Wilson's interval, which is sound at 0 and 1 too.
func Rate(hits, tries int) Estimate { return Share(float64(hits), tries) }

// Share is Rate for tries that may each score part of a hit. Those vary less, so the interval errs on the wide side.
func Share(hits float64, tries int) Estimate {
	if tries == 0 {
		return Estimate{High: 1}
	}
	n := float64(tries)
	p := hits / n
	centre := (p + z*z/(2*n)) / (1 + z*z/n)
	half := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
	return Estimate{p, max(0, min(p, centre-half)), min(1, max(p, centre+half))}
}

// Sample sums numbers up as they come, by Welford's method.
type Sample struct {
	Count         int
	mean, squares float64
}

// Add adds a number to the sample.
func (s *Sample) Add(x float64) {
	s.Count++
	before := s.mean
	s.mean += (x - before) / float64(s.Count)
	s.squares += float64((x - before) * (x - s.mean)) // The conversion keeps any processor from fusing the two.
}

// Deviation is the standard deviation.
func (s Sample) Deviation() float64 { return math.Sqrt(s.squares / float64(max(1, s.Count-1))) }

// Mean returns the mean, with the interval of Student's t distribution.
func (s Sample) Mean() Estimate {
	if s.Count < 2 {
		return Estimate{s.mean, s.mean, s.mean}
	}
	half := studentT(s.Count-1) * s.Deviation() / math.Sqrt(float64(s.Count))
	return Estimate{s.mean, s.mean - half, s.mean + half}
}

// OutlierChance is the chance that a normal sample of this size has a number as far from its mean as x, which is
// one of this sample. It is Grubbs's test, with Wallace's approximation of Student's distribution.
func (s Sample) OutlierChance(x float64) float64 {
	if s.Count < 3 || s.squares == 0 {
		return 1
	}
	n, freedom := float64(s.Count), float64(s.Count-2)
	spreadOfOthers := max(0, 1-n/(n-1)*(x-s.mean)*(x-s.mean)/s.squares) // as a share of the whole spread
	deviations := (8*freedom + 1) / (8*freedom + 3) * math.Sqrt(-freedom*math.Log(spreadOfOthers))
	return min(1, n*math.Erfc(deviations/math.Sqrt2))
}

// studentT is z for a deviation that was itself estimated. Beyond the table, the series is right to three decimals.
func studentT(freedom int) float64 {
	if table := [...]float64{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262}; freedom <= len(table) {
		return table[freedom-1]
	}
	n := float64(freedom)
	return z + 2.3723/n + 2.8225/(n*n) + 2.5558/(n*n*n)
}

// Percent formats a rate: "62.1% (59.0 to 65.1)". It takes more decimals where one would round a rare thing away.
func (e Estimate) Percent() string {
	decimals := 1
	if rarer := 100 * min(e.Mean, 1-e.Mean); rarer > 0 {
		decimals = max(decimals, -magnitude(rarer))
	}
	return fmt.Sprintf("%5.*f%% (%.*f to %.*f)", decimals, 100*e.Mean, decimals, 100*e.Low, decimals, 100*e.High)
}

// String formats a mean with its interval.
func (e Estimate) String() string {
	if e.Low == e.High {
		return Number(e.Mean)
	}
	return fmt.Sprintf("%s (%s to %s)", e.Format(e.Mean), e.Format(e.Low), e.Format(e.High))
}

// Format writes a number to as many digits as are meaningful: down to the second digit of the interval's width.
func (e Estimate) Format(n float64) string {
	const mostDigits, mostZeros, largestInFull = 15, 4, 1e12
	if e.Low == e.High {
		return Number(n)
	}
	size := max(math.Abs(e.Low), math.Abs(e.High))
	lastPlace := max(magnitude(e.High-e.Low)-1, magnitude(size)-mostDigits)
	if magnitude(size) < -mostZeros || size > largestInFull {
		return strconv.FormatFloat(n, 'e', max(1, magnitude(size)-lastPlace), 64)
	}
	return strconv.FormatFloat(n, 'f', max(0, -lastPlace), 64)
}

// magnitude is the power of ten of a positive number's first digit.
func magnitude(n float64) int { return int(math.Floor(math.Log10(n))) }

// Number formats a number with at most 7 significant digits.
func Number(n float64) string { return strconv.FormatFloat(n, 'g', 7, 64) }

// Bar is 20 cells, full up to the interval and shaded within it, on a scale from low to high.
func (e Estimate) Bar(low, high float64) string {
	const cells = 20
	at := func(n float64) int {
		if share := (n - low) / (high - low); share > 0 {
			return int(math.Round(cells * min(1, share)))
		}
		return 0
	}
	full, shaded := at(e.Low), at(e.High)-at(e.Low)
	return strings.Repeat("█", full) + strings.Repeat("▒", shaded) + strings.Repeat("·", cells-full-shaded)
}

// Sparkline is a line of at most so many cells that rises and falls with the values, from 0 to top.
func Sparkline(values []float64, top float64, cells int) string {
	levels := []rune("▁▂▃▄▅▆▇█")
	line := make([]rune, min(cells, len(values)))
	for i := range line {
		if share := values[i*(len(values)-1)/max(1, len(line)-1)] / top; share > 0 {
			line[i] = levels[int(math.Round(min(1, share)*7))]
		} else {
			line[i] = '_'
		}
	}
	return string(line)
}
