package engine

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
	w.leave(m)
	w.enter(m, w.size.Step(m.Pos(), a.by))
	if w.mayBeHeard(m) {
		w.emit(Event{Kind: EventStep, Actor: m, Pos: m.Pos()})
	}
}

// reportBump tells the hooks of a step that was refused.
func (w *World) reportBump(m *Monster, a Action) {
	if m.state.Refused && w.mayBeHeard(m) {
		w.emit(Event{Kind: EventBump, Actor: m, Pos: w.size.Step(m.Pos(), a.by)})
	}
}

// mayBeHeard is false when no hook could want a monster's steps, which saves making an event of each.
func (w *World) mayBeHeard(m *Monster) bool { return w.hooks.listener != nil || m.state.Extras != nil }
