package tune

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"monsterm/engine/internal/session"
)

// config tunes param.x of a game, from 0 to 1.
func config(t *testing.T, game, goal string) Config {
	project := fstest.MapFS{
		"maps/dial.map":          {Data: []byte("+++\ngame = 'dial'\n+++\n@")},
		"scripts/games/dial.lua": {Data: []byte(game)},
	}
	c := Config{Runs: 300, Jobs: 2}
	c.Options = session.Options{File: "dial", Dir: t.TempDir(), Embedded: []fs.FS{project}}
	var faults [2]error
	c.Vary, faults[0] = ReadVaried([]string{"param.x=0..1"})
	c.Goal, faults[1] = ReadGoal(goal, false)
	if err := errors.Join(faults[:]...); err != nil {
		t.Fatal(err)
	}
	return c
}

func TestASearchThatIsStoppedHasTheAnswerSoFar(t *testing.T) {
	c := config(t, "function tick() game.score = game.param.x end", "score=0.55")
	c.Turns = new(1)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c.Progress = func(done, _ int) {
		if done > 100 {
			cancel()
		}
	}
	c.Jobs = 1
	result, err := Run(ctx, c)
	if !errors.Is(err, context.Canceled) || result == nil {
		t.Fatal(result, err)
	}
	if result.Runs != 88 || *result.Low != 0.5 || *result.High != 0.6 {
		t.Error(result)
	}
}

func TestAModelThatStopsItselfGetsMoreTurns(t *testing.T) {
	const game = `function tick()
		measure("age", turn)
		if turn >= 200 * game.param.x then stop("Done.") end
	end`
	c := config(t, game, "age=150.5")
	result, err := Run(t.Context(), c)
	if err != nil || result.Turns != modelTurns || *result.Low > 0.75 || *result.High < 0.75 || len(result.Notes) > 0 {
		t.Fatal(result, err)
	}
	c.Turns = new(20)
	if result, err = Run(t.Context(), c); err != nil || result.Status != Outside || len(result.Notes) != 2 {
		t.Fatal(result, err)
	}
	if !strings.Contains(result.Notes[1], "had not ended after 20 turns") {
		t.Error(result)
	}
}
