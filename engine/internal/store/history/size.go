package history

import (
	"cmp"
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
	bytes += m.numbers.sizeBeyond(before.numbers)
	bytes += m.monsters.sizeBeyond(before.monsters) + m.items.sizeBeyond(before.items)
	bytes += s.GameMem.SizeBeyond(old.GameMem) + s.Measures.SizeBeyond(old.Measures)
	for _, trail := range s.Trails {
		bytes += bytesOf(trail.Marks)
	}
	bytes += leftBytes(s, old)
	return bytes + messageBytes(s, old) + teamBytes(s, old) + m.monsterBytes(before) + m.itemBytes(before)
}

// leftBytes counts the areas that have been left since. Their memories and extras were counted when they were made.
func leftBytes(s, old *state.World) (bytes int64) {
	for _, left := range s.Left {
		if i, found := old.FindLeft(left.Called()); !found || old.Left[i] != left {
			bytes += (&state.World{Area: left.Area}).ListBytes()
		}
	}
	return bytes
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
			if row.Mem.Count() > 0 || row.Extras != nil {
				was, _ := before.monster(row.ID)
				bytes += row.Mem.SizeBeyond(was.Mem) + extrasBytes(row.Extras, was.Extras)
			}
		}
	}
	return bytes
}

func (m *moment[T]) itemBytes(before *moment[T]) (bytes int64) {
	for _, chunk := range m.items {
		for i := range chunk {
			if row := &chunk[i]; row.Extras != nil {
				was, _ := findRow(before.items, row.ID, func(it *state.Item) int { return it.ID })
				bytes += overridesBytes(row.Extras, was.Extras)
			}
		}
	}
	return bytes
}

// extrasBytes is what now holds and old does not. Either may be nil.
func extrasBytes(now, old *state.Extras) int64 {
	if now == nil || now == old {
		return 0
	}
	old = cmp.Or(old, &state.Extras{})
	bytes := int64(unsafe.Sizeof(*now)) + overridesBytes(&now.Overrides, &old.Overrides) + bytesOf(now.Effects)
	for _, effect := range now.Effects {
		var was data.Table
		if i := slices.IndexFunc(old.Effects, func(e state.Effect) bool { return e.Name == effect.Name }); i >= 0 {
			was = old.Effects[i].Data
		}
		bytes += effect.Data.SizeBeyond(was)
	}
	return bytes
}

func overridesBytes(now, old *state.Overrides) int64 {
	if now == old {
		return 0
	}
	old = cmp.Or(old, &state.Overrides{})
	bytes := int64(unsafe.Sizeof(*now)) + now.Stats.SizeBeyond(old.Stats)
	if now.Traits != nil {
		bytes += now.Traits.SizeBeyond(*cmp.Or(old.Traits, &data.Table{}))
	}
	return bytes
}

func bytesOf[E any](list []E) int64 {
	var e E
	return int64(cap(list)) * int64(unsafe.Sizeof(e))
}
