package tune

import (
	"fmt"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/stats"
)

// String shows the curve, and then the answer with its notes and its commands.
func (r *Result) String() string {
	const width = 100
	lines := []string{
		fmt.Sprintf("%d runs, of up to %s. In brackets, 95%% intervals.", r.Runs, text.Count(r.Turns, "turn")),
		"",
		r.table(),
		r.headline(),
	}
	for _, note := range r.Notes {
		lines = append(lines, text.Wrap(note, width)...)
	}
	if r.Command != "" {
		lines = append(lines, "", "To see the result:", "  "+r.Command)
	}
	if r.Play != "" {
		lines = append(lines, "  "+r.Play)
	}
	return strings.Join(lines, "\n")
}

func plain(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

func (r *Result) headline() string {
	name, goal := r.Goal.Name, stats.Number(r.Goal.Value)
	switch r.Status {
	case Outside:
		return fmt.Sprintf("The goal lies outside the range: the mean of %s does not reach %s.", name, goal)
	case Flat:
		return fmt.Sprintf("No value can be chosen: the mean of %s stays too near to %s over the range.", name, goal)
	}
	return fmt.Sprintf("%s reaches %s at %s=%s (%s to %s).",
		name, goal, r.Key, plain(*r.Value), plain(*r.Low), plain(*r.High))
}

func (r *Result) table() string {
	bottom, top := 0.0, r.Goal.Value
	if r.isRate {
		top = 1
	}
	for _, m := range r.Curve {
		bottom, top = min(bottom, m.Mean), max(top, m.High)
	}
	return text.Table(func(out *strings.Builder) {
		fmt.Fprintf(out, "%s\truns\t%s\n", r.Key, r.Goal.Name)
		for _, m := range r.Curve {
			mean := m.Estimate.String()
			if r.isRate {
				mean = m.Percent()
			}
			fmt.Fprintf(out, "%s\t%d\t%s\t%s\n", plain(m.Value), m.Runs, mean, m.Bar(bottom, top))
		}
	})
}
