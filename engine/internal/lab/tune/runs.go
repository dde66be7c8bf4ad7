package tune

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/arena"
	"monsterm/engine/internal/lab/sweep"
	"monsterm/engine/internal/session"
)

// The turns of a run, unless they are given.
const (
	mapTurns   = session.DefaultTurns
	duelTurns  = 200
	modelTurns = 1000 // for a game that ends its own runs with stop
)

// outcome is what is kept of one run.
type outcome struct {
	position int64
	value    float64
	measured bool   // It has a value.
	status   string // running for a duel that is a draw
}

// job is the runs at one position, with the names that they had a number for.
type job struct {
	outcomes []outcome
	columns  []string
}

// runner plays the runs that the search asks for. Each has a seed of its own, from FirstSeed up.
type runner struct {
	Config
	source   *session.Source
	turns    int
	outcomes []outcome // in the order of their seeds
	columns  map[string]bool
}

// play is the search's play. If the game stops a run of the first batch, it is a model that knows when it is done,
// and the usual 100 turns would cut its longer runs off and shift the answer.
func (r *runner) play(ctx context.Context, positions []int64) ([][]float64, error) {
	isFirst := r.outcomes == nil
	outcomes, err := r.playJobs(ctx, positions)
	if err == nil && isFirst && r.Turns == nil && has(outcomes, stopped) {
		r.turns = modelTurns
		if has(outcomes, running) {
			outcomes, err = r.playJobs(ctx, positions)
		}
	}
	if err != nil {
		return nil, err
	}
	if isFirst && !slices.ContainsFunc(outcomes, func(o outcome) bool { return o.measured }) {
		return nil, r.unknownGoal()
	}
	r.outcomes = append(r.outcomes, outcomes...)
	values := make([][]float64, len(positions))
	for i, o := range outcomes {
		if o.measured {
			values[i/seedsPerJob] = append(values[i/seedsPerJob], o.value)
		}
	}
	return values, nil
}

func has(outcomes []outcome, status string) bool {
	return slices.ContainsFunc(outcomes, func(o outcome) bool { return o.status == status })
}

func (r *runner) playJobs(ctx context.Context, positions []int64) (outcomes []outcome, err error) {
	newWorker := func() func(int) (job, error) { return r.worker(ctx, positions) }
	err = pool.Run(ctx, r.Jobs, len(positions), newWorker, func(_ int, j job) error {
		for _, column := range j.columns {
			r.columns[column] = true
		}
		for _, o := range j.outcomes {
			outcomes = append(outcomes, o)
			if r.Progress != nil {
				r.Progress(len(r.outcomes)+len(outcomes), r.Runs)
			}
		}
		return nil
	})
	return outcomes, err
}

// worker keeps the scripts of one position loaded, since the next job often has the same.
func (r *runner) worker(ctx context.Context, positions []int64) func(int) (job, error) {
	var setup *session.Setup
	loaded := int64(-1)
	return func(i int) (j job, err error) {
		if positions[i] != loaded {
			if setup, err = r.load(positions[i]); err != nil {
				loaded = -1
				return j, err
			}
			loaded = positions[i]
		}
		j, err = r.playJob(ctx, setup, loaded, r.FirstSeed+uint64(len(r.outcomes)+i*seedsPerJob))
		return j, cmp.Or(ctx.Err(), r.explain(err, loaded))
	}
}

// load gets the map ready with the setting of a position.
func (r *runner) load(position int64) (*session.Setup, error) {
	setup, err := r.source.Load(r.With([]string{r.Vary.setting(position)}))
	return setup, r.Vary.blame(err, position)
}

func (r *runner) playJob(ctx context.Context, setup *session.Setup, position int64, firstSeed uint64) (job, error) {
	var j job
	for i := range uint64(seedsPerJob) {
		seed := firstSeed + i
		row, err := r.playOne(ctx, setup, seed)
		if err != nil {
			return j, err
		}
		o := outcome{position: position, status: row[sweep.StatusColumn]}
		if o.value, o.measured, err = r.valueIn(row, setup, seed); err != nil {
			return j, err
		}
		j.outcomes = append(j.outcomes, o)
		j.columns = slices.AppendSeq(j.columns, maps.Keys(row))
	}
	return j, nil
}

// playOne returns a run's row. That of a duel has only the status, from its first side's point of view.
func (r *runner) playOne(ctx context.Context, setup *session.Setup, seed uint64) (map[string]string, error) {
	if r.Duel == nil {
		return sweep.PlayOne(ctx, setup, r.Keys, r.turns, seed)
	}
	firstWon, drawn, err := arena.FightOne(ctx, setup, r.turns, seed)
	status := lost
	if firstWon {
		status = won
	} else if drawn {
		status = running
	}
	return map[string]string{sweep.StatusColumn: status}, err
}

// valueIn returns what a run's row has for the goal.
func (r *runner) valueIn(row map[string]string, setup *session.Setup, seed uint64) (float64, bool, error) {
	name := r.Goal.Name
	if r.Duel != nil {
		name = won
	}
	if cell, isColumn := row[name]; isColumn {
		value, err := strconv.ParseFloat(cell, 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			e := r.Goal.place.Errorf("a run has %q for '%s', so there is no mean", cell, name).
				Fix("Name a measure that is always a finite number, or true or false.")
			return 0, false, fault.WithNote(e, "again: "+setup.Command("run", seed, r.inputFlags()...))
		}
		return value, true, nil
	}
	if slices.Contains(endings, name) {
		if row[sweep.StatusColumn] == name {
			return 1, true, nil
		}
		return 0, true, nil
	}
	// A race that a run never had counts 0.
	race, isCount := strings.CutPrefix(name, sweep.CountPrefix)
	return 0, isCount && slices.Contains(setup.Project.Names(content.Races), race), nil
}

func (r *runner) unknownGoal() error {
	names := slices.Clone(endings)
	for _, column := range slices.Sorted(maps.Keys(r.columns)) {
		if !sweep.HoldsText(column) && column != sweep.SeedColumn {
			names = append(names, column)
		}
	}
	e := r.Goal.place.Errorf("no run has a value for '%s' after %s", r.Goal.Name, text.Count(r.turns, "turn"))
	if nearest := fault.Nearest(r.Goal.Name, names); nearest != "" {
		return e.Fix("Did you mean '%s'?", nearest)
	}
	return e.Fix("These have one: %s.", strings.Join(names, ", "))
}

// explain blames --vary where it should. A script may fail only because it was written for whole numbers.
func (r *runner) explain(err error, position int64) error {
	if err == nil {
		return nil
	}
	err = r.Vary.blame(err, position)
	if fault.InScripts(err) && r.Vary.HasWholeEnds() && strings.Contains(r.Vary.Value(position), ".") {
		const advice = "If this key takes only whole numbers, give its range the step :1"
		return fault.WithNote(err, advice)
	}
	return err
}
