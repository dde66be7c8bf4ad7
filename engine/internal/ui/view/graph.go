package view

import (
	"fmt"
	"math"
	"slices"
	"sort"
	"strconv"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/store/series"
	"monsterm/engine/internal/ui/screen"
)

// Graph is the panel of populations and measures over time.
type Graph struct {
	Points []series.Point // from the start to the present
	// Page is 0 for the latest turns of everything. Each later page has one curve, from the start. Pages go round.
	Page int
}

const (
	// recentTurns is how far back the first page reaches.
	recentTurns = 292
	// narrowestChart is in columns, with the axis.
	narrowestChart = 22
	// lowestChart is in rows, with the gap under it.
	lowestChart = 5
)

// chart is some curves that share an axis.
type chart []curve

func (Graph) rows() int { return 10 }

func (g Graph) title() string {
	populations, measures := g.curves()
	if c, isAlone := g.alone(slices.Concat(populations, measures)); isAlone {
		return c.name
	}
	switch {
	case len(measures) == 0:
		return "Populations"
	case !slices.ContainsFunc(populations, g.changesRecently):
		return "Measures"
	}
	return "Populations and measures"
}

// alone is the curve of a page after the first.
func (g Graph) alone(all []curve) (c curve, isAlone bool) {
	pages := len(all) + 1
	if page := (g.Page%pages + pages) % pages; page > 0 {
		return all[page-1], true
	}
	return c, false
}

func (g Graph) draw(f *screen.Frame, inside screen.Rect) {
	populations, measures := g.curves()
	since, charts := g.recentSince(), g.group(populations, measures)
	if c, isAlone := g.alone(slices.Concat(populations, measures)); isAlone {
		since, charts = g.Points[0].Turn, []chart{{c}}
	}
	across, down := max(1, inside.Width/narrowestChart), (inside.Height-2)/lowestChart
	isStacked := down >= len(charts) && inside.Width < 3*narrowestChart || down > across
	charts = charts[:min(len(charts), max(across, down))]
	legend := g.legend(slices.Concat(charts...), since, inside.Width)
	legend = legend[:min(len(legend), max(1, inside.Height/3))]
	plots := inside.Top(inside.Height - len(legend))
	if plots.Height < 2 {
		return
	}
	for i, c := range charts {
		columns, rows := plots.Width/len(charts), (plots.Height+1)/len(charts)
		if isStacked {
			g.drawChart(f, plots.Rows(i*rows, rows-1), c, since)
		} else {
			g.drawChart(f, plots.Columns(i*columns, columns), c, since)
		}
	}
	for y, line := range legend {
		for x, cell := range line[:min(len(line), inside.Width)] {
			f.Put(inside.X+x, plots.Y+plots.Height+y, cell.Char, cell.Ink)
		}
	}
}

// legend has each curve's character, name and present value, in lines of so many columns.
func (g Graph) legend(curves []curve, since, columns int) (lines [][]screen.Cell) {
	inked := func(words string, ink screen.Ink) (cells []screen.Cell) {
		for _, char := range text.Cells(words) {
			cells = append(cells, screen.Cell{Char: char, Ink: ink})
		}
		return cells
	}
	line := inked("From turn "+strconv.Itoa(since)+":", inkBox)
	for _, c := range curves {
		value, _ := c.at(g.present())
		words := inked(" "+c.name+" "+shortNumber(value), inkBoxText)
		entry := slices.Concat(inked("  ", inkBox), inked(string(c.char), c.ink()), words)
		if len(line)+len(entry) > columns {
			lines, line = append(lines, line), nil
		}
		line = append(line, entry...)
	}
	return append(lines, line)
}

func (g Graph) present() series.Point { return g.Points[len(g.Points)-1] }

// recentSince is the turn from which the first page plots.
func (g Graph) recentSince() int { return max(g.Points[0].Turn, g.present().Turn-recentTurns+1) }

func (g Graph) recentExtremes(c curve) (least, most float64) {
	return chart{c}.extremes(g.Points[g.indexAt(g.recentSince()):])
}

func (g Graph) changesRecently(c curve) bool {
	least, most := g.recentExtremes(c)
	return least < most
}

// group keeps populations, measures and shares apart, since on one axis the small numbers would be a flat line.
// Populations that do not change make way for measures.
func (g Graph) group(populations, measures []curve) (charts []chart) {
	populations = slices.DeleteFunc(slices.Clone(populations), func(c curve) bool {
		_, most := g.recentExtremes(c)
		return most == 0
	})
	if len(measures) == 0 || slices.ContainsFunc(populations, g.changesRecently) {
		charts = append(charts, populations)
	}
	var amounts, shares chart
	for _, c := range measures {
		if least, most := g.recentExtremes(c); least >= 0 && most <= 1 {
			shares = append(shares, c)
		} else {
			amounts = append(amounts, c)
		}
	}
	for _, c := range []chart{amounts, shares} {
		if len(c) > 0 {
			charts = append(charts, c)
		}
	}
	return charts
}

// drawChart gives each column the same number of turns, and keeps a turn in its column while the chart scrolls.
func (g Graph) drawChart(f *screen.Frame, area screen.Rect, c chart, since int) {
	const margin = 7
	plot := area.Right(area.Width - margin)
	present := g.present().Turn
	stride := 1 + (present-since)/max(1, plot.Width)
	var columns []series.Point
	for turn := max(since, (present/stride-plot.Width+1)*stride); turn <= present; turn += stride {
		columns = append(columns, g.Points[g.indexAt(turn)])
	}
	least, most := c.extremes(g.Points[g.indexAt(since):])
	least, most = min(0, least), max(0, most)
	if least == most {
		most = 1
	}
	f.Fill(plot, inkPlain)
	f.Print(area.Row(0), fmt.Sprintf("%*s", margin-1, shortNumber(most)), inkBox)
	f.Print(area.Row(plot.Height-1), fmt.Sprintf("%*s", margin-1, shortNumber(least)), inkBox)
	for _, curve := range c {
		for x, p := range columns {
			if value, known := curve.at(p); known {
				share := (value/2 - least/2) / (most/2 - least/2) // Halves cannot overflow.
				height := int(math.Round(share * float64(plot.Height-1)))
				f.Put(plot.X+x, plot.Y+plot.Height-1-height, curve.char, curve.ink())
			}
		}
	}
}

// indexAt finds the last point that had come by a turn's end, since a step may be more or less than one turn.
func (g Graph) indexAt(turn int) int {
	return sort.Search(len(g.Points)-1, func(i int) bool { return g.Points[i+1].Turn > turn })
}

func (c chart) extremes(points []series.Point) (least, most float64) {
	least, most = math.Inf(1), math.Inf(-1)
	for _, curve := range c {
		for _, p := range points {
			if value, known := curve.at(p); known {
				least, most = min(least, value), max(most, value)
			}
		}
	}
	return least, most
}

// shortNumber writes a number in at most six columns, if any of its digits fit.
func shortNumber(n float64) string {
	const columns = 6
	if whole := strconv.FormatFloat(n, 'f', 0, 64); math.Abs(n) >= 1000 && len(whole) <= columns {
		return whole
	}
	for digits := 4; ; digits-- {
		if written := strconv.FormatFloat(n, 'g', digits, 64); len(written) <= columns || digits == 1 {
			return written
		}
	}
}

func (c curve) ink() screen.Ink { return screen.Ink{Fore: c.color, Back: engine.Black} }
