package engine

import (
	"iter"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// Moves is the rule for diagonal steps.
type Moves = grid.Moves

// The three rules. String gives their names in a map file: "8", "4" and "8-no-corners".
const (
	Moves8          = grid.Moves8
	Moves4          = grid.Moves4
	Moves8NoCorners = grid.Moves8NoCorners // a diagonal needs both side cells passable
)

// CanMove reports whether p is on the map, with terrain that the race can cross.
func (a *area) CanMove(race *Race, p Point) bool {
	t := a.TerrainAt(p)
	return t != nil && !t.stops(race)
}

// Reserved reports whether the player or a solid monster stands at p.
func (a *area) Reserved(p Point) bool { return a.size.Contains(p) && a.reserved.has(a.size.Index(p)) }

// obstacle is the two checks that every move must pass, and says which failed.
func (a *area) obstacle(race *Race, p Point) Reason {
	switch {
	case a.Reserved(p):
		return reasonAbout(state.ReservedBy, a.occupants[a.size.Index(p)])
	case a.CanMove(race, p):
		return Reason{}
	case !a.size.Contains(p):
		return offMap()
	}
	return reasonNaming(state.BlockedBy, a.TerrainAt(p).Name)
}

// checkDiagonal checks a move to a neighbouring cell against the map's rule for diagonals.
func (a *area) checkDiagonal(race *Race, from, by Point) Reason {
	if a.moves() == Moves8 {
		return Reason{}
	}
	switch {
	case a.size.Allows(a.moves(), from, by, func(p Point) bool { return a.CanMove(race, p) }):
		return Reason{}
	case a.moves() == Moves4:
		return because("no diagonal moves on this map")
	}
	return because("no cutting corners on this map")
}

// MonsterAt returns who stands at p: the solid one, or else the oldest, or nil.
func (a *area) MonsterAt(p Point) *Monster { return a.occupant(p, nil) }

func (a *area) occupant(p Point, except *Monster) *Monster {
	var oldest *Monster
	for m := range a.MonstersAt(p) {
		if m == except {
			continue
		}
		if m.solid {
			return m
		}
		if oldest == nil || m.ID() < oldest.ID() {
			oldest = m
		}
	}
	return oldest
}

// MonstersAt yields everyone at p, the player included. Nothing should depend on the order.
func (a *area) MonstersAt(p Point) iter.Seq[*Monster] {
	return func(yield func(*Monster) bool) {
		if !a.size.Contains(p) {
			return
		}
		for m := a.firstAt(a.size.Index(p)); m != nil && yield(m); m = m.next {
			a.work++
		}
	}
}

// firstAt is the head of a cell's list, or nil.
func (a *area) firstAt(cell int) *Monster {
	if !a.occupied.has(cell) {
		return nil
	}
	return a.occupants[cell]
}

// enter puts m first in its new cell. Nobody enters a reserved cell, so a solid monster stays first.
func (a *area) enter(m *Monster, p Point) {
	cell := a.size.Index(p)
	m.state.Cell = state.Cell(p)
	m.unplaced = false
	if a.occupied.has(cell) {
		m.next = a.occupants[cell]
		m.next.prev = m
	}
	a.occupants[cell] = m
	a.occupied.set(cell)
	if m.solid {
		a.reserved.set(cell)
	}
}

// leave takes m out of its cell's list.
func (a *area) leave(m *Monster) {
	switch cell := a.size.Index(m.Pos()); {
	case m.unplaced:
		return
	case m.prev != nil:
		m.prev.next = m.next
	case m.next == nil:
		a.occupied.clear(cell)
		a.reserved.clear(cell)
		return
	default:
		a.occupants[cell] = m.next
		if !m.next.solid { // A reload can make several solid in one cell.
			a.reserved.clear(cell)
		}
	}
	if m.next != nil {
		m.next.prev = m.prev
	}
	m.next, m.prev = nil, nil
}
