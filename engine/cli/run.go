package cli

import (
	"io"
	"os"

	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/view"
)

type runCommand struct {
	File   string `arg:"" help:"A map's name, or its path."`
	Seed   seed   `default:"1" placeholder:"N" help:"The seed (1)."`
	Format string `enum:"screen,json" default:"screen" placeholder:"screen|json" help:"How to print the end state (screen)."`
	courseFlags
	mapFlags
}

func (runCommand) Help() string {
	return `With neither --keys nor --turns it plays 100 turns.

Examples:

  monsterm run mixed --seed 7 --turns 50
  monsterm run classic --keys "right*5 up wait" --format json
  monsterm run swarm --set param.every=1 --turns 200`
}

func (c runCommand) Run(p program) error {
	keys, turns, err := c.course(sim.DefaultTurns)
	if err != nil {
		return err
	}
	o := c.options(p, c.File)
	o.Print = printToStderr
	setup, err := sim.Load(o)
	if err != nil {
		return err
	}
	run, err := setup.Start(uint64(c.Seed))
	if err != nil {
		return err
	}
	if err := run.Follow(keys, turns, nil); err != nil {
		return err
	}
	return written(c.print(run))
}

func (c runCommand) print(run *sim.Run) error {
	if c.Format == "json" {
		return view.WriteState(os.Stdout, run.World)
	}
	const messagesShown = 10
	scene := view.Scene{World: run.World, Title: run.Map.Title, Read: run.World.Said() - messagesShown}
	_, err := io.WriteString(os.Stdout, scene.Whole(c.Reveal).String())
	return err
}
