package engine

func (w *World) checkBreed(m *Monster, by Point) Reason {
	switch {
	case !m.race.Breeds || m == w.player:
		return because("its race does not breed")
	case m.hp < 2:
		return because("too weak to split")
	case w.MonsterCount() >= MaxMonsters:
		return because("there are too many monsters")
	}
	return w.checkStep(m, by)
}

// breed shares the parent's hit points with a child, so that splitting alone gains nothing.
func (w *World) breed(m *Monster, by Point) {
	child := w.add(m.race, m.pos.Add(by))
	child.hp = m.hp / 2
	m.hp -= child.hp
	w.emit(Event{Kind: EventBirth, Actor: m, Target: child, Pos: child.pos})
}
