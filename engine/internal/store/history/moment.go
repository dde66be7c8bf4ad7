package history

import (
	"slices"

	"monsterm/engine/internal/state"
)

// moment is a state that shares with the one before it all that has not changed.
type moment[T any] struct {
	// The longest lists are kept in chunks. rest is a copy of all else, so a new field needs nothing here.
	ground   chunks[uint8]
	explored chunks[bool]
	numbers  chunks[float64]
	monsters chunks[state.Monster]
	items    chunks[state.Item]
	rest     state.World

	note  T
	bytes int64
}

func newMoment[T any](s state.World, note T, before *moment[T]) *moment[T] {
	m := &moment[T]{
		ground:   before.ground.next(s.Ground),
		explored: before.explored.next(s.Explored),
		numbers:  before.numbers.next(s.Numbers),
		monsters: before.monsters.next(s.Monsters),
		items:    before.items.next(s.Items),
		note:     note,
	}
	s.Ground, s.Explored, s.Numbers, s.Monsters, s.Items = nil, nil, nil, nil, nil
	m.rest = s.Clone()
	m.bytes = m.sizeBeyond(before)
	return m
}

func (m *moment[T]) unpack() state.World {
	s := m.rest
	s.Ground = slices.Concat(m.ground...)
	s.Explored = slices.Concat(m.explored...)
	s.Numbers = slices.Concat(m.numbers...)
	s.Monsters = slices.Concat(m.monsters...)
	s.Items = slices.Concat(m.items...)
	return s
}

func (m *moment[T]) monster(id int) (state.Monster, bool) {
	return findRow(m.monsters, id, func(row *state.Monster) int { return row.ID })
}
