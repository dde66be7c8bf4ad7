package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/stats"
)

func (r *Report) heading() string {
	return fmt.Sprintf("%s of %s", text.Count(r.Runs, "run"), cmp.Or(r.File, "a map"))
}

// String is the summary for a terminal.
func (r *Report) String() string {
	return text.Table(func(out *strings.Builder) {
		fmt.Fprintf(out, "%s. In brackets, 95%% intervals.\n", r.heading())
		for _, m := range r.metrics() {
			r.writeMetric(out, r.aboveFloor(m))
		}
		if constants := r.constants(); constants != "" {
			fmt.Fprintf(out, "\n%s\n", strings.Join(text.Wrap(constants, 80), "\n"))
		}
		races, peaks := r.races()
		for _, race := range races {
			fmt.Fprintf(out, "\n%s over time, up to %.4g\n", race, peaks[race])
			for _, g := range r.Groups {
				if counts := g.populations[race]; counts != nil {
					fmt.Fprintf(out, "  %s\t%s\n", g.label(), stats.Sparkline(counts, peaks[race], 40))
				}
			}
		}
		if len(r.Odd) > 0 {
			fmt.Fprintln(out, "\nOdd seeds")
		}
		for _, o := range r.Odd {
			fmt.Fprintf(out, "  %d: %s\n    %s\n", o.Seed, o.What, o.Command)
		}
		for _, words := range slices.Concat(r.Remarks, r.Missing) {
			fmt.Fprintf(out, "\nNote: %s.\n", words)
		}
	})
}

// aboveFloor stops a mean's intervals at 0 if no run has a negative value.
func (r *Report) aboveFloor(m metric) metric {
	if m.rate {
		return m
	}
	floor := r.possible(m.column).low
	m.low = max(m.low, floor)
	return m.within(span{floor, allNumbers.high})
}

func (r *Report) writeMetric(out *strings.Builder, m metric) {
	if len(r.Keys) > 0 {
		fmt.Fprintf(out, "\n%s\n", m.name)
	} else if !strings.Contains(out.String(), "\t") {
		fmt.Fprintln(out)
	}
	for i, f := range m.figures {
		bar := ""
		if f.runs > 0 && (m.rate || len(r.Keys) > 0) {
			bar = f.Bar(m.low, m.high)
		}
		if len(r.Keys) > 0 {
			fmt.Fprintf(out, "  %s\t%s\t%s\n", r.Groups[i].label(), m.format(f), bar)
		} else {
			fmt.Fprintf(out, "%s\t%s\t%s\n", m.name, strings.TrimSpace(m.format(f)), bar)
		}
	}
}
