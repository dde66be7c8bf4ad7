package engine

// Check tells why m could not do a now, without doing it.
func (w *World) Check(m *Monster, a Action) Reason { return w.check(m, &a) }

func (w *World) check(m *Monster, a *Action) (why Reason) {
	switch a.verb {
	case verbStep:
		why = w.checkStep(m, a.by)
	case verbAttack:
		why = w.checkAttack(m, *a)
	case verbPickUp:
		_, why = w.checkPickUp(m, a.target)
	case verbDrop:
		why = w.checkDrop(m)
	case verbEat:
		_, why = w.checkEat(m, a.target)
	case verbBreed:
		why = w.checkBreed(m, a.by)
	}
	return why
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
func (w *World) execute(m *Monster, a *Action) {
	m.last.why, m.last.verb, m.course = w.check(m, a), max(a.verb, verbWait), a.course
	if m != w.player || m.race.Mind != nil {
		w.noteRut(m, a)
	}
	if w.watcher != nil {
		w.watcher(Event{Kind: EventAction, Actor: m, Action: *a, Pos: m.pos, Text: m.last.Reason()})
	}
	if m.last.OK() {
		w.carryOut(m, a)
	} else {
		w.tellRefusal(m)
	}
	if a.verb == verbStep && w.hooks.listener != nil {
		w.queueStep(m, a.by)
	}
	if m.race.Scent > 0 {
		w.leaveScent(m)
	}
}

func (w *World) queueStep(m *Monster, by Point) {
	if m.last.OK() {
		w.queue(Event{Kind: EventStep, Actor: m, Pos: m.pos})
	} else {
		w.queue(Event{Kind: EventBump, Actor: m, Pos: m.pos.Add(by)})
	}
}

func (w *World) carryOut(m *Monster, a *Action) {
	switch a.verb {
	case verbWait:
		m.last.why.text = a.note
	case verbStep:
		w.leave(m)
		w.enter(m, m.pos.Add(a.by))
	case verbAttack:
		w.attack(m, *a)
	case verbPickUp:
		w.pickUp(m, a.target)
	case verbDrop:
		w.drop(m)
	case verbEat:
		w.eat(m, a.target)
	case verbBreed:
		w.breed(m, a.by)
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
		w.Say(sentence(why.String()))
	}
}
