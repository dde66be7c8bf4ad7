package cli

import (
	"io"
	"os"

	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/view"
)

// defaultTurns is for a run with neither --keys nor --turns.
const defaultTurns = 100

type runCommand struct {
	File   string  `arg:"" help:"A map's name, or its path."`
	Seed   seed    `default:"1" placeholder:"N" help:"The seed (1)."`
	Keys   *string `placeholder:"\"KEY ...\"|@FILE" help:"Keys to press: up, down, left, right, upleft and its fellows, wait, or one character. right*5 is five rights."`
	Turns  *count  `placeholder:"N" help:"After the keys, wait until N turns have been played. With no --keys either, 100."`
	Format string  `enum:"screen,json" default:"screen" placeholder:"screen|json" help:"How to print the end state (screen)."`
	mapFlags
}

func (runCommand) Help() string {
	return `Examples:

  monsterm run mixed --seed 7 --turns 50
  monsterm run classic --keys "right*5 up wait" --format json
  monsterm run swarm --set param.every=1 --turns 200`
}

func (c runCommand) Run(p program) error {
	keys, turns, err := c.plan()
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
	if err := run.PressAll(keys); err != nil {
		return err
	}
	if err := run.WaitUntil(turns); err != nil {
		return err
	}
	return written(c.print(run))
}

// plan is the keys to press, and the turn to wait for after them.
func (c runCommand) plan() (keys sim.Keys, turns int, err error) {
	if c.Keys != nil {
		keys, err = sim.ReadKeys(*c.Keys)
	} else {
		turns = defaultTurns
	}
	if c.Turns != nil {
		turns = int(*c.Turns)
	}
	return keys, turns, err
}

func (c runCommand) print(run *sim.Run) error {
	if c.Format == "json" {
		return view.WriteState(os.Stdout, run.World)
	}
	const messagesShown = 10
	scene := view.Scene{World: run.World, Title: run.Map.Title, Read: run.World.Said() - messagesShown}
	_, err := io.WriteString(os.Stdout, scene.Whole().String())
	return err
}
