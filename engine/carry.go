package engine

import (
	"iter"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/state"
)

// Inventory yields what the monster carries, oldest first.
func (m *Monster) Inventory() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		it := m.carrying
		for it != nil && yield(it) {
			it = it.below
		}
	}
}

// roomToCarry says why the monster cannot carry one more item.
func (m *Monster) roomToCarry() Reason {
	count := 0
	for range m.Inventory() {
		count++
	}
	switch {
	case count < m.race.capacity():
		return Reason{}
	case count == 1:
		return reasonNaming(state.AlreadyCarrying, m.carrying.Name())
	}
	return reasonNaming(state.AlreadyCarrying, text.Count(count, "item"))
}

func (w *World) checkPickUp(m *Monster, a Action) Reason {
	_, why := w.itemToPickUp(m, a.target)
	return why
}

// itemToPickUp returns the item that would be taken, or else why there is none.
func (w *World) itemToPickUp(m *Monster, id int) (*Item, Reason) {
	it := w.TopItem(m.Pos())
	if id != 0 {
		it = w.Item(id)
	}
	switch {
	case id == m.ID():
		return nil, because("nobody can pick themselves up")
	case it == nil && w.Monster(id) != nil:
		return nil, because("only an item can be picked up")
	case m.roomToCarry().Refused():
		return nil, m.roomToCarry()
	case it == nil && id == 0:
		return nil, because("there is nothing here to pick up")
	case it == nil:
		return nil, because("it is gone")
	case it.holder == m:
		return nil, reasonNaming(state.AlreadyCarrying, it.Name())
	case it.holder != nil && m.race.Steals:
		return it, w.touch(m, it.holder.Pos())
	}
	return it, w.underfoot(m, it)
}

// underfoot says why an item is not lying in m's own cell.
func (a *area) underfoot(m *Monster, it *Item) Reason {
	switch {
	case it.holder != nil:
		return reasonAbout(state.CarriedBy, it.holder)
	case it.Pos() != m.Pos():
		return cellsAway(a.size.Distance(m.Pos(), it.Pos()))
	}
	return Reason{}
}

// touch says why m cannot reach p with its hands: p must be its own cell, or one that a step could go to.
func (a *area) touch(m *Monster, p Point) Reason {
	if distance := a.size.Distance(m.Pos(), p); distance > 1 {
		return cellsAway(distance)
	}
	return a.checkDiagonal(m.race, m.Pos(), a.size.Offset(m.Pos(), p))
}

func (w *World) pickUp(m *Monster, a Action) {
	it, _ := w.itemToPickUp(m, a.target)
	w.emit(Event{Kind: EventPickUp, Actor: m, Target: it.holder, Item: it, Pos: it.Pos()})
	w.lift(it)
	m.hold(it)
}

// hold puts an item that is nowhere last in a monster's inventory.
func (m *Monster) hold(it *Item) {
	slot := &m.carrying
	for *slot != nil {
		slot = &(*slot).below
	}
	*slot = it
	it.holder = m
}

func (w *World) checkDrop(m *Monster, a Action) Reason {
	switch it := w.itemToDrop(m, a); {
	case m.carrying == nil:
		return because("there is nothing to drop")
	case it == nil || it.holder != m:
		return because("that is not in the inventory")
	case w.full(m.Pos()):
		return reasonNaming(state.NoRoomFor, it.Name())
	}
	return Reason{}
}

func (w *World) itemToDrop(m *Monster, a Action) *Item {
	if a.target == 0 {
		return m.carrying
	}
	return w.Item(a.target)
}

func (w *World) drop(m *Monster, a Action) { w.putDown(m, w.itemToDrop(m, a)) }

// putDown asks for no room, because the dead drop what they carry even in a full cell.
func (w *World) putDown(m *Monster, it *Item) {
	w.lift(it)
	w.lay(it, m.Pos())
	w.emit(Event{Kind: EventDrop, Actor: m, Item: it, Pos: m.Pos()})
}

func (w *World) checkEat(m *Monster, a Action) Reason {
	_, why := w.itemToEat(m, a.target)
	return why
}

// itemToEat returns the item that would be eaten, or else why there is none.
func (w *World) itemToEat(m *Monster, id int) (*Item, Reason) {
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
		return nil, reasonNaming(state.NotFood, it.Name())
	case it.holder == m:
		return it, Reason{}
	}
	return it, w.underfoot(m, it)
}

// foodAtHand is the first food in m's cell, or else in its inventory, or else whatever it carries first.
func (a *area) foodAtHand(m *Monster) *Item {
	for it := range a.ItemsAt(m.Pos()) {
		if it.kind.Food > 0 {
			return it
		}
	}
	for it := range m.Inventory() {
		if it.kind.Food > 0 {
			return it
		}
	}
	return m.carrying
}

func (w *World) eat(m *Monster, a Action) {
	it, _ := w.itemToEat(m, a.target)
	healed := m.gain(it.kind.Food)
	w.discard(it)
	w.emit(Event{Kind: EventEat, Actor: m, Item: it, Pos: m.Pos(), Amount: healed})
}
