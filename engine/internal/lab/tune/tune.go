// Package tune finds the value of one setting at which the mean of some result reaches a goal, with a 95% interval.
// The search sees only positions and numbers; packages sweep and arena play its runs. It writes no file.
package tune

import (
	"cmp"
	"context"
	"errors"

	"monsterm/engine/internal/session"
)

// The bounds of Config.Runs.
const (
	LeastRuns = 200       // enough for a scan of the range and a round or two
	MostRuns  = 1_000_000 // The outcome of each is kept.
)

// Config says what to tune.
type Config struct {
	session.Options
	Vary  Varied
	Goal  Goal
	Keys  session.Keys
	Turns *int // nil for the default
	Runs  int  // the most to play
	Jobs  int

	FirstSeed uint64

	Loaded   func(*session.Setup)  // is shown the map before any run; may be nil
	Progress func(done, total int) // may be nil
}

// Run searches until it is done or ctx ends. Then it returns ctx's error, and also the result so far if it has one.
func Run(ctx context.Context, config Config) (*Result, error) {
	r := &runner{Config: config, columns: map[string]bool{}}
	coarse, err := r.prepare()
	if err != nil {
		return nil, err
	}
	s := &search{
		goal:   r.Goal.Value,
		steps:  r.Vary.Steps(),
		budget: r.Runs,
		play:   func(positions []int64) ([][]float64, error) { return r.play(ctx, positions) },
	}
	err = s.run()
	if err != nil && !(errors.Is(err, context.Canceled) && s.stretches != nil) {
		return nil, err
	}
	return r.result(s, coarse), err
}

// prepare finds the faults of the map and the range, and chooses the step if none is given. coarse is false if that
// step is too fine to matter.
func (r *runner) prepare() (coarse bool, err error) {
	switch {
	case r.Turns != nil:
		r.turns = *r.Turns
	case r.Duel != nil:
		r.turns = duelTurns
	default:
		r.turns = mapTurns
	}
	if r.source, err = session.ReadSource(r.Options); err != nil {
		return false, err
	}
	given := r.Vary.Range
	r.Vary.Range = given.Divided()
	setup, err := r.load(0)
	if err == nil {
		_, err = r.load(r.Vary.Steps())
	}
	if err != nil && r.Duel != nil { // A race that is misspelt in the duel is likely to be misspelt in --vary too.
		_, inDuel := r.source.Load(r.Options)
		err = cmp.Or(inDuel, err)
	}
	if err != nil {
		return false, err
	}
	if r.Loaded != nil {
		r.Loaded(setup)
	}
	if given.HasStep() || !given.HasWholeEnds() {
		return given.HasStep(), nil
	}
	if _, err := r.load(1); err != nil { // The ends are taken, so it is the fraction that is refused.
		r.Vary.Range = given
		return true, nil
	}
	return false, nil
}
