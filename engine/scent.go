package engine

import (
	"maps"

	"monsterm/engine/internal/base/grid"
)

// trail is where one race has been.
type trail struct {
	marks map[int]scentMark // by cell
	count int64             // of the marks ever left
}

type scentMark struct {
	fades  int   // the turn by which it is gone
	serial int64 // tells the newer of two in one turn
}

func (a *area) leaveScent(m *Monster, turn int) {
	if m.race.Scent == 0 {
		return
	}
	t := a.trails[m.race.Name]
	if t == nil {
		t = &trail{marks: map[int]scentMark{}}
		a.trails[m.race.Name] = t
	}
	t.count++
	t.marks[a.size.Index(m.Pos())] = scentMark{fades: turn + m.race.Scent, serial: t.count}
}

// dropFadedScent forgets faded marks now and then, which changes nothing but the memory used.
func (a *area) dropFadedScent(turn int) {
	const every = 64
	if turn%every != 0 {
		return
	}
	for _, t := range a.trails {
		maps.DeleteFunc(t.marks, func(_ int, mark scentMark) bool { return mark.fades <= turn })
	}
}

// scentAt is the zero mark where there is none, or it has faded.
func (w *World) scentAt(race string, p Point) scentMark {
	if t := w.trails[race]; t != nil && w.size.Contains(p) {
		if mark := t.marks[w.size.Index(p)]; mark.fades > w.run.Turn {
			return mark
		}
	}
	return scentMark{}
}

// Scent is how many more turns the trail of that race will last at p. The fresher, the greater; 0 is none.
func (w *World) Scent(race string, p Point) int { return max(0, w.scentAt(race, p).fades-w.run.Turn) }

// Track is the legal step to the freshest scent of a race, if that is fresher than m's own cell.
func (w *World) Track(m *Monster, race string) (Action, Reason) {
	w.work += int64(len(grid.Directions))
	freshest := w.scentAt(race, m.Pos()).serial
	why := because("no fresher scent nearby")
	var best Action
	for _, by := range grid.Directions {
		serial := w.scentAt(race, w.size.Step(m.Pos(), by)).serial
		if serial <= freshest {
			continue
		}
		if refusal := w.checkStep(m, Step(by.X, by.Y)); refusal.Refused() {
			why = refusal
		} else {
			best = Step(by.X, by.Y)
			freshest = serial
		}
	}
	if best.verb == verbNone {
		return best, why
	}
	return best, Reason{}
}
