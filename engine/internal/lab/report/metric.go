package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/stats"
	"monsterm/engine/internal/lab/sweep"
)

// metric is one figure across the groups: the rate of a status, the mean of a column, or the share of a text.
type metric struct {
	name      string
	column    string // that it sums up
	rate      bool
	figures   []figure // for each group
	low, high float64  // of the scale
}

// figure is a metric in one group.
type figure struct {
	stats.Estimate
	runs, of int // the runs that have a value, and those that could have
}

func (m *metric) add(f figure) {
	m.figures = append(m.figures, f)
	if m.rate {
		m.high = 1
	} else if f.runs > 0 {
		m.low, m.high = min(m.low, f.Low), max(m.high, f.High)
	}
}

// format writes a figure. It says how many runs that rests on, unless that is all of them.
func (m metric) format(f figure) string {
	if f.runs == 0 {
		return "in no run"
	}
	words := f.String()
	if m.rate {
		words = f.Percent()
	}
	if f.runs < f.of {
		words += fmt.Sprintf(", in %d of %d runs", f.runs, f.of)
	}
	return words
}

// metrics are the figures that are not the same in every run, in the order that they are shown.
func (r *Report) metrics() (all []metric) {
	for _, status := range statuses {
		m := metric{name: status, column: sweep.StatusColumn, rate: true}
		for _, g := range r.Groups {
			m.add(figure{g.Rates[status], g.Runs, g.Runs})
		}
		if slices.ContainsFunc(m.figures, func(f figure) bool { return f.Mean > 0 }) {
			all = append(all, m)
		}
	}
	for _, name := range r.names {
		if r.constant(name) != "" {
			continue
		}
		m := metric{name: sweep.UnescapeCell(name), column: name}
		for _, g := range r.Groups {
			m.add(figure{g.Means[name], g.Measured[name], g.finished()})
		}
		if slices.ContainsFunc(m.figures, func(f figure) bool { return f.runs > 0 }) {
			all = append(all, m)
		}
		all = append(all, r.textMetrics(name)...)
	}
	return all
}

// textMetrics are the shares of a measure's commonest texts, and of its other texts together.
func (r *Report) textMetrics(name string) (all []metric) {
	const mostShown = 8
	totals := map[string]int{}
	for _, g := range r.Groups {
		for words, share := range g.Shares[name] {
			totals[words] += share.Runs
		}
	}
	texts := slices.SortedFunc(maps.Keys(totals), func(a, b string) int {
		return cmp.Or(cmp.Compare(totals[b], totals[a]), cmp.Compare(a, b))
	})
	shown := min(mostShown, len(texts))
	for _, words := range texts[:shown] {
		all = append(all, r.shareOf(name, []string{words}, fmt.Sprintf(`is "%s"`, words)))
	}
	if others := texts[shown:]; len(others) > 0 {
		all = append(all, r.shareOf(name, others, "is another text"))
	}
	return all
}

func (r *Report) shareOf(name string, texts []string, description string) metric {
	m := metric{name: sweep.UnescapeCell(name) + " " + description, column: name, rate: true}
	for _, g := range r.Groups {
		filled := g.column(name).filled()
		hits := 0
		for _, words := range texts {
			hits += g.Shares[name][words].Runs
		}
		m.add(figure{stats.Rate(hits, filled), filled, g.finished()})
	}
	return m
}

// constant spells the value that a column has in every run without an error. It is "" if there is no such value.
func (r *Report) constant(name string) (value string) {
	var first *column
	for _, g := range r.Groups {
		if g.finished() == 0 {
			continue
		}
		c := g.column(name)
		first = cmp.Or(first, c)
		switch {
		case c.least.count == g.finished() && c.least.value == first.least.value && first.Count > 0:
			value = stats.Number(c.least.value)
		case c.textCount == g.finished() && len(c.texts) == 1 && onlyText(c) == onlyText(first):
			value = `"` + onlyText(c) + `"`
		default:
			return ""
		}
	}
	return value
}

func onlyText(c *column) string { return strings.Join(slices.Collect(maps.Keys(c.texts)), "") }

// constants is the columns that every run agrees on, in a sentence, or "".
func (r *Report) constants() string {
	var parts []string
	for _, name := range r.names {
		if value := r.constant(name); value != "" {
			parts = append(parts, sweep.UnescapeCell(name)+" "+value)
		}
	}
	switch {
	case parts == nil:
		return ""
	case r.Errors > 0:
		return "The same in every run without an error: " + strings.Join(parts, ", ") + "."
	}
	return "The same in every run: " + strings.Join(parts, ", ") + "."
}
