package engine

// checkPickUp also returns the item that would be taken.
func (w *World) checkPickUp(m *Monster, id int) (*Item, Reason) {
	it := w.TopItem(m.pos)
	if id != 0 {
		it = w.Item(id)
	}
	switch {
	case id == m.id:
		return nil, because("nobody can pick themselves up")
	case it == nil && w.Monster(id) != nil:
		return nil, because("only an item can be picked up")
	case m.carrying != nil:
		return nil, Reason{code: alreadyCarrying, text: m.carrying.kind.Name}
	case it == nil && id == 0:
		return nil, because("there is nothing here to pick up")
	case it == nil:
		return nil, because("it is gone")
	case it.holder != nil && m.race.Steals:
		return it, w.touch(m, it.holder.pos)
	}
	return it, w.underfoot(m, it)
}

// underfoot says why an item is not lying in m's own cell.
func (w *World) underfoot(m *Monster, it *Item) Reason {
	switch {
	case it.holder != nil:
		return reasonAbout(carriedBy, it.holder)
	case it.pos != m.pos:
		return cellsAway(m.pos.Distance(it.pos))
	}
	return Reason{}
}

// touch says why m cannot reach p with its hands: p must be its own cell, or one that a step could go to.
func (w *World) touch(m *Monster, p Point) Reason {
	if distance := m.pos.Distance(p); distance > 1 {
		return cellsAway(distance)
	}
	return w.direction(m.race, m.pos, p.Sub(m.pos))
}

func (w *World) pickUp(m *Monster, id int) {
	it, _ := w.checkPickUp(m, id)
	w.emit(Event{Kind: EventPickUp, Actor: m, Target: it.holder, Item: it, Pos: it.Pos()})
	w.lift(it)
	m.carrying, it.holder = it, m
}

func (w *World) checkDrop(m *Monster) Reason {
	switch {
	case m.carrying == nil:
		return because("there is nothing to drop")
	case w.full(m.pos):
		return Reason{code: noRoomFor, text: m.carrying.kind.Name}
	}
	return Reason{}
}

// drop asks for no room, because the dead drop what they carry even in a full cell.
func (w *World) drop(m *Monster) {
	it := m.carrying
	w.lift(it)
	w.lay(it, m.pos)
	w.emit(Event{Kind: EventDrop, Actor: m, Item: it, Pos: m.pos})
}

// checkEat also returns the item that would be eaten.
func (w *World) checkEat(m *Monster, id int) (*Item, Reason) {
	it := w.Item(id)
	if id == 0 {
		it = w.foodAtHand(m)
	}
	switch {
	case it == nil && id == 0:
		return nil, because("there is nothing here to eat")
	case it == nil && w.Monster(id) != nil:
		return nil, because("only an item can be eaten")
	case it == nil:
		return nil, because("it is gone")
	case it.kind.Food == 0:
		return nil, Reason{code: notFood, text: it.kind.Name}
	case it.holder == m:
		return it, Reason{}
	}
	return it, w.underfoot(m, it)
}

// foodAtHand is the first food in m's cell, or else what it carries.
func (w *World) foodAtHand(m *Monster) *Item {
	for it := range w.ItemsAt(m.pos) {
		if it.kind.Food > 0 {
			return it
		}
	}
	return m.carrying
}

func (w *World) eat(m *Monster, id int) {
	it, _ := w.checkEat(m, id)
	healed := m.gain(it.kind.Food)
	w.discard(it)
	w.emit(Event{Kind: EventEat, Actor: m, Item: it, Pos: m.pos, Amount: healed})
}
