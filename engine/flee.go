package engine

import "monsterm/engine/internal/base/grid"

// Flee is a step toward real safety from a threat: a far refuge, even past the
// threat, is better than the nearest corner, and so is ground that it cannot cross.
func (w *World) Flee(m *Monster, threat Point) (Action, Reason) {
	a, why := w.flee(m, threat)
	return w.unlessJammed(m, a, why)
}

func (w *World) flee(m *Monster, threat Point) (Action, Reason) {
	switch {
	case !w.size.Contains(threat):
		return Action{}, offMap()
	case w.size.Distance(m.Pos(), threat) >= grid.FleeRadius:
		return Action{}, because("far enough already")
	}
	hunter := m.race
	if other := w.occupant(threat, m); other != nil {
		hunter = other.race
	}
	fleeMap := w.pathfinderOf(m.race).FleeMap(threat, w.pathfinderOf(hunter))
	w.work += int64(fleeMap.Work())
	if blockedAt := int64(m.state.Detour); blockedAt < 0 && fleeMap.Height(m.Pos()) >= blockedAt {
		if a, ok := w.detour(m, fleeMap.Height, blockedAt); ok {
			return a, Reason{}
		}
	}
	if by, ok := fleeMap.Downhill(m.Pos(), w.vacant); ok {
		return Step(by.X, by.Y), Reason{}
	}
	by, ok := fleeMap.Downhill(m.Pos(), anywhere)
	if !ok {
		return Action{}, because("nowhere is safer")
	}
	if a, ok := w.detour(m, fleeMap.Height, fleeMap.Height(m.Pos())); ok {
		return a, Reason{}
	}
	return Action{}, w.obstacle(m.race, w.size.Step(m.Pos(), by))
}
