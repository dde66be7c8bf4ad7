package engine

import "monsterm/engine/internal/state"

func (w *World) checkBreed(m *Monster, a Action) Reason {
	switch {
	case !m.race.Breeds || m == w.player:
		return because("its race does not breed")
	case m.state.HP < 2:
		return because("too weak to split")
	case w.MonsterCount() >= MaxMonsters:
		return because("there are too many monsters")
	}
	return w.canStep(m, a.by)
}

// breed shares the parent's hit points with a child, so that splitting alone gains nothing.
// The child has the parent's stats and traits, and the effects that have changed those stats, as they are now.
// Its race's other effects start afresh.
func (w *World) breed(m *Monster, a Action) {
	child := w.add(m.race, w.size.Step(m.Pos(), a.by))
	inherited := state.Extras{Overrides: m.extras().Overrides}
	for _, effect := range m.effects() {
		if effect.ChangedStats {
			inherited.Effects = append(inherited.Effects, effect)
		}
	}
	w.setExtras(child, inherited)
	child.state.HP = m.state.HP / 2
	m.state.HP -= child.state.HP
	w.emit(Event{Kind: EventBirth, Actor: m, Target: child, Pos: child.Pos()})
	w.addBirthEffects(child)
}
