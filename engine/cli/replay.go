package cli

import (
	"fmt"
	"os"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/term"
)

type replayCommand struct {
	File   string `completion-predictor:"file" arg:"" help:"A recording, from --record."`
	Check  bool   `help:"Let the minds decide again, without a screen, and name the first turn that differs."`
	Dir    string `completion-predictor:"file" placeholder:"DIR" help:"@replay_dir"`
	Reveal bool   `help:"Show the whole map, and not only what the player sees."`
	resultFlags
	historyFlag
	limitFlags
}

func (replayCommand) Help() string {
	return `With no terminal, or with a flag that asks for a result, it plays to the end as run does.

Examples:

  monsterm replay bug.rec
  monsterm replay bug.rec --check
  monsterm replay bug.rec --why 12`
}

func (c replayCommand) Run(p program) error {
	o := session.Options{File: c.File, Dir: c.Dir, Limits: c.limits(), Embedded: p.embedded}
	switch {
	case c.Check && c.resultFlags != resultFlags{Format: c.Format}:
		const others = "--save, --picture, --series, --why and --events"
		return fault.Errorf("--check only compares, so it takes none of %s", others).
			Fix("Replay once with --check, and once with those.")
	case c.Check:
		return verify(o, c.Format)
	case term.Usable() && c.resultFlags == resultFlags{Format: "screen"}:
		return playOnScreen(app.Options{Options: o, Replay: true, Reveal: c.Reveal, History: c.history()})
	case c.Dir != "":
		return fault.Errorf("without a screen nobody can take over, so --dir would do nothing").
			Fix("Add --check to try that project's scripts, or leave --dir out.")
	}
	results, err := c.open("", c.Reveal, "")
	if err != nil {
		return err
	}
	bar := newTurnProgress(c.Why == nil && c.Events != "-")
	o.Print = bar.print
	run, err := session.Replay(o, results.runOptions)
	if err == nil {
		results.watch(run)
		first := run.World.Turn()
		err = run.Finish(func() {
			bar.set(run.World.Turn()-first, run.LastRecordedTurn()-first)
			results.watch(run)
		})
		bar.clear()
		if turn := run.Drift(); turn > 0 {
			const form = "warning: from turn %d the minds now choose otherwise. This is what was recorded."
			printToStderr(fmt.Sprintf(form, turn))
		}
	}
	return results.finish(run, err)
}

// checked is what replay --check --format json prints.
type checked struct {
	Same       bool   `json:"same"`
	Turns      int    `json:"turns"`
	Difference string `json:"difference,omitzero"`
	Error      string `json:"error,omitzero"`
}

func verify(o session.Options, format string) error {
	verdict, err := session.Verify(o)
	switch {
	case err != nil:
		return err
	case format == "json":
		result := checked{Same: verdict.Difference == "", Turns: verdict.Turns, Difference: verdict.Difference}
		if verdict.Error != nil {
			result.Error = verdict.Error.Error()
		}
		if err := text.WriteJSON(os.Stdout, result); err != nil || result.Same && result.Error == "" {
			return writeFault(err)
		}
		return exitFailed
	case verdict.Difference != "":
		fmt.Println(text.Safe(o.File + ": " + verdict.Difference))
		return exitFailed
	case verdict.Error != nil:
		fmt.Println(text.Safe(o.File + ": it plays the same, up to the error that ended it."))
		return verdict.Error
	}
	words := fmt.Sprintf("%s: it plays the same, for %s.", o.File, text.Count(verdict.Turns, "turn"))
	_, err = fmt.Println(text.Safe(words))
	return writeFault(err)
}
