package arena

import (
	"cmp"
	"context"

	"monsterm/engine/internal/session"
)

// FightOne plays one duel of a setup as the arena would. A script's error is returned, whoever is to blame.
func FightOne(ctx context.Context, setup *session.Setup, turns int, seed uint64) (firstWon, drawn bool, err error) {
	p := &pair{Plan: Plan{Options: setup.Options, Turns: turns}}
	out, err := p.play(setup, seed, session.StopOn(ctx))
	return out.winner == 0, out.winner == draw, cmp.Or(ctx.Err(), err)
}
