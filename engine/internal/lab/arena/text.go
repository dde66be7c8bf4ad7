package arena

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/stats"
)

func (s *Side) rate() stats.Estimate { return stats.Estimate{Mean: s.Rate, Low: s.Low, High: s.High} }

// label tells the sides of a mirror match apart.
func (r *Result) label(side int) string {
	if len(r.Sides) == 2 && r.Sides[0].Name == r.Sides[1].Name {
		return fmt.Sprintf("%s (side %d)", r.Sides[side].Name, side+1)
	}
	return r.Sides[side].Name
}

// String is the result for people. A ranking comes last, so that it stays on the screen.
func (r *Result) String() string {
	var errors []string
	for _, s := range r.Sides {
		if s.Errors > 0 {
			const form = "%s lost %s by errors. The first:\n%s\n"
			errors = append(errors, text.Safe(fmt.Sprintf(form, s.Name, text.Count(s.Errors, "duel"), s.Error)))
		}
	}
	if r.Pairs != nil {
		return strings.Join(append(errors, r.rankingText()), "\n")
	}
	return strings.Join(append([]string{r.duelText()}, errors...), "\n")
}

func (r *Result) duelText() string {
	return text.Table(func(table *strings.Builder) {
		const heading = "%s, of %v turns. In brackets, 95%% intervals.\n\n"
		fmt.Fprintf(table, heading, text.Count(r.Runs, "duel"), r.Turns.AtLeast(0))
		fmt.Fprint(table, "\twins\t\t\tleft after a win\n")
		for i, s := range r.Sides {
			fmt.Fprintf(table, "%s\t%d\t%s\t%s\t", r.label(i), s.Wins, s.rate().Percent(), s.rate().Bar(0, 1))
			if s.Wins > 0 {
				fmt.Fprintf(table, "%.1f, with %.1f hp", s.Survivors, s.HP)
			}
			fmt.Fprintln(table)
		}
		drawn := stats.Rate(r.Draws, r.Runs)
		fmt.Fprintf(table, "draws\t%d\t%s\t%s\t%s\n\n", r.Draws, drawn.Percent(), drawn.Bar(0, 1), r.drawCause())
		for i, s := range r.Sides {
			if s.Command != "" {
				fmt.Fprintf(table, "A typical win for %s:\n  %s\n", r.label(i), s.Command)
			}
		}
		if r.Draw != "" {
			fmt.Fprintf(table, "A draw:\n  %s\n", r.Draw)
		}
	})
}

func (r *Result) drawCause() string {
	if r.ThirdTeamWins > 0 {
		return fmt.Sprintf("%d won by a third team", r.ThirdTeamWins)
	}
	return fmt.Sprintf("at turn %d", r.turnLimit)
}

func (r *Result) ranked() []*Side {
	return slices.SortedStableFunc(slices.Values(r.Sides), func(a, b *Side) int { return a.Rank - b.Rank })
}

// share is that of the points that the side could have had.
func (s *Side) share() stats.Estimate { return stats.Share(s.Points, s.Wins+s.Draws+s.Losses) }

func (r *Result) about() string {
	const form = "%s, %d for each pair. A win is 1 point, and a draw a half. In brackets, 95%% intervals."
	return fmt.Sprintf(form, text.Count(r.Runs, "duel"), r.Pairs[0].Runs)
}

func (r *Result) rankingText() string {
	return text.Table(func(table *strings.Builder) {
		fmt.Fprint(table, r.about(), "\n\n")
		fmt.Fprintln(table, "\t\twon\tdrawn\tlost\tpoints\tof those possible\t")
		for _, s := range r.ranked() {
			fmt.Fprintf(table, "%d\t%s\t%d\t%d\t%d\t", s.Rank, s.Name, s.Wins, s.Draws, s.Losses)
			fmt.Fprintf(table, "%.1f\t%s\t%s\n", s.Points, s.share().Percent(), s.share().Bar(0, 1))
		}
	})
}

// Pairings has a line for each pair of a round robin.
func (r *Result) Pairings() string {
	return text.Table(func(table *strings.Builder) {
		for _, p := range r.Pairs {
			a, b := p.Sides[0], p.Sides[1]
			fmt.Fprintf(table, "%s vs %s\t%d to %d\n", a.Name, b.Name, a.Wins, b.Wins)
		}
		fmt.Fprint(table, "\nName two of them alone for the commands that show their duels.\n\n")
	})
}

// Compare is the results for several settings, a line each.
func Compare(results []*Result) string {
	return text.Table(func(table *strings.Builder) {
		fmt.Fprintf(table, "The wins in %s each. In brackets, 95%% intervals.\n\n", text.Count(results[0].Runs, "duel"))
		for i := range results[0].Sides {
			fmt.Fprintf(table, "\t%s", results[0].label(i))
		}
		fmt.Fprintln(table, "\tdraws")
		for _, r := range results {
			fmt.Fprint(table, strings.Join(r.Set, " "))
			for _, s := range r.Sides {
				fmt.Fprintf(table, "\t%s", s.rate().Percent())
				if s.Errors > 0 {
					fmt.Fprint(table, ", with errors")
				}
			}
			fmt.Fprintf(table, "\t%d\n", r.Draws)
		}
	})
}
