package engine

import (
	"iter"

	"monsterm/engine/internal/base/grid"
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
func (w *World) CanMove(race *Race, p Point) bool {
	t := w.TerrainAt(p)
	return t != nil && !t.stops(race)
}

// Reserved reports whether the player or a solid monster stands at p.
func (w *World) Reserved(p Point) bool { return w.size.Contains(p) && w.reserved.has(w.size.Index(p)) }

type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+1) }

func (b bitset) has(i int) bool { return b[uint(i)/64]>>(uint(i)%64)&1 != 0 }
func (b bitset) set(i int)      { b[uint(i)/64] |= 1 << (uint(i) % 64) }
func (b bitset) clear(i int)    { b[uint(i)/64] &^= 1 << (uint(i) % 64) }

// obstacle is the two checks that every move must pass, and says which failed.
func (w *World) obstacle(race *Race, p Point) Reason {
	switch {
	case w.Reserved(p):
		return reasonAbout(reservedBy, w.occupants[w.size.Index(p)])
	case w.CanMove(race, p):
		return Reason{}
	case !w.size.Contains(p):
		return Reason{code: offMap}
	}
	return Reason{code: blockedBy, text: w.TerrainAt(p).Name}
}

// direction checks a move to a neighbouring cell against the map's rule for diagonals.
func (w *World) direction(race *Race, from, by Point) Reason {
	switch {
	case w.moves == Moves8 || grid.Allows(w.moves, from, by, func(p Point) bool { return w.CanMove(race, p) }):
		return Reason{}
	case w.moves == Moves4:
		return because("no diagonal moves on this map")
	}
	return because("no cutting corners on this map")
}

// MonsterAt returns who stands at p: the solid one, or else the oldest, or nil.
func (w *World) MonsterAt(p Point) *Monster { return w.occupant(p, nil) }

func (w *World) occupant(p Point, except *Monster) *Monster {
	var oldest *Monster
	for m := range w.MonstersAt(p) {
		if m == except {
			continue
		}
		if m.solid {
			return m
		}
		if oldest == nil || m.id < oldest.id {
			oldest = m
		}
	}
	return oldest
}

// MonstersAt yields everyone at p, the player included. Nothing should depend on the order.
func (w *World) MonstersAt(p Point) iter.Seq[*Monster] {
	return func(yield func(*Monster) bool) {
		if !w.size.Contains(p) {
			return
		}
		for m := w.firstAt(w.size.Index(p)); m != nil && yield(m); m = m.next {
			w.work++
		}
	}
}

// firstAt is the head of a cell's list, or nil.
func (w *World) firstAt(cell int) *Monster {
	if !w.occupied.has(cell) {
		return nil
	}
	return w.occupants[cell]
}

// enter puts m first in its new cell. Nobody enters a reserved cell, so a solid monster stays first.
func (w *World) enter(m *Monster, p Point) {
	cell := w.size.Index(p)
	if m.pos = p; w.occupied.has(cell) {
		m.next = w.occupants[cell]
		m.next.prev = m
	}
	w.occupants[cell] = m
	if w.occupied.set(cell); m.solid {
		w.reserved.set(cell)
	}
}

func (w *World) leave(m *Monster) {
	switch cell := w.size.Index(m.pos); {
	case m.prev != nil:
		m.prev.next = m.next
	case m.next == nil:
		w.occupied.clear(cell)
		w.reserved.clear(cell)
		return
	default:
		if w.occupants[cell] = m.next; !m.next.solid { // a reload can make several solid in one cell
			w.reserved.clear(cell)
		}
	}
	if m.next != nil {
		m.next.prev = m.prev
	}
	m.next, m.prev = nil, nil
}
