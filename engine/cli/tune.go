package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/tune"
	"monsterm/engine/internal/session"
)

type tuneCommand struct {
	File  string   `completion-predictor:"map" arg:"" help:"@tune_file"`
	Vary  []string `placeholder:"KEY=LO..HI" sep:"none" help:"@tune_vary"`
	Goal  string   `required:"" placeholder:"NAME=VALUE" help:"@tune_goal"`
	Runs  count    `default:"1000" placeholder:"N" help:"The most runs to play (1000)."`
	Seed  *seed    `placeholder:"N" help:"The first seed (1). Each run has the next."`
	Turns *count   `placeholder:"N" help:"@tune_turns"`
	Keys  string   `placeholder:"\"KEY ...\"|@FILE" help:"Keys to press first, as for run."`
	Map   string   `completion-predictor:"map" placeholder:"FILE" help:"The ground of a duel, as for arena."`
	Race  string   `completion-predictor:"race" placeholder:"SIDE" help:"@arena_race"`
	batchFlags
	mapFlags
}

func (tuneCommand) Help() string {
	return `It plays most of its runs near the answer, and gives a 95% interval. It writes no file.

Examples:

  monsterm tune "5 jackal vs kobold" --vary race.kobold.hp=4..24 --goal rate=0.5
  monsterm tune pack --turns 22 --vary race.jackal.speed=50..200 --goal lost=0.5`
}

// Validate is called by kong.
func (c tuneCommand) Validate() error {
	if c.Runs < tune.LeastRuns || c.Runs > tune.MostRuns {
		return fmt.Errorf("--runs must be from %d to %d", tune.LeastRuns, tune.MostRuns)
	}
	return c.mapFlags.Validate()
}

// subject returns the options of the map or the duel that FILE names.
func (c tuneCommand) subject(p program) (session.Options, error) {
	o := c.options(p, c.File)
	if !mapfile.NamesDuel(c.File) || disk.IsFile(c.File) {
		if c.Map != "" || c.Race != "" {
			return o, fault.Errorf("--map and --race are for a duel, and %s is a map", c.File).Fix("Leave them out.")
		}
		return o, nil
	}
	sides, err := mapfile.Entrants(disk, []string{c.File})
	switch {
	case err != nil:
		return o, err
	case len(sides) > 2:
		return o, fault.Errorf("tune takes a duel of two sides").Fix(`For example: "3 jackal vs kobold"`)
	case c.Keys != "" || c.Level != nil:
		return o, fault.Errorf("--keys and --level are for a map, and this is a duel").Fix("Leave them out.")
	}
	o.File = cmp.Or(c.Map, mapfile.DuelMap)
	o.Duel = &mapfile.Duel{Sides: [2]string(sides), Race: c.Race}
	return o, nil
}

func (c tuneCommand) config(p program) (o tune.Config, err error) {
	o = tune.Config{Runs: int(c.Runs), FirstSeed: c.Seed.orDefault(1, ""), Jobs: c.workers(), Loaded: warn}
	if o.Options, err = c.subject(p); err != nil {
		return o, err
	}
	if c.Turns != nil {
		o.Turns = new(int(*c.Turns))
	}
	var faults [3]error
	o.Vary, faults[0] = tune.ReadVaried(c.Vary)
	o.Goal, faults[1] = tune.ReadGoal(c.Goal, o.Duel != nil)
	o.Keys, faults[2] = session.ReadKeys(disk, c.Keys)
	return o, fault.Join(faults[:]...)
}

func (c tuneCommand) Run(p program) error {
	config, err := c.config(p)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	bar := newProgress()
	config.Progress = bar.set
	result, err := tune.Run(ctx, config)
	bar.clear()
	switch {
	case errors.Is(err, context.Canceled):
		if result != nil {
			_ = printResult(c.Format, result.String(), result) // The exit code tells of the signal.
		}
		printToStderr("Stopped.")
		return context.Cause(ctx)
	case err != nil:
		return err
	}
	if err := printResult(c.Format, result.String(), result); err != nil || result.Status == tune.Found {
		return err
	}
	return exitFailed
}
