package report

import (
	"strings"

	"monsterm/engine/internal/lab/sweep"
)

// meansChart plots a metric against one varied key, with a line for each of a few combinations of the others.
func (p *pageBuilder) meansChart(m metric, key int, possible span) drawing {
	grid := sweep.Thin(fixing(p.grid, key), sweep.MostLines)
	grid[key] = p.grid[key]
	lines := p.cutsAlong(grid, key)
	d := drawing{Caption: m.subject() + ", 95% interval"}
	numbers := noNumbers
	for _, line := range lines {
		for _, group := range line.groups {
			if f, known := m.figureOf(group); known {
				numbers = numbers.with(f.Low, f.High)
			}
		}
	}
	y, ticks := upright(numbers, possible, m.rate), valueTicks(grid[key].Values)
	d.addYAxis(y.ticks())
	for i, line := range lines {
		// Lines are shifted a little against each other, so that their intervals do not hide each other.
		shift := 2 * (float64(i) - float64(len(lines)-1)/2)
		var points []point
		for value, group := range line.groups {
			if f, known := m.figureOf(group); known {
				x := ticks[value].at + shift
				points = append(points, point{x, y.place(f.Mean)})
				d.add("whisker", colors[i], polyline(point{x, y.place(f.Low)}, point{x, y.place(f.High)}), "")
				d.add("dot", colors[i], dot(point{x, y.place(f.Mean)}), p.Groups[group].label()+": "+m.format(f))
			}
		}
		if _, isScale := asNumbers(grid[key].Values); isScale {
			d.add("line", colors[i], polyline(points...), "")
		}
		d.addToKey(line, colors[i])
	}
	d.addXAxis(ticks, top+plotHeight, grid[key].Key)
	return d
}

// addToKey names a line. If one setting tells the lines apart, that is named only once.
func (d *drawing) addToKey(line cut, color string) {
	name := line.label()
	if len(line.settings) == 1 {
		d.KeyName, name, _ = strings.Cut(name, "=")
	}
	if name != "" {
		d.Key = append(d.Key, keyEntry{name, color})
	}
}

// ratesChart has a bar for each of some rates, where nothing is varied.
func ratesChart(rates []metric) drawing {
	const rowHeight = 34
	d := drawing{Caption: "Share of the runs, 95% interval"}
	x := axis{span: span{0, 1}, step: 0.25, percent: true}.across()
	y := float64(top)
	for _, m := range rates {
		f := m.figures[0]
		d.write(left, y+8, "", shorten(m.name, plotWidth/charWidth))
		d.add("bar", colors[0], rectangle(point{left, y + 12}, point{x.place(f.Mean), y + 28}), m.format(f))
		d.add("whisker", "#000", polyline(point{x.place(f.Low), y + 20}, point{x.place(f.High), y + 20}), "")
		y += rowHeight
	}
	d.addXAxis(x.ticks(), y, "runs")
	return d
}

// subject says in a caption what a metric's figures are.
func (m metric) subject() string {
	if m.rate {
		return m.name + ": share of the runs"
	}
	return m.name + ": mean at the end"
}

// figureOf takes the index of a group, or -1.
func (m metric) figureOf(group int) (f figure, known bool) {
	if group < 0 {
		return f, false
	}
	return m.figures[group], m.figures[group].runs > 0
}
