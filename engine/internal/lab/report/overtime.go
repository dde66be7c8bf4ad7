package report

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/sweep"
)

// moment is one point of a curve.
type moment struct {
	turn int
	sweep.Spread
}

// curve is a column over time in one group, or in none for the index -1. It leaves out the turns without a value,
// and ends when the longest run has.
func (p *pageBuilder) curve(group int, name string) (curve []moment) {
	if group < 0 {
		return nil
	}
	g, turns := p.Groups[group], p.notes.CurveTurns()
	points := g.curves.ByColumn[name]
	race, isCount := strings.CutPrefix(name, sweep.CountPrefix)
	hasOnlyMeans := isCount && g.curves.Runs < g.counted // as in the notes of an older version
	if hasOnlyMeans {
		points, turns = nil, nil
		for i, mean := range g.populations[race] {
			points = append(points, sweep.Spread{Count: g.counted, Mean: mean, Least: mean, Most: mean})
			turns = append(turns, i*p.stride)
		}
	}
	for i, at := range points[:min(len(points), len(turns))] {
		if isCount && !hasOnlyMeans {
			at = at.With(sweep.Spread{Count: g.curves.Runs - at.Count}) // the runs in which none was alive
		}
		if at.Count > 0 {
			curve = append(curve, moment{turns[i], at})
		}
		if float64(turns[i]) >= p.lastTurn {
			break
		}
	}
	return curve
}

// band is one standard deviation on each side of the mean, as far as any run went.
func (m moment) band() span {
	return span{max(m.Least, m.Mean-m.Deviation()), min(m.Most, m.Mean+m.Deviation())}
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
	numbers, turns, changes := noNumbers, span{}, false
	for _, s := range panels {
		for _, group := range s.groups {
			means := noNumbers
			for _, at := range p.curve(group, name) {
				numbers, means = numbers.with(at.band().low, at.band().high), means.with(at.Mean)
				turns = turns.with(float64(at.turn))
			}
			changes = changes || means.low < means.high
		}
	}
	if !changes {
		return nil
	}
	x, y := newAxis(turns, turns, 1).across(), upright(numbers, possible, false)
	for _, s := range panels {
		d := drawing{Caption: joinWords(", ", sweep.UnescapeCell(name)+" over time", s.label())}
		d.addYAxis(y.ticks())
		for i, group := range s.groups {
			d.addCurve(p.curve(group, name), x, y, colors[i])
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

func (d *drawing) addCurve(curve []moment, x, y axis, color string) {
	var means, lows, highs []point
	title := ""
	for _, at := range curve {
		turn := x.place(float64(at.turn))
		means = append(means, point{turn, y.place(at.Mean)})
		lows = append(lows, point{turn, y.place(at.band().low)})
		highs = append(highs, point{turn, y.place(at.band().high)})
		title = fmt.Sprintf("%s in turn %d", rounded(at.Mean, 4), at.turn)
	}
	if !slices.Equal(lows, highs) {
		slices.Reverse(highs)
		d.add("band", color, polyline(append(lows, highs...)...)+"z", "")
	}
	d.add("line", color, polyline(means...), title)
}
