package engine

import (
	"slices"

	"monsterm/engine/data"
)

// Measures are the values that scripts have noted for the lab, by name. Nothing in a run reads them, so they
// are in no hash.
func (w *World) Measures() data.Table { return w.run.Measures }

// Measure notes a value. The zero Value takes it away.
func (w *World) Measure(name string, value data.Value) {
	w.run.Measures = w.run.Measures.With(data.String(name), value)
}

// Count is how many of one race are alive.
type Count struct {
	Race   *Race
	Number int
}

// Census counts the monsters of each race, without the player, in the order of the oldest of each.
// It uses the slice again.
func (w *World) Census(counts []Count) []Count {
	counts = counts[:0]
	at := -1 // the count of the previous monster's race, which is most often this one's too
	for m := range w.Monsters() {
		if at < 0 || counts[at].Race != m.race {
			at = slices.IndexFunc(counts, func(c Count) bool { return c.Race == m.race })
		}
		if at < 0 {
			at = len(counts)
			counts = append(counts, Count{Race: m.race})
		}
		counts[at].Number++
	}
	return counts
}
