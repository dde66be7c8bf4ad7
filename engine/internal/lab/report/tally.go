package report

import (
	"maps"
	"math"
	"slices"
)

// tally counts how often each number occurs. Beyond mostNumbers different ones it cuts off their last bits, so its
// size is bounded, and it is the same whichever order they come in.
type tally struct {
	counts  map[float64]int
	cutBits int
}

const mostNumbers = 4096

func (t *tally) add(n float64) {
	if t.counts == nil {
		t.counts = map[float64]int{}
	}
	t.counts[t.cut(n)]++
	for len(t.counts) > mostNumbers {
		t.cutBits++
		finer := t.counts
		t.counts = map[float64]int{}
		for n, count := range finer {
			t.counts[t.cut(n)] += count
		}
	}
}

func (t *tally) cut(n float64) float64 {
	return math.Float64frombits(math.Float64bits(n) >> t.cutBits << t.cutBits)
}

// quartiles interpolate between the nearest two numbers, as R and NumPy do. There must be some.
func (t *tally) quartiles() (lower, median, upper float64) {
	numbers := slices.Sorted(maps.Keys(t.counts))
	ends := make([]int, len(numbers)) // the rank after the last of each number
	total := 0
	for i, n := range numbers {
		total += t.counts[n]
		ends[i] = total
	}
	ranked := func(rank int) float64 {
		i, _ := slices.BinarySearch(ends, min(rank+1, total))
		return numbers[i]
	}
	quantile := func(share float64) float64 {
		whole, part := math.Modf(share * float64(total-1))
		return ranked(int(whole)) + part*(ranked(int(whole)+1)-ranked(int(whole)))
	}
	return quantile(0.25), quantile(0.5), quantile(0.75)
}
