package engine

import (
	"maps"

	"monsterm/engine/internal/base/grid"
)

// trail is where one race has been, by cell.
type trail struct {
	marks map[int]mark
	count int64 // of the marks ever left
}

type mark struct {
	fades  int   // the turn by which it is gone
	serial int64 // tells the newer of two in one turn
}

func (w *World) leaveScent(m *Monster) {
	if m.race.Scent == 0 {
		return
	}
	t := w.trails[m.race.Name]
	if t == nil {
		t = &trail{marks: map[int]mark{}}
		w.trails[m.race.Name] = t
	}
	t.count++
	t.marks[w.size.Index(m.pos)] = mark{w.turn + m.race.Scent, t.count}
}

// airOut drops faded marks now and then, which changes nothing but the memory used.
func (w *World) airOut() {
	const every = 64
	if w.turn%every != 0 {
		return
	}
	for _, t := range w.trails {
		maps.DeleteFunc(t.marks, func(_ int, k mark) bool { return k.fades <= w.turn })
	}
}

func (w *World) markAt(race string, p Point) mark {
	if t := w.trails[race]; t != nil && w.size.Contains(p) && t.marks[w.size.Index(p)].fades > w.turn {
		return t.marks[w.size.Index(p)]
	}
	return mark{}
}

// Scent is how many more turns the trail of that race will last at p. The fresher, the greater; 0 is none.
func (w *World) Scent(race string, p Point) int { return max(0, w.markAt(race, p).fades-w.turn) }

// Track is the legal step to the freshest scent of a race, if that is fresher than m's own cell.
func (w *World) Track(m *Monster, race string) (Action, Reason) {
	w.work += int64(len(grid.Directions))
	freshest, why := w.markAt(race, m.pos).serial, because("no fresher scent nearby")
	var best Action
	for _, by := range grid.Directions {
		if serial := w.markAt(race, m.pos.Add(by)).serial; serial <= freshest {
			continue
		} else if refusal := w.checkStep(m, by); !refusal.Refused() {
			best, freshest = Step(by.X, by.Y), serial
		} else {
			why = refusal
		}
	}
	if best.verb == verbNone {
		return best, why
	}
	return best, Reason{}
}
