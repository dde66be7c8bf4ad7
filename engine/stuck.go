package engine

import "monsterm/engine/internal/state"

// How many actions in a row make a rut. A wanderer turns back so often only by a rare chance.
const (
	stuckAfter  = 5
	ditherAfter = 8
)

// rut notices a monster that gets nowhere. It is only looked at, so it is in no hash.
type rut = state.Rut

// Rut is "stuck" for a monster that has long been trying to move and cannot,
// "back and forth" for one that keeps undoing its last step, and otherwise "".
func (m *Monster) Rut() string {
	switch {
	case m.rut.Stuck >= stuckAfter:
		return "stuck"
	case m.rut.Dither >= ditherAfter:
		return "back and forth"
	}
	return ""
}

// noteRut comes before an action is carried out. To be held up by a foe is to have arrived.
func (w *World) noteRut(m *Monster, a *Action) {
	old, balked := m.rut, m.balked && a.verb <= verbWait || a.course.queue != 0
	if m.rut = (rut{}); a.verb == verbStep && m.last.OK() {
		if m.rut.Heading = int8(3*a.by.X + a.by.Y); m.rut.Heading == -old.Heading {
			m.rut.Dither = min(old.Dither+1, ditherAfter)
		}
		return
	} else if a.verb == verbStep {
		other := w.MonsterAt(m.pos.Add(a.by))
		balked = other == nil || !m.IsFoe(other)
	}
	if balked {
		m.rut.Stuck = min(old.Stuck+1, stuckAfter)
	}
}
