package engine

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// checkStep allows a step that moves the monster, and one that opens a door.
func (w *World) checkStep(m *Monster, a Action) Reason {
	if w.facesDoor(m, a.by) {
		return w.canOpen(m, a.by)
	}
	return w.canStep(m, a.by)
}

// canStep says why a monster cannot move by one cell in that direction.
func (a *area) canStep(m *Monster, by Point) Reason {
	if by != by.Sgn() {
		return because("a step is one cell")
	}
	to := a.size.Step(m.Pos(), by)
	if to == m.Pos() {
		return because("that way leads round to the same cell")
	}
	if why := a.obstacle(m.race, to); why.Refused() {
		return why
	}
	return a.checkDiagonal(m.race, m.Pos(), by)
}

func (w *World) stepCost(m *Monster, a Action) int {
	if w.facesDoor(m, a.by) {
		return actionCost
	}
	return w.terrainOf(w.size.Index(w.size.Step(m.Pos(), a.by))).cost()
}

func (w *World) step(m *Monster, a Action) {
	if w.facesDoor(m, a.by) {
		w.openDoor(m, w.size.Step(m.Pos(), a.by))
		return
	}
	w.stepTo(m, w.size.Step(m.Pos(), a.by))
}

func (w *World) stepTo(m *Monster, to Point) {
	w.leave(m)
	w.enter(m, to)
	if w.mayBeHeard(m) {
		w.emit(Event{Kind: EventStep, Actor: m, Pos: to})
	}
}

// stepUnhindered is a short way through execute for the commonest action: a monster's step onto free and ordinary
// ground, which nobody watches. For any other step it does nothing, and reports false.
func (w *World) stepUnhindered(m *Monster, a *Action) bool {
	to := m.Pos().Add(a.by)
	isPlain := w.watcher == nil && !w.narrates && w.failure == nil && m != w.player && m.race.Scent == 0
	isAllowed := uint(a.by.X+1) <= 2 && uint(a.by.Y+1) <= 2 && (w.moves() == Moves8 || !grid.Diagonal(a.by))
	if !isPlain || !isAllowed || !w.size.Contains(to) || to == m.Pos() {
		return false
	}
	cell := w.size.Index(to)
	if t := w.terrainOf(cell); w.reserved.has(cell) || t.Blocks != BlocksNobody || t.cost() != actionCost {
		return false
	}
	m.state.Last = actionTypes[verbStep].name
	m.state.Reason = state.Reason{}
	m.state.Refused = false
	m.state.Route = a.route
	m.noteStep(a.by)
	w.stepTo(m, to)
	return true
}

// reportBump tells the hooks of a step that was refused.
func (w *World) reportBump(m *Monster, a Action) {
	if m.state.Refused && w.mayBeHeard(m) {
		w.emit(Event{Kind: EventBump, Actor: m, Pos: w.size.Step(m.Pos(), a.by)})
	}
}

// mayBeHeard is false when no hook could want a monster's steps, which saves making an event of each.
func (w *World) mayBeHeard(m *Monster) bool { return w.hooks.listener != nil || m.state.Extras != nil }
