package report

import (
	"math"
	"strings"

	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/lab/sweep"
)

const (
	// mostTexts bounds the different texts that are counted for one measure in one combination.
	mostTexts = 1000
	// largest keeps the sum of squares from overflowing.
	largest = 1e150
)

// column sums up one column's cells in the runs of one combination. A measure may have both numbers and texts.
type column struct {
	stats.Sample
	zeros, ones int
	least, most extreme
	texts       map[string]int // nil once there are too many
	textCount   int
	tooLarge    bool // some number was left out
}

// extreme is the least or the greatest number, with the lowest seed that has it and how many do.
type extreme struct {
	run
	value float64
}

func newColumn() *column { return &column{texts: map[string]int{}} }

func (c *column) add(r run) {
	n, isNumber := readNumber(r.words)
	switch {
	case !isNumber:
		c.addText(sweep.Unguard(r.words))
	case math.Abs(n) >= largest:
		c.tooLarge = true
	default:
		c.addNumber(n, r)
	}
}

func (c *column) addText(words string) {
	c.textCount++
	if c.texts != nil {
		c.texts[strings.Clone(words)]++
	}
	if len(c.texts) > mostTexts {
		c.texts = nil
	}
}

func (c *column) addNumber(n float64, r run) {
	if c.Count == 0 || n < c.least.value {
		c.least = extreme{value: n}
	}
	if c.Count == 0 || n > c.most.value {
		c.most = extreme{value: n}
	}
	for _, e := range []*extreme{&c.least, &c.most} {
		if n == e.value {
			e.add(r)
		}
	}
	c.Add(n)
	switch n {
	case 0:
		c.zeros++
	case 1:
		c.ones++
	}
}

// filled is the number of runs that have any value.
func (c *column) filled() int { return c.Count + c.textCount }

func (c *column) onlyZerosAndOnes() bool { return c.zeros+c.ones == c.Count }
