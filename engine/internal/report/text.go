package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/stats"
	"monsterm/engine/internal/text"
)

func (r *Report) heading() string {
	return fmt.Sprintf("%s of %s", text.Count(r.Runs, "run"), cmp.Or(r.File, "a map"))
}

// constants is the metrics that every run agrees on, in a sentence, or "".
func (r *Report) constants() string {
	var parts []string
	for _, m := range r.allMetrics() {
		if m.constant {
			parts = append(parts, m.name+" "+cmp.Or(m.values...).String())
		}
	}
	if parts == nil {
		return ""
	}
	return "The same in every run: " + strings.Join(parts, ", ") + "."
}

// String is the summary for a terminal.
func (r *Report) String() string {
	return text.Table(func(out *strings.Builder) {
		fmt.Fprintf(out, "%s. In brackets, 95%% intervals.\n", r.heading())
		for _, m := range r.allMetrics() {
			if !m.constant {
				r.writeMetric(out, m)
			}
		}
		if constants := r.constants(); constants != "" {
			fmt.Fprintf(out, "\n%s\n", strings.Join(text.Wrap(constants, 80), "\n"))
		}
		races, peaks := r.races()
		for _, race := range races {
			fmt.Fprintf(out, "\n%s over time, up to %.4g\n", race, peaks[race])
			for _, g := range r.Groups {
				if counts := g.populations[race]; counts != nil {
					fmt.Fprintf(out, "  %s\t%s\n", g.label(), stats.Spark(counts, peaks[race], 40))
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

func (r *Report) writeMetric(out *strings.Builder, m metric) {
	if len(r.Keys) > 0 {
		fmt.Fprintf(out, "\n%s\n", m.name)
	} else if !strings.Contains(out.String(), "\t") {
		fmt.Fprintln(out)
	}
	for i, e := range m.values {
		if label := r.Groups[i].label(); e != nil && label != "" {
			fmt.Fprintf(out, "  %s\t%s\t%s\n", label, m.spell(*e), e.Bar(m.low, m.high))
		} else if e != nil && m.rate {
			fmt.Fprintf(out, "%s\t%s\t%s\n", m.name, strings.TrimSpace(m.spell(*e)), e.Bar(0, 1))
		} else if e != nil {
			fmt.Fprintf(out, "%s\t%s\t\n", m.name, e)
		}
	}
}
