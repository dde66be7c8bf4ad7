package engine

import (
	"iter"

	"monsterm/engine/internal/grid"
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
func (w *World) Reserved(p Point) bool {
	if !w.size.Contains(p) {
		return false
	}
	first := w.occupants[w.size.Index(p)]
	return first != nil && first.solid()
}

// obstacle is the two checks that every move must pass, and says which failed.
func (w *World) obstacle(race *Race, p Point) Reason {
	switch {
	case w.CanMove(race, p) && !w.Reserved(p):
		return Reason{}
	case !w.size.Contains(p):
		return Reason{code: offMap}
	case w.Reserved(p):
		return reasonAbout(reservedBy, w.occupants[w.size.Index(p)])
	}
	return Reason{code: blockedBy, text: w.TerrainAt(p).Name}
}

// direction checks a move to a neighbouring cell against the map's rule for diagonals.
func (w *World) direction(race *Race, from, by Point) Reason {
	switch {
	case w.moves.Allows(from, by, func(p Point) bool { return w.CanMove(race, p) }):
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
		if m.solid() {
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
		for m := w.occupants[w.size.Index(p)]; m != nil && yield(m); m = m.next {
			w.work++
		}
	}
}

// enter puts m first in its new cell. Nobody enters a reserved cell, so a solid monster stays first.
func (w *World) enter(m *Monster, p Point) {
	first := &w.occupants[w.size.Index(p)]
	m.pos, m.next, m.prev = p, *first, nil
	if m.next != nil {
		m.next.prev = m
	}
	*first = m
}

func (w *World) leave(m *Monster) {
	if m.prev != nil {
		m.prev.next = m.next
	} else {
		w.occupants[w.size.Index(m.pos)] = m.next
	}
	if m.next != nil {
		m.next.prev = m.prev
	}
	m.next, m.prev = nil, nil
}
