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
	tally       tally
	texts       map[string]int // nil once there are too many
	textCount   int
	tooLarge    bool // some number was left out
}

// extreme is the least or the greatest number, with the lowest seed that has it and how many do.
type extreme struct {
	example
	value float64
}

func newColumn() *column { return &column{texts: map[string]int{}} }

func (c *column) add(from example) {
	n, isNumber := readNumber(from.text)
	switch {
	case !isNumber:
		c.addText(sweep.UnescapeCell(from.text))
	case math.Abs(n) >= largest:
		c.tooLarge = true
	default:
		c.addNumber(n, from)
	}
}

func (c *column) addText(text string) {
	c.textCount++
	if c.texts != nil {
		c.texts[strings.Clone(text)]++
	}
	if len(c.texts) > mostTexts {
		c.texts = nil
	}
}

func (c *column) addNumber(n float64, from example) {
	if c.Count == 0 || n < c.least.value {
		c.least = extreme{value: n}
	}
	if c.Count == 0 || n > c.most.value {
		c.most = extreme{value: n}
	}
	for _, e := range []*extreme{&c.least, &c.most} {
		if n == e.value {
			e.add(from)
		}
	}
	c.Add(n)
	c.tally.add(n)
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
