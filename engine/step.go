package engine

import "cmp"

func (w *World) checkStep(m *Monster, a Action) Reason { return w.canStep(m, a.by) }

// canStep says why a monster cannot move by one cell in that direction.
func (a *area) canStep(m *Monster, by Point) Reason {
	if by != by.Sgn() {
		return because("a step is one cell")
	}
	if why := a.obstacle(m.race, m.Pos().Add(by)); why.Refused() {
		return why
	}
	return a.checkDiagonal(m.race, m.Pos(), by)
}

func (w *World) stepCost(m *Monster, a Action) int {
	return cmp.Or(w.terrainOf(w.size.Index(m.Pos().Add(a.by))).Cost, actionCost)
}

func (w *World) step(m *Monster, a Action) {
	w.leave(m)
	w.enter(m, m.Pos().Add(a.by))
}

// reportStep tells the hooks where the monster has stepped to, or what it has bumped into.
func (w *World) reportStep(m *Monster, a Action) {
	switch {
	case w.hooks.listener == nil && m.state.Extras == nil:
	case m.state.Refused:
		w.emit(Event{Kind: EventBump, Actor: m, Pos: m.Pos().Add(a.by)})
	default:
		w.emit(Event{Kind: EventStep, Actor: m, Pos: m.Pos()})
	}
}
