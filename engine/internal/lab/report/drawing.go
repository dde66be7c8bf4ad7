package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/stats"
)

// PageSignature matches the start of every page, so that an earlier one can be told from another file.
const PageSignature = `<meta name="generator" content="monsterm">`

//go:embed page.html
var pageSource string

// The plotting area of a chart, in its own units.
const left, top, plotWidth, plotHeight = 52, 10, 290, 150

// chart is some lines on two axes.
type chart struct {
	Title, Across  string
	XTicks, YTicks []tick
	Lines          []line
}

type tick struct {
	At    float64
	Label string
}

type line struct {
	Name, Color, Path string
	Dots              []dot
}

type dot struct {
	X, Y, Low, High float64
	Title           string
}

// The colours of Okabe and Ito, which most colour-blind readers can tell apart.
var colors = []string{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"}

func roundToTenth(n float64) float64 { return math.Round(n*10) / 10 }

// scale sets round ticks that cover a range, and returns where a value is drawn.
func (c *chart) scale(low, high float64, percent bool) func(float64) float64 {
	if high <= low {
		high = low + 1
	}
	step := math.Pow(10, math.Floor(math.Log10((high-low)/5)))
	for _, factor := range []float64{2, 2.5, 2} {
		if (high-low)/step > 5 {
			step *= factor
		}
	}
	first, last := math.Floor(low/step), math.Ceil(high/step-1e-9)
	y := func(n float64) float64 { return roundToTenth(top + plotHeight*(last-n/step)/(last-first)) }
	for i := first; i <= last; i++ {
		label := fmt.Sprintf("%.6g", i*step)
		if percent {
			label = fmt.Sprintf("%.4g%%", 100*i*step)
		}
		c.YTicks = append(c.YTicks, tick{y(i * step), label})
	}
	return y
}

func (l *line) to(x, y float64) { l.Path += fmt.Sprintf("%v,%v ", x, y) }

// outcome plots a metric against one varied key, with a line for each combination of the others.
func (r *Report) outcome(m metric, key int) chart {
	c := chart{Title: m.name, Across: r.Keys[key]}
	var values []string
	for _, g := range r.Groups {
		if !slices.Contains(values, g.values[key]) {
			values = append(values, g.values[key])
		}
	}
	places := c.valueAxis(values)
	y := c.scale(m.low, m.high, m.rate)
	for i, g := range r.Groups {
		others := strings.Join(slices.Delete(slices.Clone(g.Set), key, key+1), " ")
		at := slices.IndexFunc(c.Lines, func(l line) bool { return l.Name == others })
		if at < 0 {
			at = len(c.Lines)
			c.Lines = append(c.Lines, line{Name: others, Color: colors[at%len(colors)]})
		}
		if f := m.figures[i]; f.runs > 0 {
			d := dot{
				X: places[g.values[key]], Y: y(f.Mean), Low: y(f.Low), High: y(f.High),
				Title: g.label() + ": " + m.format(f),
			}
			c.Lines[at].Dots = append(c.Lines[at].Dots, d)
		}
	}
	for i := range c.Lines {
		c.Lines[i].joinDots(i, len(c.Lines))
	}
	return c
}

// joinDots draws the i-th of so many lines from left to right. Lines are shifted a little against each other, so that
// their intervals do not hide each other.
func (l *line) joinDots(i, lines int) {
	const places, step = 3, 3
	shift := step * (float64(i%places) - float64(min(lines, places)-1)/2)
	slices.SortStableFunc(l.Dots, func(a, b dot) int { return cmp.Compare(a.X, b.X) })
	for i := range l.Dots {
		d := &l.Dots[i]
		d.X = roundToTenth(d.X + shift)
		l.to(d.X, d.Y)
	}
}

func shorten(s string, most int) string {
	if chars := []rune(s); len(chars) > most {
		return string(chars[:most-1]) + "…"
	}
	return s
}

func (r *Report) population(race string, peak float64) chart {
	c := chart{Title: race, Across: "turn"}
	y := c.scale(0, peak, false)
	points := 0
	for _, g := range r.Groups {
		l := line{Name: g.label(), Color: colors[len(c.Lines)%len(colors)]}
		for i, count := range g.populations[race] {
			points = max(1, len(g.populations[race])-1)
			l.to(roundToTenth(left+plotWidth*float64(i)/float64(points)), y(count))
		}
		c.Lines = append(c.Lines, l)
	}
	for i := 0; i <= points; i += max(1, points/5) {
		x := roundToTenth(left + plotWidth*float64(i)/float64(max(1, points)))
		c.XTicks = append(c.XTicks, tick{x, fmt.Sprint(i * r.stride)})
	}
	return c
}

// heatMap is the map of deaths.
type heatMap struct {
	Width, Height, Block int
	Most, Total          int64
	Walls                string // an SVG path
	Cells                []heatCell
}

type heatCell struct {
	X, Y    int
	Opacity float64
	Title   string
}

func (r *Report) heatMap() (h heatMap) {
	blocks := r.sums.BlockMap
	if len(r.sums.Deaths) == 0 {
		return h
	}
	h = heatMap{Width: len(blocks.Rows[0]), Height: len(blocks.Rows), Block: blocks.Block}
	for _, count := range r.sums.Deaths {
		h.Most = max(h.Most, count)
		h.Total += count
	}
	var walls strings.Builder
	for i := range h.Width * h.Height {
		x, y := i%h.Width, i/h.Width
		if blocks.Rows[y][x] == '#' {
			fmt.Fprintf(&walls, "M%d %dh1v1h-1z", x, y)
		}
		if count := r.sums.Deaths[i]; count > 0 {
			opacity := math.Round(12+88*float64(count)/float64(h.Most)) / 100
			title := fmt.Sprintf("(%d,%d): %d", 1+x*blocks.Block, 1+y*blocks.Block, count)
			h.Cells = append(h.Cells, heatCell{X: x, Y: y, Opacity: opacity, Title: title})
		}
	}
	h.Walls = walls.String()
	return h
}

type page struct {
	*Report
	Heading, Constants    string
	Outcomes, Populations []chart
	Columns               []string
	Rows                  [][]string
	Heat                  heatMap
}

// WritePage writes one HTML page that needs no other file, and runs no script.
func (r *Report) WritePage(out io.Writer) error {
	p := page{
		Report:    r,
		Heading:   r.heading(),
		Constants: r.constants(),
		Heat:      r.heatMap(),
		Columns:   append(slices.Clone(r.Keys), "runs"),
	}
	for _, g := range r.Groups {
		p.Rows = append(p.Rows, append(slices.Clone(g.values), stats.Number(float64(g.Runs))))
	}
	for _, m := range r.metrics() {
		for key := range r.Keys {
			p.Outcomes = append(p.Outcomes, r.outcome(m, key))
		}
		p.Columns = append(p.Columns, m.name)
		for i, f := range m.figures {
			p.Rows[i] = append(p.Rows[i], m.format(f))
		}
	}
	races, peaks := r.races()
	for _, race := range races {
		p.Populations = append(p.Populations, r.population(race, peaks[race]))
	}
	return template.Must(template.New("page").Parse(pageSource)).Execute(out, p)
}
