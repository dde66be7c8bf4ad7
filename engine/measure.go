package engine

import "monsterm/engine/data"

// Measures are the values that scripts have noted for the lab, by name. Nothing in a run reads them, so they are in no hash.
func (w *World) Measures() data.Table { return w.measures }

// Measure notes a value. The zero Value takes it away.
func (w *World) Measure(name string, value data.Value) {
	w.measures = w.measures.With(data.String(name), value)
}

// Count is how many of one race are alive.
type Count struct {
	Race   *Race
	Number int
}

// Census counts the monsters of each race, without the player, in the order of the oldest of each. It uses the slice again.
func (w *World) Census(counts []Count) []Count {
	counts, at := counts[:0], 0
	for _, m := range w.monsters {
		if !m.Alive() || m == w.player {
			continue
		}
		if at == len(counts) || counts[at].Race != m.race {
			for at = 0; at < len(counts) && counts[at].Race != m.race; at++ {
			}
			if at == len(counts) {
				counts = append(counts, Count{Race: m.race})
			}
		}
		counts[at].Number++
	}
	return counts
}
