package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/arena"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/term"
)

type arenaCommand struct {
	Sides []string `completion-predictor:"race" arg:"" help:"Two sides, as in \"3 jackal vs kobold\"; or several races, folders or scripts, for a round robin."`
	Runs  *count   `placeholder:"N" help:"The duels of each pair: 1000, or 100 in a round robin."`
	Turns count    `default:"200" placeholder:"N" help:"The turn at which a duel is a draw (200)."`
	Seed  *seed    `placeholder:"N" help:"The first seed (1), or the one to watch."`
	Map   string   `completion-predictor:"map" placeholder:"FILE" help:"The ground, without its monsters or its game."`
	Race  string   `completion-predictor:"race" placeholder:"SIDE" help:"What the minds from folders fight as, such as kobold or \"3 jackal\" (monster)."`
	Watch bool     `help:"Show one duel."`
	Dir   string   `completion-predictor:"file" placeholder:"DIR" help:"The project. By default, the current folder."`
	Set   []string `placeholder:"KEY=VALUE" sep:"none" help:"Change a setting, such as race.kobold.hp=16."`
	labFlags
	limitFlags
}

func (arenaCommand) Help() string {
	return `The sides swap places and the first move from seed to seed.

Examples:

  monsterm arena "3 jackal vs kobold"
  monsterm arena "3 jackal vs kobold" --vary race.kobold.hp=12,16,20
  monsterm arena "2 archer + guard vs dragon" --watch
  monsterm arena class/* --race kobold`
}

// Validate is called by kong.
func (c arenaCommand) Validate() error {
	if c.Runs != nil && *c.Runs == 0 || c.Turns == 0 {
		return errors.New("--runs and --turns must be 1 or more")
	}
	return c.limitFlags.Validate()
}

func (c arenaCommand) Run(p program) error {
	entrants, err := content.Entrants(disk, c.Sides)
	if err != nil {
		return err
	}
	grid, err := vary.Read(c.Vary)
	if err != nil {
		return err
	}
	o := session.Options{File: cmp.Or(c.Map, content.DuelMap), Dir: c.Dir, Set: c.Set, Limits: c.limits(), Embedded: p.embedded}
	if c.Watch {
		return c.watch(o, entrants)
	}
	plan := arena.Plan{
		Options: o, Entrants: entrants, Race: c.Race,
		Runs: 1000, Turns: int(c.Turns), FirstSeed: c.Seed.or(1, ""), Jobs: c.workers(),
	}
	if c.Runs != nil {
		plan.Runs = int(*c.Runs)
	} else if len(entrants) > 2 {
		plan.Runs = 100
	}
	if err := arena.Check(plan, grid); err != nil {
		return err
	}
	if first := o.With(grid.Settings(0)); len(entrants) == 2 {
		first.Duel = &content.Duel{Sides: [2]string(entrants), Race: c.Race}
		setup, _ := session.Load(first) // the arena reports a fault
		warn(setup)
	}
	ctx, stop := interruptible()
	defer stop()
	results, err := fightEach(ctx, plan, grid)
	if errors.Is(err, context.Canceled) {
		if len(results) > 0 {
			_ = c.print(results) // The exit code tells of the signal.
		}
		printToStderr("Stopped.")
		return context.Cause(ctx)
	} else if err != nil {
		return grid.Blame(err)
	}
	return c.print(results)
}

// fightEach fights each combination of the grid. With an error it returns the results of those that were finished.
func fightEach(ctx context.Context, plan arena.Plan, grid vary.Grid) (results []*arena.Result, err error) {
	pairs := len(plan.Entrants) * (len(plan.Entrants) - 1) / 2
	bar, done := newProgress(), 0
	defer bar.clear()
	plan.Progress = func() {
		done++
		bar.set(done, grid.Size()*plan.Runs*pairs)
	}
	for combination := range grid.Size() {
		varied := plan
		varied.Options = plan.With(grid.Settings(combination))
		result, err := arena.Fight(ctx, varied)
		if err != nil {
			return results, err
		}
		if grid != nil {
			result.Set = grid.Settings(combination)
		}
		results = append(results, result)
	}
	return results, nil
}

func (c arenaCommand) print(results []*arena.Result) (err error) {
	failed := false
	for _, result := range results {
		if failed = failed || result.Failed(); c.Format == "json" {
			err = cmp.Or(err, text.WriteJSON(os.Stdout, result))
		}
	}
	if c.Format == "text" && c.Vary == nil {
		_, err = fmt.Print(results[0])
	} else if c.Format == "text" {
		_, err = fmt.Print(arena.Compare(results))
	}
	if err == nil && failed {
		return exitFailed
	}
	return written(err)
}

// watch prints the duel's end if there is no terminal to show it on.
func (c arenaCommand) watch(o session.Options, entrants []string) error {
	if len(entrants) > 2 || c.Vary != nil {
		return fault.Errorf("--watch shows one duel").Fix("Name two sides, and use --set in place of --vary.")
	} else if c.Format == "json" {
		return fault.Errorf("--watch shows a duel, and prints no JSON").Fix("For one duel's result, use --runs 1 with --seed.")
	}
	o.Duel = &content.Duel{Sides: [2]string(entrants), Race: c.Race}
	if term.Usable() {
		return playOnScreen(app.Options{Options: o, Seed: c.Seed.or(app.PickSeed(), ""), History: session.DefaultHistory, Running: true})
	}
	return runCommand{Seed: c.Seed, courseFlags: courseFlags{Turns: &c.Turns}}.play(o)
}
