package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/starter"
	"monsterm/engine/internal/text"
	"monsterm/engine/internal/view"
)

type checkCommand struct {
	Path string `completion-predictor:"file" arg:"" optional:"" default:"." help:"A project's folder, or one file. By default, the current folder."`
	limitFlags
}

func (checkCommand) Help() string {
	return `It finds undefined names in branches that have never run, too.

Examples:

  monsterm check
  monsterm check mygame/scripts/wolf.lua`
}

func (c checkCommand) Run(p program) error {
	found, err := sim.Check(c.Path, c.limits(), p.embedded...)
	if err != nil {
		return err
	}
	for _, e := range found.Faults {
		fmt.Fprintln(os.Stderr, e)
	}
	if len(found.Faults) == 0 {
		_, err := fmt.Printf("No faults in %s.\n", text.Count(found.Files, "file"))
		return written(err)
	}
	fmt.Printf("%s in %s checked.\n", text.Count(len(found.Faults), "fault"), text.Count(found.Files, "file"))
	return exitFailed
}

type newCommand struct {
	Dir string `completion-predictor:"file" arg:"" help:"The folder to make it in. No file that is there already is overwritten."`
}

func (newCommand) Help() string {
	return `Example:

  monsterm new mygame`
}

func (c newCommand) Run() error {
	files, err := starter.Write(c.Dir)
	for _, file := range files {
		verb := "wrote"
		if file.Kept {
			verb = "kept "
		}
		fmt.Println(verb, text.Safe(file.Path))
	}
	if err != nil {
		return err
	}
	_, err = fmt.Printf("\nPlay it:  %s\nThen edit %s, and save it: the running game takes it up.\n",
		text.Safe(sim.ShellLine("monsterm", "play", filepath.Join(c.Dir, starter.Map))), text.Safe(filepath.Join(c.Dir, starter.Mind)))
	return written(err)
}

type listCommand struct {
	Dir    string `completion-predictor:"file" placeholder:"DIR" help:"The project. By default, the current folder."`
	Format string `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the list (text)."`
}

func (listCommand) Help() string {
	return `Example:

  monsterm list --dir mygame`
}

func (c listCommand) Run(p program) error {
	project, err := content.Open(c.Dir, p.embedded...)
	if err != nil {
		return err
	}
	catalog := project.Catalog()
	if c.Format == "json" {
		return written(view.WriteJSON(os.Stdout, catalog))
	}
	_, err = fmt.Print(catalog)
	return written(err)
}
