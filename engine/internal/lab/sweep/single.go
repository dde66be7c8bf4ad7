package sweep

import (
	"cmp"
	"context"

	"monsterm/engine/internal/session"
)

// PlayOne plays one run as a sweep would, and returns the cells of its row by column. A script's error is returned,
// and is not put in the row.
func PlayOne(
	ctx context.Context, setup *session.Setup, keys session.Keys, turns int, seed uint64,
) (map[string]string, error) {
	notes := &Notes{Inputs: Inputs{Turns: turns}}
	notes.BlockMap = BlockMap{Block: 1, Rows: []string{"."}} // Nobody asks where the deaths were.
	t := &trial{notes: notes, seed: seed, populations: map[string][]int64{}}
	err := t.play(ctx, setup, keys)
	return t.row, cmp.Or(err, t.err)
}
