package report

import (
	"fmt"
	"math"
	"slices"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/sweep"
)

// bins are the classes of a histogram. Each has its lower edge, and the last has its upper one too.
type bins struct {
	first, width float64
	count        int
	whole        bool // Each stands for one whole number, which is its middle.
}

// binsFor returns the bins that all the histograms of a column share, and their axis.
func (r *Report) binsFor(name string, possible span) (bins, axis) {
	const mostBins = 40
	numbers, runs, whole := r.rangeOf(name), 0, true
	for _, g := range r.Groups {
		runs = max(runs, g.column(name).Count)
		for n := range g.column(name).tally.counts {
			whole = whole && n == math.Trunc(n) && math.Abs(n) < 1e9
		}
	}
	wanted := max(10, min(mostBins, 4*math.Sqrt(float64(runs))))
	if length := numbers.high - numbers.low + 1; whole && length <= wanted {
		b := bins{first: numbers.low - 0.5, width: 1, count: int(length), whole: true}
		return b, axis{span: span{b.first, b.first + length}, step: roundStep(max(1, length/8))}.across()
	}
	x := newAxis(numbers, possible, 0).across()
	b := bins{first: x.low, width: roundStep((x.high - x.low) / wanted)}
	if perTick := x.step / b.width; math.Abs(perTick-2.5) < 0.1 { // The axis would end within a bin.
		b.width /= 2
	}
	b.count = int(math.Ceil((x.high-x.low)/b.width - 1e-6))
	return b, x
}

func (b bins) edge(i int) float64 { return b.first + float64(i)*b.width }

func (b bins) fill(t tally) []int {
	counts := make([]int, b.count)
	for n, count := range t.counts {
		counts[max(0, min(int((n-b.first)/b.width+1e-9), b.count-1))] += count
	}
	return counts
}

func (b bins) describe(i int) string {
	if b.whole {
		return rounded(b.edge(i)+0.5, 12)
	}
	return rounded(b.edge(i), 12) + " to " + rounded(b.edge(i+1), 12)
}

// distributions are a column's histograms: a row for each of some values of the main key, in a chart for each of a
// few combinations of the others.
func (p *pageBuilder) distributions(name string, possible span) (all []drawing) {
	const mostRows, leastRowHeight = 12, 30
	b, x := p.binsFor(name, possible)
	grid, key := sweep.Charted(p.grid, mostRows), sweep.MainKey(p.grid)
	for _, s := range p.cutsAlong(grid, key) {
		d := drawing{Caption: joinWords(", ", sweep.UnescapeCell(name)+": distribution at the end", s.label())}
		rowHeight := max(leastRowHeight, plotHeight/float64(len(s.groups)))
		y := float64(top)
		if key >= 0 {
			d.write(0, top+2, "name", shorten(grid[key].Key, plotWidth/charWidth))
			y, rowHeight = heatTop, max(leastRowHeight, (plotHeight+top-heatTop)/float64(len(s.groups)))
		}
		for row, group := range s.groups {
			if key >= 0 {
				d.write(left-6, y+rowHeight-12, "end", shorten(grid[key].Values[row], 7))
			}
			if group >= 0 && p.Groups[group].column(name).Count > 0 {
				d.addHistogram(p.Groups[group].column(name).tally, b, x, span{y, y + rowHeight}, key < 0)
			}
			y += rowHeight
		}
		d.addXAxis(x.ticks(), y, sweep.UnescapeCell(name))
		all = append(all, d)
	}
	return all
}

// addHistogram fills some rows of a drawing with bars, and puts the quartiles and the median under them.
func (d *drawing) addHistogram(t tally, b bins, x axis, rows span, hasAxis bool) {
	counts := b.fill(t)
	y := axis{span: span{0, float64(slices.Max(counts))}}
	if hasAxis {
		y = newAxis(y.span, allNumbers, 1)
	}
	y.from, y.to = rows.high-10, rows.low+1
	if hasAxis {
		d.addYAxis(y.ticks())
		d.write(0, top+plotHeight/2+16, "name", "runs")
	} else {
		d.add("grid", "", polyline(point{left, y.from}, point{left + plotWidth, y.from}), "")
	}
	for i, count := range counts {
		if count > 0 {
			upper := min(y.from-1, y.place(float64(count))) // so that a single run among many can be seen
			path := rectangle(point{x.place(b.edge(i)) + 0.3, y.from}, point{x.place(b.edge(i+1)) - 0.3, upper})
			d.add("bar", colors[0], path, b.describe(i)+": "+text.Count(count, "run"))
		}
	}
	lower, median, upper := t.quartiles()
	title := fmt.Sprintf("median %s, quartiles %s and %s", rounded(median, 4), rounded(lower, 4), rounded(upper, 4))
	d.add("whisker", "#000", polyline(point{x.place(lower), y.from + 3}, point{x.place(upper), y.from + 3}), "")
	d.add("dot", "#000", dot(point{x.place(median), y.from + 3}), title)
}
