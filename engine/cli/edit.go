package cli

import (
	"cmp"

	"monsterm/engine/internal/app"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/term"
)

type editCommand struct {
	File string `completion-predictor:"file" arg:"" optional:"" default:"." help:"@edit_file"`
	limitFlags
}

func (editCommand) Help() string {
	return `This is always monsterm's own editor, whatever EDITOR says. In it, F1 explains and Ctrl-Q leaves.

Examples:

  monsterm edit
  monsterm edit scripts/wolf.lua`
}

func (c editCommand) Run(p program) error {
	if !term.Usable() {
		return fault.Place{File: "monsterm edit"}.Errorf("the editor needs a terminal").
			Fix("Run it with no pipe before or after it, and with TERM set to something other than dumb.")
	}
	if isZip(c.File) {
		var err error
		if c.File, err = unzipBeside(c.File); err != nil {
			return err
		}
	}
	return playOnScreen(app.Options{
		Options: session.Options{Limits: c.limits(), Embedded: p.embedded},
		Edit:    cmp.Or(c.File, "."),
		History: session.DefaultHistory,
	})
}
