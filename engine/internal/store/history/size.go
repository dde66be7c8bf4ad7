package history

import (
	"slices"
	"unsafe"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// sizeBeyond estimates the memory that m holds and before does not.
func (m *moment[T]) sizeBeyond(before *moment[T]) int64 {
	s, old := &m.rest, &before.rest
	bytes := int64(unsafe.Sizeof(*m)) + s.ListBytes()
	bytes += m.ground.sizeBeyond(before.ground) + m.explored.sizeBeyond(before.explored)
	bytes += m.monsters.sizeBeyond(before.monsters) + m.items.sizeBeyond(before.items)
	bytes += s.GameMem.SizeBeyond(old.GameMem) + s.Measures.SizeBeyond(old.Measures)
	for _, trail := range s.Trails {
		bytes += bytesOf(trail.Marks)
	}
	return bytes + messageBytes(s, old) + teamBytes(s, old) + m.monsterBytes(before)
}

// messageBytes counts the new messages, and the list itself if it is no longer the old one's.
func messageBytes(s, old *state.World) (bytes int64) {
	kept := max(0, len(s.Messages)-(s.Said-old.Said))
	shared := kept > 0 && kept <= len(s.Messages) && len(old.Messages) > 0 &&
		&s.Messages[kept-1] == &old.Messages[len(old.Messages)-1]
	if !shared {
		bytes = 2 * bytesOf(s.Messages) // A copy has room to grow.
	}
	for _, message := range s.Messages[min(kept, len(s.Messages)):] {
		bytes += int64(len(message.Text))
	}
	return bytes
}

func teamBytes(s, old *state.World) (bytes int64) {
	for _, team := range s.Teams {
		var was data.Table
		if i := slices.IndexFunc(old.Teams, func(t state.Team) bool { return t.Name == team.Name }); i >= 0 {
			was = old.Teams[i].Mem
		}
		bytes += team.Mem.SizeBeyond(was)
	}
	return bytes
}

// monsterBytes counts what the rows of the monster table point to.
func (m *moment[T]) monsterBytes(before *moment[T]) (bytes int64) {
	for _, chunk := range m.monsters {
		for i := range chunk {
			row := &chunk[i]
			if row.Reason.Form == state.Note { // The others' text is a constant, or the name of a kind.
				bytes += int64(len(row.Reason.Text))
			}
			if row.Mem.Count() > 0 {
				was, _ := before.monster(row.ID)
				bytes += row.Mem.SizeBeyond(was.Mem)
			}
		}
	}
	return bytes
}

func bytesOf[E any](list []E) int64 {
	var e E
	return int64(cap(list)) * int64(unsafe.Sizeof(e))
}
