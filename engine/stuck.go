package engine

import "monsterm/engine/internal/state"

// How many actions in a row get a monster flagged. A wanderer turns back so often only by a rare chance.
const (
	stuckAfter        = 5
	backAndForthAfter = 8
)

// Rut is "stuck" for a monster that has long been trying to move and cannot,
// "back and forth" for one that keeps undoing its last step, and otherwise "".
func (m *Monster) Rut() string {
	switch {
	case m.state.Stuck.Blocked >= stuckAfter:
		return "stuck"
	case m.state.Stuck.Reversals >= backAndForthAfter:
		return "back and forth"
	}
	return ""
}

// updateStuck counts an action that has been checked, and is not carried out yet.
func (w *World) updateStuck(m *Monster, a *Action) {
	switch {
	case a.verb == verbStep && !m.state.Refused:
		m.noteStep(a.by)
	case w.wasBlocked(m, a):
		m.state.Stuck = state.StuckState{Blocked: min(m.state.Stuck.Blocked+1, stuckAfter)}
	default:
		m.state.Stuck = state.StuckState{}
	}
}

// noteStep is updateStuck for a step that is allowed.
func (m *Monster) noteStep(by Point) {
	old, now := m.state.Stuck, state.StuckState{Heading: int8(3*by.X + by.Y)}
	if now.Heading == -old.Heading {
		now.Reversals = min(old.Reversals+1, backAndForthAfter)
	}
	m.state.Stuck = now
	m.heading = now.Heading
}

// wasBlocked reports whether a monster that is not moving had tried to.
// A monster that a foe blocks is not counted as stuck.
func (w *World) wasBlocked(m *Monster, a *Action) bool {
	if a.verb == verbStep {
		other := w.MonsterAt(w.size.Step(m.Pos(), a.by))
		return other == nil || w.Relation(m, other) != Foe
	}
	return m.tacticBlocked && a.waits() || a.route.Queue != 0
}
