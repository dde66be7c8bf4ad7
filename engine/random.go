package engine

import (
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/state"
)

// Random is a stream of random numbers. Intn(n) draws from 0 to n-1, and Float from 0 up to 1.
type Random = portable.Random

// A monster's stream is numbered by its id, so the world's own are negative.
const (
	mapStream    = -1
	gameStream   = -2
	combatStream = -3
	orderStream  = -4
)

func newStreams(seed uint64) state.Streams {
	return state.Streams{
		Map:    portable.NewRandom(seed, mapStream),
		Game:   portable.NewRandom(seed, gameStream),
		Combat: portable.NewRandom(seed, combatStream),
	}
}

// Random is the monster's own stream. Drawing from it changes nobody else's luck.
func (m *Monster) Random() *Random { return &m.state.Random }

// Random is the game's stream.
func (w *World) Random() *Random { return &w.run.Streams.Game }

// streamFor is that of a new monster. While a new area is being furnished, it depends on that area alone.
func (w *World) streamFor(id int) Random {
	if w.furnishing != nil {
		return portable.NewRandom(w.furnishing.seed, id-w.furnishing.idsBefore)
	}
	return portable.NewRandom(w.run.Seed, id)
}
