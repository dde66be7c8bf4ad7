package history

import (
	"cmp"
	"slices"
	"sort"
	"unsafe"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// moment is a state that shares with the one before it all that has not changed.
type moment[T any] struct {
	rest     state.World // without the four below
	ground   chunks[uint8]
	explored chunks[bool]
	monsters chunks[state.Monster]
	items    chunks[state.Item]
	note     T
	bytes    int64
}

func newMoment[T any](s state.World, note T, before *moment[T]) *moment[T] {
	m := &moment[T]{
		note: note, ground: before.ground.next(s.Ground), explored: before.explored.next(s.Explored),
		monsters: before.monsters.next(s.Monsters), items: before.items.next(s.Items),
	}
	s.Ground, s.Explored, s.Monsters, s.Items = nil, nil, nil, nil
	m.rest = s
	m.bytes = m.sizeBeyond(before)
	return m
}

func (m *moment[T]) unpack() state.World {
	s := m.rest
	s.Ground, s.Explored, s.Monsters, s.Items = slices.Concat(m.ground...), slices.Concat(m.explored...), slices.Concat(m.monsters...), slices.Concat(m.items...)
	return s
}

func (m *moment[T]) monster(id int) (state.Monster, bool) {
	if c := sort.Search(len(m.monsters), func(c int) bool { return m.monsters[c][0].ID > id }) - 1; c >= 0 {
		if i, found := slices.BinarySearchFunc(m.monsters[c], id, func(m state.Monster, id int) int { return cmp.Compare(m.ID, id) }); found {
			return m.monsters[c][i], true
		}
	}
	return state.Monster{}, false
}

// sizeBeyond estimates the memory that m holds and before does not.
func (m *moment[T]) sizeBeyond(before *moment[T]) int64 {
	s, old := &m.rest, &before.rest
	bytes := int64(unsafe.Sizeof(*m)) + bytesOf(s.Terrains) + bytesOf(s.Cracks) + bytesOf(s.Trails) + bytesOf(s.Teams) +
		bytesOf(s.LastSeen) +
		m.ground.sizeBeyond(before.ground) + m.explored.sizeBeyond(before.explored) +
		m.monsters.sizeBeyond(before.monsters) + m.items.sizeBeyond(before.items) + s.GameMem.SizeBeyond(old.GameMem) + s.Measures.SizeBeyond(old.Measures)
	for _, t := range s.Trails {
		bytes += bytesOf(t.Marks)
	}
	kept := max(0, len(s.Messages)-(s.Said-old.Said))
	if len(s.Messages) > 0 && (kept == 0 || kept > len(s.Messages) || len(old.Messages) == 0 || &s.Messages[kept-1] != &old.Messages[len(old.Messages)-1]) {
		bytes += 2 * bytesOf(s.Messages) // they have been copied, with room to grow
	}
	for _, message := range s.Messages[min(kept, len(s.Messages)):] {
		bytes += int64(len(message.Text))
	}
	for _, team := range s.Teams {
		var was data.Table
		if i := slices.IndexFunc(old.Teams, func(t state.Team) bool { return t.Name == team.Name }); i >= 0 {
			was = old.Teams[i].Mem
		}
		bytes += team.Mem.SizeBeyond(was)
	}
	for _, chunk := range m.monsters {
		for i := range chunk {
			if bytes += int64(len(chunk[i].Reason)); chunk[i].Mem.Count() > 0 {
				was, _ := before.monster(chunk[i].ID)
				bytes += chunk[i].Mem.SizeBeyond(was.Mem)
			}
		}
	}
	return bytes
}

func bytesOf[E any](list []E) int64 {
	var e E
	return int64(cap(list)) * int64(unsafe.Sizeof(e))
}

// chunks is a long list in pieces, which never change and so can be shared.
type chunks[E comparable] [][]E

const chunkBytes = 4096

// next cuts up a list, and takes from c each piece that is the same there.
func (c chunks[E]) next(list []E) chunks[E] {
	var e E
	var pieces chunks[E]
	for piece := range slices.Chunk(list, chunkBytes/int(unsafe.Sizeof(e))) {
		if i := len(pieces); i < len(c) && slices.Equal(c[i], piece) {
			pieces = append(pieces, c[i])
		} else {
			pieces = append(pieces, slices.Clone(piece))
		}
	}
	return pieces
}

func (c chunks[E]) sizeBeyond(old chunks[E]) int64 {
	bytes := bytesOf(c)
	for i, piece := range c {
		if i >= len(old) || &old[i][0] != &piece[0] {
			bytes += bytesOf(piece)
		}
	}
	return bytes
}
