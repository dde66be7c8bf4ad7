package tune

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/stats"
)

// notes are the sentences that say what a reader should know beside the answer.
func (r *runner) notes(s *search, a answer) []string {
	all := []string{r.turnNote(s, a), r.statusNote(s, a), r.cutOffNote(a), r.missingNote()}
	return slices.DeleteFunc(all, func(note string) bool { return note == "" })
}

func (r *runner) spanText(s span) string { return r.Vary.Value(s.low) + ".." + r.Vary.Value(s.high) }

// turnNote says where the curve turns, and where else it reaches the goal.
func (r *runner) turnNote(s *search, a answer) string {
	if len(s.stretches) == 1 {
		return ""
	}
	var turns, others []string
	for i, stretch := range s.stretches {
		if i > 0 {
			turns = append(turns, r.Vary.Value(stretch.low))
		}
		if stretch != s.stretch && s.miss(stretch) == 0 {
			others = append(others, r.spanText(stretch))
		}
	}
	note := fmt.Sprintf("The curve is not monotonic: it turns near %s.", strings.Join(turns, " and "))
	if a.status == Found {
		note += fmt.Sprintf(" This answer is for %s.", r.spanText(s.stretch))
	}
	if others != nil {
		note += fmt.Sprintf(" The goal is also reached within %s.", strings.Join(others, " and "))
	}
	return note
}

// statusNote says what to try if there is no answer, or if its interval has only one end.
func (r *runner) statusNote(s *search, a answer) string {
	const open = "The mean cannot be told from the goal anywhere from %s to the %s end, " +
		"so the goal may also be reached beyond it."
	switch {
	case a.status == Outside:
		return r.outsideNote(s)
	case a.status == Flat:
		return "Try a wider range, more --runs or another key."
	case a.openBelow:
		return fmt.Sprintf(open, r.Vary.Value(a.position), "lower")
	case a.openAbove:
		return fmt.Sprintf(open, r.Vary.Value(a.position), "upper")
	}
	return ""
}

func (r *runner) outsideNote(s *search) string {
	first, last := s.points[0], s.points[len(s.points)-1]
	if len(s.stretches) > 1 {
		nearest := s.nearest(s.points)
		return fmt.Sprintf("The mean comes nearest at %s, where it is %s. Try a narrower range round that.",
			r.Vary.Value(nearest.position), stats.Number(nearest.mean()))
	}
	switch {
	case max(rise(first, last), rise(last, first)) < suspectTurn:
		return "The mean is much the same at both ends. Try a wider range, or another key."
	case s.distance(last) < s.distance(first):
		return "The mean comes nearer toward the upper end, so try higher values."
	}
	return "The mean comes nearer toward the lower end, so try lower values."
}

// cutOffNote warns if the answer depends on the turns: some runs near it were still going, though others ended.
func (r *runner) cutOffNote(a answer) string {
	near, going, ended := 0, 0, false
	for _, o := range r.outcomes {
		ended = ended || o.status != running
		if a.status != Found || a.low <= o.position && o.position <= a.high {
			near++
			if o.status == running {
				going++
			}
		}
	}
	const leastPercent = 5
	percent := 100 * going / max(1, near)
	switch {
	case percent < leastPercent || !ended:
		return ""
	case r.Duel != nil:
		return fmt.Sprintf("%d%% of these duels were draws, which do not count as wins.", percent)
	case r.Turns != nil && !has(r.outcomes, stopped): // The turns are then a part of the question.
		return ""
	}
	return fmt.Sprintf("%d%% of these runs had not ended after %d turns, so more --turns may change the answer.",
		percent, r.turns)
}

func (r *runner) missingNote() string {
	missing := 0
	for _, o := range r.outcomes {
		if !o.measured {
			missing++
		}
	}
	if missing == 0 {
		return ""
	}
	const note = "%d of the runs had no value for %s, and are left out of the means. " +
		"To count them, measure it in every run."
	return fmt.Sprintf(note, missing, r.Goal.Name)
}
