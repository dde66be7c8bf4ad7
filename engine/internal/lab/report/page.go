package report

import (
	"cmp"
	_ "embed"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/ui/page"
)

//go:embed page.html
var pageSource string

// contents is what the template is given.
type contents struct {
	*Report
	Title, About, Heading, Constants string
	Facts                            []fact
	Parts                            []part
	Deaths                           deathMap
	LacksCurves                      bool
	IsThinned                        bool // Some charts have room for only some of the combinations.
}

// part is the sections under one heading.
type part struct {
	Name     string
	Sections []section
}

// section is all about one column.
type section struct {
	Name     string
	Constant string // its value at the end, if every run has the same
	Drawings []drawing
	Tables   []table
}

type table struct {
	Caption string
	Columns []string
	Rows    [][]string
}

type pageBuilder struct {
	*Report
	layout
	lastTurn float64 // of the longest run
}

// WritePage writes one HTML page that needs no other file, and runs no script.
func (r *Report) WritePage(out io.Writer) error {
	return page.Write(out, pageSource, r.contents())
}

func (r *Report) contents() contents {
	b := &pageBuilder{r, r.layout(), r.rangeOf(sweep.TurnsColumn).high}
	p := contents{Report: r, Heading: r.heading(), Constants: r.constants(), Deaths: r.deathMap()}
	p.Title = p.Heading
	if r.notes != nil {
		p.Title, p.About = cmp.Or(r.notes.Title, p.Title), r.notes.About
	}
	p.Facts = b.facts()
	if len(r.Groups) == 0 {
		return p
	}
	p.LacksCurves = r.lacksCurves()
	p.IsThinned = sweep.Charted(b.grid, sweep.MostLines).Size() < b.grid.Size()
	parts := []part{{Name: "Measures"}, {Name: "Outcomes"}, {Name: "Populations"}}
	metrics := r.metrics()
	for _, name := range r.pageColumns() {
		own := slices.DeleteFunc(slices.Clone(metrics), func(m metric) bool { return m.column != name })
		s := b.section(name, own)
		in := &parts[1]
		if sweep.IsMeasure(name) {
			in = &parts[0]
		} else if strings.HasPrefix(name, sweep.CountPrefix) {
			in = &parts[2]
		}
		if s.Drawings != nil || s.Tables != nil || name == sweep.StatusColumn && s.Constant != "" {
			in.Sections = append(in.Sections, s)
		}
	}
	p.Parts = slices.DeleteFunc(parts, func(p part) bool { return p.Sections == nil })
	return p
}

// pageColumns are the status, those that are summed up, and any that have only a curve.
func (r *Report) pageColumns() []string {
	names := slices.Clone(r.names)
	for _, g := range r.Groups {
		names = slices.AppendSeq(names, maps.Keys(g.curves.ByColumn))
	}
	slices.SortFunc(names, sweep.ColumnOrder(nil))
	return append([]string{sweep.StatusColumn}, slices.Compact(names)...)
}

func (p *pageBuilder) section(name string, metrics []metric) section {
	s := section{Name: sweep.UnescapeCell(name), Constant: p.constant(name)}
	if name == sweep.StatusColumn && len(metrics) == 1 && !slices.ContainsFunc(metrics[0].figures, isBelowOne) {
		s.Constant = metrics[0].name
		return s
	}
	possible, varied := p.possible(name), p.varied()
	var rates []metric
	hasSpread := false
	for _, m := range metrics {
		bounds := possible
		if m.rate {
			bounds = span{0, 1}
			rates = append(rates, m)
		}
		hasSpread = hasSpread || !m.rate
		m = m.within(bounds)
		if len(varied) > 1 {
			s.Drawings = append(s.Drawings, p.heatMaps(m, varied[0], varied[1])...)
		}
		for _, key := range varied {
			s.Drawings = append(s.Drawings, p.meansChart(m, key, bounds))
		}
		s.Tables = append(s.Tables, p.table(m))
	}
	if len(varied) == 0 && rates != nil {
		s.Drawings = append(s.Drawings, ratesChart(rates))
	}
	s.Drawings = append(s.Drawings, p.overTime(name, possible)...)
	isYesOrNo := !p.anyColumn(name, func(c *column) bool { return !c.onlyZerosAndOnes() })
	if hasSpread && (!isYesOrNo || len(varied) == 0) { // Otherwise the mean says it all.
		s.Drawings = append(s.Drawings, p.distributions(name, possible)...)
	}
	return s
}

func isBelowOne(f figure) bool { return f.Mean < 1 }

// rangeOf is the least and the greatest number that a column has at the end of any run.
func (r *Report) rangeOf(name string) span {
	numbers := noNumbers
	for _, g := range r.Groups {
		if c := g.column(name); c.Count > 0 {
			numbers = numbers.with(c.least.value, c.most.value)
		}
	}
	return numbers
}

// possible is what a column can hold. That of a measure is not declared, so one that is never negative is taken to
// stop at 0, a share at 1, and a percentage at 100.
func (r *Report) possible(name string) span {
	seen := r.rangeOf(name)
	for _, g := range r.Groups {
		for _, at := range g.curves.ByColumn[name] {
			if at.Count > 0 {
				seen = seen.with(at.Least, at.Most)
			}
		}
	}
	possible := allNumbers
	if seen.low >= 0 {
		possible.low = 0
	}
	isMeasure := sweep.IsMeasure(name) && seen.low >= 0
	switch {
	case isMeasure && seen.high <= 1:
		possible.high = 1
	case isMeasure && seen.high <= 100:
		possible.high = 100
	case name == sweep.TurnsColumn && r.notes != nil:
		possible.high = max(1, float64(r.notes.Turns), seen.high)
	}
	return possible
}

// within returns the metric with its intervals cut off where they pass what is possible.
func (m metric) within(possible span) metric {
	m.figures = slices.Clone(m.figures)
	for i := range m.figures {
		f := &m.figures[i]
		f.Low, f.High = possible.clamp(f.Low), possible.clamp(f.High)
	}
	return m
}

// table has a metric's figures, a row for each group.
func (p *pageBuilder) table(m metric) table {
	t := table{Caption: m.name, Columns: append(slices.Clone(p.Keys), "runs", "share (95% interval)")}
	if !m.rate {
		t.Columns = append(t.Columns[:len(t.Columns)-1],
			"mean (95% interval)", "deviation", "least", "lower quartile", "median", "upper quartile", "most")
	}
	for i, g := range p.Groups {
		row := append(slices.Clone(g.values), strconv.Itoa(g.Runs), strings.TrimSpace(m.format(m.figures[i])))
		if c := g.column(m.column); !m.rate && c.Count > 0 {
			lower, median, upper := c.tally.quartiles()
			for _, n := range []float64{c.Deviation(), c.least.value, lower, median, upper, c.most.value} {
				row = append(row, rounded(n, 4))
			}
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}
