package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"syscall"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/store/save"
	"monsterm/engine/internal/ui/line"
	"monsterm/engine/internal/ui/term"
)

type playCommand struct {
	File string `completion-predictor:"map" arg:"" optional:"" help:"A map's name, or the path of a map or a save. Without one, the start screen asks."`
	Seed *seed  `placeholder:"N" help:"The seed. By default one is picked, and shown."`
	Why  count  `placeholder:"ID" help:"Open the inspector on that monster."`
	Line bool   `help:"Read key names from stdin, and print the map after each line. This is also what happens with no terminal."`
	inputFlags
	mapFlags
}

func (playCommand) Help() string {
	return `Examples:

  monsterm play classic
  monsterm play maps/den.map --seed 7 --set race.bat.speed=200
  echo "right right up" | monsterm play classic --line`
}

func (c playCommand) Run(p program) error {
	keys, turns, err := c.keysAndTurns(0)
	if err != nil {
		return err
	}
	recording, err := save.RecordingOutput(c.Record)
	if err != nil {
		return err
	}
	claims, err := disk.Claim(recording)
	if err != nil {
		return err
	}
	defer claims.Release()
	o := app.Options{Options: c.options(p, c.File), Seed: c.Seed.orDefault(app.PickSeed(), c.File), Keys: keys, Turns: turns, Reveal: c.Reveal}
	o.Case, o.History, o.Record, o.Why = int(c.Case), c.history(), c.Record, int(c.Why)
	if c.Line || !term.Usable() {
		return playInLines(o)
	}
	if c.Seed != nil || c.Game != "" || c.Level != nil || len(c.Set)+len(keys)+turns > 0 {
		o.File = cmp.Or(o.File, content.DefaultMap)
	}
	return playOnScreen(o)
}

func playOnScreen(o app.Options) error {
	o.Autosaves = autosaves()
	o.ProcessID = os.Getpid()
	sitting, err := app.New(o)
	if err != nil {
		return err
	}
	display, err := term.Open()
	if err != nil {
		return fault.Errorf("the terminal cannot be used: %v", err).Fix("Try --line.")
	}
	defer display.Close()
	end := sitting.Loop(display)
	display.Close()
	return conclude(end, display.Signal())
}

// autosaves is the folder for games that are left or cut off, or "" on a system that has no place for one.
func autosaves() string {
	dir, err := os.UserConfigDir()
	if home, homeErr := os.UserHomeDir(); err != nil && homeErr == nil {
		dir, err = filepath.Join(home, ".config"), nil // XDG's rule is to pass over a relative XDG_CONFIG_HOME
	}
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "monsterm", "autosaves")
}

func conclude(end app.Ending, by syscall.Signal) error {
	if end.Autosave != "" {
		printToStderr("The game has been saved. To go on: " + shell.Line("monsterm", "play", end.Autosave))
	}
	if end.NotKept != nil {
		printToStderr("warning: " + end.NotKept.Error())
	}
	if end.Unsaved != nil {
		return fault.Join(end.Unsaved)
	} else if end.Failure != nil || by == 0 {
		return end.Failure
	}
	return exitCode(128 + by)
}

func playInLines(o app.Options) error {
	o.File = cmp.Or(o.File, content.DefaultMap)
	o.Print, o.Autosaves = printToStderr, autosaves()
	o.ProcessID = os.Getpid()
	o.Scripted = !term.IsTerminal(os.Stdin)
	sitting, err := app.NewLineMode(o, func(err error) { reportError(err) })
	if err != nil {
		return err
	}
	prompt := ""
	if !o.Scripted {
		prompt = "Keys, or help> "
	}
	display := line.New(os.Stdin, os.Stdout, prompt)
	end := sitting.Loop(display)
	if display.Err() != nil {
		return fault.Errorf("line mode stopped: %v", display.Err())
	}
	if end.Failure != nil {
		end.Failure = exitCodeOf(end.Failure) // it has been reported
	}
	return conclude(end, display.Signal())
}
