package cli

import (
	"cmp"
	"os"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/line"
	"monsterm/engine/internal/play"
	"monsterm/engine/internal/term"
)

type playCommand struct {
	File string `arg:"" optional:"" help:"A map's name, or its path. Without one, the start screen asks."`
	Seed *seed  `placeholder:"N" help:"The seed. By default one is picked, and shown."`
	Line bool   `help:"Read key names from stdin, and print the map after each line. This is also what happens with no terminal."`
	courseFlags
	mapFlags
}

func (playCommand) Help() string {
	return `Examples:

  monsterm play classic
  monsterm play maps/den.map --seed 7 --set race.bat.speed=200
  echo "right right up" | monsterm play classic --line`
}

func (c playCommand) Run(p program) error {
	keys, turns, err := c.course(0)
	if err != nil {
		return err
	}
	o := play.Options{Options: c.options(p, c.File), Seed: play.PickSeed(), Keys: keys, Turns: turns, Reveal: c.Reveal}
	if c.Seed != nil {
		o.Seed = uint64(*c.Seed)
	}
	if c.Line || !term.Usable() {
		return playInLines(o)
	}
	if c.Seed != nil || c.Game != "" || len(c.Set)+len(keys)+turns > 0 {
		o.File = cmp.Or(o.File, content.DefaultMap)
	}
	return playOnScreen(o)
}

func playOnScreen(o play.Options) error {
	app, err := play.New(o)
	if err != nil {
		return err
	}
	screen, err := term.Open()
	if err != nil {
		return fault.Errorf("the terminal cannot be used: %v", err).Fix("Try --line.")
	}
	defer screen.Close()
	if err := app.Loop(screen); err != nil || screen.ExitCode() == 0 {
		return err
	}
	return exitCode(screen.ExitCode())
}

func playInLines(o play.Options) error {
	o.File = cmp.Or(o.File, content.DefaultMap)
	o.Print = printToStderr
	o.Report = func(err error) { report(err) }
	app, err := play.New(o)
	if err != nil {
		return err
	}
	prompt := ""
	if term.IsTerminal(os.Stdin) {
		prompt = "Keys, or help> "
	}
	screen := line.New(os.Stdin, os.Stdout, prompt)
	failure := app.Loop(screen)
	if screen.Err() != nil {
		return fault.Errorf("line mode stopped: %v", screen.Err())
	}
	return codeOf(failure) // it has been reported
}
