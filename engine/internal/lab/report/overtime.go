package report

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/sweep"
)

// curve is a column's spread at every stride-th turn, or nil. The notes of an older version give only the mean of a
// count.
func (g *Group) curve(name string) (points []sweep.Spread) {
	race, isCount := strings.CutPrefix(name, sweep.CountPrefix)
	if !isCount {
		return g.curves.ByColumn[name]
	}
	if g.curves.Runs < g.counted {
		for _, mean := range g.populations[race] {
			points = append(points, sweep.Spread{Count: g.counted, Mean: mean, Least: mean, Most: mean})
		}
		return points
	}
	for _, p := range g.curves.ByColumn[name] {
		points = append(points, p.With(sweep.Spread{Count: g.curves.Runs - p.Count})) // where the race never lived
	}
	return points
}

// band is one standard deviation on each side of the mean, as far as any run went.
func band(p sweep.Spread) span {
	return span{max(p.Least, p.Mean-p.Deviation()), min(p.Most, p.Mean+p.Deviation())}
}

// overTime plots a column against the turn, with a line for each of some values of the main key, in a chart for
// each of a few combinations of the others. It returns none if nothing changes.
func (p *pageBuilder) overTime(name string, possible span) (all []drawing) {
	if p.notes == nil || len(p.Groups) == 0 {
		return nil
	}
	grid, key := sweep.Charted(p.notes.Vary, sweep.MostLines), sweep.MainKey(p.notes.Vary)
	if key >= 0 {
		grid[key].Values = inOrder(grid[key].Values)
	}
	panels := p.cutsAlong(grid, key)
	curveOf := p.curvesUntil(name)
	numbers, changes, points := noNumbers, false, 0
	for _, s := range panels {
		for _, group := range s.groups {
			means := noNumbers
			for _, at := range curveOf(group) {
				if at.Count > 0 {
					numbers, means = numbers.with(band(at).low, band(at).high), means.with(at.Mean)
				}
			}
			changes = changes || means.low < means.high
			points = max(points, len(curveOf(group)))
		}
	}
	if !changes {
		return nil
	}
	turns := span{0, float64((points - 1) * p.stride)}
	x, y := newAxis(turns, turns, 1).across(), upright(numbers, possible, false)
	for _, s := range panels {
		d := drawing{Caption: joinWords(", ", sweep.UnescapeCell(name)+" over time", s.label())}
		d.addYAxis(y.ticks())
		for i, group := range s.groups {
			d.addCurve(curveOf(group), p.stride, x, y, colors[i])
			if key >= 0 {
				d.KeyName, d.Key = grid[key].Key, append(d.Key, keyEntry{grid[key].Values[i], colors[i]})
			}
		}
		slices.SortStableFunc(d.Shapes, func(a, b shape) int { return layerOf(a) - layerOf(b) })
		d.addXAxis(x.ticks(), top+plotHeight, "turn")
		all = append(all, d)
	}
	return all
}

// layerOf keeps the lines above all the bands.
func layerOf(s shape) int { return slices.Index([]string{"grid", "band", "line"}, s.Class) }

// lacksCurves reports whether an older version of the program, which kept only the populations, played some runs.
func (r *Report) lacksCurves() bool {
	curves := r.sums.Curves[0].Runs // The first combination is always charted.
	return curves < r.sums.Counted[0]
}

// curvesUntil returns a function from a group's index to its curve, which ends when the longest run has.
func (p *pageBuilder) curvesUntil(name string) func(group int) []sweep.Spread {
	points := 1 + (int(max(0, min(p.rangeOf(sweep.TurnsColumn).high, float64(p.notes.Turns))))+p.stride-1)/p.stride
	return func(group int) []sweep.Spread {
		if group < 0 {
			return nil
		}
		curve := p.Groups[group].curve(name)
		return curve[:min(len(curve), points)]
	}
}

func (d *drawing) addCurve(curve []sweep.Spread, stride int, x, y axis, color string) {
	var means, lows, highs []point
	title := ""
	for i, at := range curve {
		if at.Count > 0 {
			turn := x.place(float64(i * stride))
			means = append(means, point{turn, y.place(at.Mean)})
			lows = append(lows, point{turn, y.place(band(at).low)})
			highs = append(highs, point{turn, y.place(band(at).high)})
			title = fmt.Sprintf("%s in turn %d", rounded(at.Mean, 4), i*stride)
		}
	}
	if !slices.Equal(lows, highs) {
		slices.Reverse(highs)
		d.add("band", color, polyline(append(lows, highs...)...)+"z", "")
	}
	d.add("line", color, polyline(means...), title)
}
