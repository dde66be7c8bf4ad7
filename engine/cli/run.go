package cli

import (
	"strings"

	"monsterm/engine/internal/session"
)

type runCommand struct {
	File    string `completion-predictor:"map" arg:"" help:"@run_file"`
	Seed    *seed  `placeholder:"N" help:"The seed (1)."`
	Profile bool   `help:"Print to stderr how much time each script took."`
	inputFlags
	resultFlags
	mapFlags
}

func (runCommand) Help() string {
	return `With neither --keys nor --turns it plays 100 turns.

Examples:

  monsterm run mixed --seed 7 --turns 50
  monsterm run classic --keys "right*5 up wait" --format json
  monsterm run warren --turns 20 --why 2 --save warren.sav
  monsterm run meadow --turns 300 --series turns.csv --wide`
}

func (c runCommand) Run(p program) error { return c.play(c.options(p, c.File)) }

func (c runCommand) play(o session.Options) error {
	keys, turns, err := c.keysAndTurns(session.DefaultTurns)
	if err != nil {
		return err
	}
	o.Case = int(c.Case)
	bar := newTurnProgress(c.Why == nil && c.Events != "-") // Those print as the run goes.
	o.Print = bar.print
	setup, err := session.Load(o)
	if setup == nil {
		return err
	}
	warn(setup)
	results, err := c.open(c.Record, c.Reveal, setup.GameName())
	if err != nil {
		return err
	}
	history := keys.HistoryFor(c.history())
	results.runOptions.History = max(results.runOptions.History, history)
	if results.series != nil {
		results.series.Undoes = history > 0
	}
	if c.Profile {
		results.runOptions.Profile = session.NewProfile()
	}
	run, err := setup.Begin(c.Seed.orDefault(1, c.File), results.runOptions)
	if err == nil {
		if history > 0 && !run.CanRewind() {
			printToStderr("warning: this game has no undo.")
		}
		first := run.World.Turn()
		err = run.Follow(keys, turns, func() bool {
			bar.set(run.World.Turn()-first, turns)
			return results.watch(run)
		})
		bar.clear()
	}
	if c.Profile {
		printToStderr(strings.TrimSpace(results.runOptions.Profile.String()))
	}
	if run != nil && history > 0 && run.HasForgotten() {
		printToStderr("warning: the history was full, so undo forgot the oldest turns. --max-history keeps more.")
	}
	return results.finish(run, err)
}
