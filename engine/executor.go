package engine

// Check tells why m could not do a now, without doing it.
func (w *World) Check(m *Monster, a Action) Reason {
	if a.verb == verbStep {
		return w.checkStep(m, a.by)
	}
	return Reason{}
}

func (w *World) checkStep(m *Monster, by Point) Reason {
	if by != by.Sgn() {
		return because("a step is one cell")
	}
	if why := w.obstacle(m.race, m.pos.Add(by)); why.Refused() {
		return why
	}
	return w.direction(m.race, m.pos, by)
}

// execute is the only way in which a mind or the player changes the world.
func (w *World) execute(m *Monster, a Action) {
	m.last = Outcome{verb: max(a.verb, verbWait), why: w.Check(m, a)}
	if !m.last.OK() {
		w.tellRefusal(m)
		return
	}
	switch a.verb {
	case verbWait:
		m.last.why.text = a.note
	case verbStep:
		w.leave(m)
		w.enter(m, m.pos.Add(a.by))
	}
}

// tellRefusal lets the player know why a key did nothing.
func (w *World) tellRefusal(m *Monster) {
	if m != w.player {
		return
	}
	switch why := m.last.why; why.code {
	case blockedBy:
		w.Say("Ouch!")
	case offMap:
		w.Say("The map ends here.")
	case reservedBy:
		w.Say("The " + why.text + " is in the way.")
	default:
		w.Say(sentence(why.Error()))
	}
}
