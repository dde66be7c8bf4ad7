package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/arena"
	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/page"
	"monsterm/engine/internal/ui/term"
)

type arenaCommand struct {
	Sides    []string `completion-predictor:"race" arg:"" help:"@arena_sides"`
	Runs     *count   `placeholder:"N" help:"The duels of each pair: 1000, or 100 in a round robin."`
	Turns    count    `default:"200" placeholder:"N" help:"The turn at which a duel is a draw (200)."`
	Seed     *seed    `placeholder:"N" help:"The first seed (1), or the one to watch."`
	Map      string   `completion-predictor:"map" placeholder:"FILE" help:"@arena_map"`
	Game     string   `completion-predictor:"game" placeholder:"NAME|FILE.lua" help:"The rules, in place of duel."`
	Race     string   `completion-predictor:"race" placeholder:"SIDE" help:"@arena_race"`
	Watch    bool     `help:"Show one duel."`
	Dir      string   `completion-predictor:"file" placeholder:"DIR" help:"@arena_dir"`
	Set      []string `placeholder:"KEY=VALUE" sep:"none" help:"Change a setting, such as race.kobold.hp=16."`
	Pairings bool     `help:"In a tournament, print each pair's wins before the ranking."`
	Out      string   `completion-predictor:"file" placeholder:"FILE.html" help:"@arena_out"`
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
	entrants, err := mapfile.Entrants(disk, c.Sides)
	if err != nil {
		return err
	}
	grid, err := vary.Read(c.Vary)
	if err != nil {
		return err
	}
	o := session.Options{
		File:     cmp.Or(c.Map, mapfile.DuelMap),
		Dir:      c.Dir,
		Game:     c.Game,
		Set:      c.Set,
		Limits:   c.limits(),
		Embedded: p.embedded,
	}
	if (c.Out != "" || c.Pairings) && (len(entrants) < 3 || c.Vary != nil) {
		return fault.Errorf("--out and --pairings are for one tournament").
			Fix("Name three or more entrants, and use --set in place of --vary.")
	}
	if c.Watch {
		return c.watch(o, entrants)
	}
	return c.fight(c.plan(o, entrants), grid)
}

func (c arenaCommand) plan(o session.Options, entrants []string) arena.Plan {
	runs := 1000
	if c.Runs != nil {
		runs = int(*c.Runs)
	} else if len(entrants) > 2 {
		runs = 100
	}
	return arena.Plan{
		Options:   o,
		Entrants:  entrants,
		Race:      c.Race,
		Runs:      runs,
		Turns:     int(c.Turns),
		FirstSeed: c.Seed.orDefault(1, ""),
		Jobs:      c.workers(),
	}
}

// fight plays the duels and prints the results. After a signal it prints those that were finished.
func (c arenaCommand) fight(plan arena.Plan, grid vary.Grid) error {
	if err := arena.Check(plan, grid); err != nil {
		return err
	}
	if len(plan.Entrants) == 2 {
		first := plan.With(grid.Settings(0))
		first.Duel = &mapfile.Duel{Sides: [2]string(plan.Entrants), Race: c.Race}
		setup, _ := session.Load(first) // the arena reports a fault
		warn(setup)
	}
	claims, err := disk.Claim(tournamentPage(c.Out))
	if err != nil {
		return err
	}
	defer claims.Release()
	ctx, stop := interruptible()
	defer stop()
	results, err := fightEach(ctx, plan, grid)
	if errors.Is(err, context.Canceled) {
		if len(results) > 0 {
			_ = c.print(results) // The exit code tells of the signal.
		}
		printToStderr("Stopped.")
		return context.Cause(ctx)
	}
	if err != nil {
		return grid.Blame(err)
	}
	pageErr := c.writePage(results[0])
	printErr := c.print(results)
	return cmp.Or(pageErr, printErr)
}

func tournamentPage(path string) files.Output {
	return files.Output{Option: "--out", Path: path, Sort: "page that monsterm wrote", Wrote: page.Wrote}
}

// writePage writes that of --out, which has been claimed. Without that flag, a tournament for people to read gets a
// page if it can.
func (c arenaCommand) writePage(result *arena.Result) error {
	const usual = "tournament.html"
	path := c.Out
	if path == "" {
		if result.Pairs == nil || c.Vary != nil || c.Format == "json" {
			return nil
		}
		claims, err := disk.Claim(tournamentPage(usual))
		if err != nil {
			printToStderr("warning: there is no page. " + err.Error())
			return nil
		}
		defer claims.Release()
		path = usual
	}
	if err := disk.Stream(path, result.WritePage); err != nil {
		return err
	}
	printToStderr("The page is " + path + ".")
	return nil
}

// fightEach fights each combination of the grid. With an error it returns the results of those that were finished.
func fightEach(ctx context.Context, plan arena.Plan, grid vary.Grid) (results []*arena.Result, err error) {
	pairs := len(plan.Entrants) * (len(plan.Entrants) - 1) / 2
	done := 0
	bar := newProgress()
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
	switch {
	case c.Format == "json":
		for _, result := range results {
			err = cmp.Or(err, text.WriteJSON(os.Stdout, result))
		}
	case c.Pairings:
		_, err = fmt.Print(results[0].Pairings(), results[0])
	case c.Vary == nil:
		_, err = fmt.Print(results[0])
	default:
		_, err = fmt.Print(arena.Compare(results))
	}
	if err == nil && slices.ContainsFunc(results, (*arena.Result).Failed) {
		return exitFailed
	}
	return writeFault(err)
}

// watch shows one duel on the screen. With no terminal it prints the duel's end.
func (c arenaCommand) watch(o session.Options, entrants []string) error {
	if len(entrants) > 2 || c.Vary != nil {
		return fault.Errorf("--watch shows one duel").Fix("Name two sides, and use --set in place of --vary.")
	}
	if c.Format == "json" {
		return fault.Errorf("--watch shows a duel, and prints no JSON").
			Fix("For one duel's result, use --runs 1 with --seed.")
	}
	o.Duel = &mapfile.Duel{Sides: [2]string(entrants), Race: c.Race}
	if term.Usable() {
		return playOnScreen(app.Options{
			Options: o,
			Seed:    c.Seed.orDefault(app.PickSeed(), ""),
			History: session.DefaultHistory,
			Running: true,
		})
	}
	return runCommand{Seed: c.Seed, inputFlags: inputFlags{Turns: &c.Turns}}.play(o)
}
