package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// valueAxis places a varied setting's values across a chart, and gives the chart their ticks. Numbers are placed to
// scale. Anything else is evenly spaced, in the order given.
func (c *chart) valueAxis(values []string) (places map[string]float64) {
	const margin = 20 // so that the first and last labels fit
	places = map[string]float64{}
	numbers, scaled := asNumbers(values)
	least, most := math.Inf(1), math.Inf(-1)
	for _, n := range numbers {
		least, most = min(least, n), max(most, n)
	}
	longestLabel := 12
	for i, value := range values {
		if scaled && least < most {
			places[value] = roundToTenth(left + margin + (plotWidth-2*margin)*(numbers[i]-least)/(most-least))
		} else {
			places[value] = roundToTenth(left + plotWidth*(float64(i)+0.5)/float64(len(values)))
			longestLabel = 44 / min(8, len(values))
		}
	}
	byPlace := func(a, b string) int { return cmp.Compare(places[a], places[b]) }
	for _, value := range slices.SortedStableFunc(slices.Values(values), byPlace) {
		c.addTickIfRoom(tick{places[value], shorten(value, longestLabel)})
	}
	return places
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

// addTickIfRoom leaves out a label that would run into the one before it.
func (c *chart) addTickIfRoom(t tick) {
	const charWidth, gap = 6, 4
	if len(c.XTicks) > 0 {
		last := c.XTicks[len(c.XTicks)-1]
		chars := utf8.RuneCountInString(last.Label + t.Label)
		if t.At-last.At < float64(chars*charWidth/2+gap) {
			return
		}
	}
	c.XTicks = append(c.XTicks, t)
}
