package report

import (
	"fmt"
	"math"
	"slices"

	"monsterm/engine/internal/lab/sweep"
)

// heatMaps colour a metric over two varied keys, once for each of a few combinations of any others.
func (p *pageBuilder) heatMaps(m metric, across, up int) (all []drawing) {
	const mostCells, mostMaps = 50, 4
	others := sweep.Thin(fixing(p.grid, across, up), mostMaps)
	means := noNumbers
	for group := range m.figures {
		if f, known := m.figureOf(group); known {
			means = means.with(f.Mean)
		}
	}
	for combination := range others.Size() {
		grid, caption := slices.Clone(others), m.subject()
		for i, value := range others.Values(combination) {
			grid[i].Values = []string{value}
			if i == across || i == up {
				grid[i] = sweep.Thin(p.grid[i:i+1], mostCells)[0]
			} else if len(p.grid[i].Values) > 1 {
				caption += ", " + grid[i].Key + "=" + value
			}
		}
		d := drawing{Caption: caption}
		p.addHeatCells(&d, m, p.cutsAlong(grid, across), means)
		d.write(left-6, top+2, "name", "↑ "+shorten(grid[up].Key, plotWidth/charWidth))
		rows := evenTicks(grid[up].Values, heatTop+plotHeight, heatTop, 7)
		for i := 0; i < len(rows); i += 1 + len(rows)*12/plotHeight {
			d.write(left-6, rows[i].at+4, "end", rows[i].label)
		}
		columns := evenTicks(grid[across].Values, left, left+plotWidth, max(6, 44/len(grid[across].Values)))
		d.addXAxis(columns, heatTop+plotHeight, grid[across].Key)
		d.addColorScale(m.brief(means.low), m.brief(means.high))
		all = append(all, d)
	}
	return all
}

// heatTop leaves room above the cells for the name of the upright axis.
const heatTop = top + 10

// addHeatCells takes the rows from the bottom up. A cell that has room also has its number.
func (p *pageBuilder) addHeatCells(d *drawing, m metric, rows []cut, means span) {
	width, height := plotWidth/float64(len(rows[0].groups)), plotHeight/float64(len(rows))
	longest := 0.0
	for _, f := range m.figures {
		longest = max(longest, textWidth(m.brief(f.Mean)))
	}
	for row, s := range rows {
		for column, group := range s.groups {
			f, known := m.figureOf(group)
			if !known {
				continue
			}
			share := 0.5
			if means.high > means.low {
				share = (f.Mean - means.low) / (means.high - means.low)
			}
			corner := point{left + float64(column)*width, heatTop + plotHeight - float64(row+1)*height}
			path := rectangle(corner, point{corner.x + width, corner.y + height})
			d.add("cell", heatColor(share), path, p.Groups[group].label()+": "+m.format(f))
			class := "middle small on-dark"
			if share > 0.55 {
				class = "middle small on-light"
			}
			if longest <= width && height >= 12 {
				d.write(corner.x+width/2, corner.y+height/2+3.5, class, m.brief(f.Mean))
			}
		}
	}
}

func (d *drawing) addColorScale(low, high string) {
	const steps, width = 32, 160.0
	x, y := left+(plotWidth-width)/2, d.Height+4
	for i := range steps {
		from, to := point{x + width*float64(i)/steps, y}, point{x + width*float64(i+1)/steps, y + 10}
		d.add("cell", heatColor(float64(i)/(steps-1)), rectangle(from, to), "")
	}
	d.write(x-6, y+9, "end", low)
	d.write(x+width+6, y+9, "", high)
	d.Height += 18
}

// brief writes a figure without its interval.
func (m metric) brief(n float64) string {
	if m.rate {
		return fmt.Sprintf("%.0f%%", 100*n)
	}
	if math.Abs(n) < 0.1 {
		return rounded(n, 2)
	}
	return rounded(n, 3)
}

// viridis is five evenly spaced colours of that scale, which grows lighter all the way, and so survives grey print.
var viridis = [...][3]float64{{68, 1, 84}, {59, 82, 139}, {33, 145, 140}, {94, 201, 98}, {253, 231, 37}}

func heatColor(share float64) string {
	at := share * float64(len(viridis)-1)
	below := min(int(at), len(viridis)-2)
	color := "#"
	for i, from := range viridis[below] {
		color += fmt.Sprintf("%02x", int(math.Round(from+(viridis[below+1][i]-from)*(at-float64(below)))))
	}
	return color
}
