package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/learn/starter"
)

type checkCommand struct {
	Path   string `completion-predictor:"file" arg:"" optional:"" default:"." help:"A project's folder, or one file. By default, the current folder."`
	Format string `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the faults (text)."`
	limitFlags
}

func (checkCommand) Help() string {
	return `It finds undefined names in branches that have never run, too.

Examples:

  monsterm check
  monsterm check mygame/scripts/wolf.lua`
}

func (c checkCommand) Run(p program) error {
	found, err := check.Project(disk, c.Path, c.limits(), p.embedded...)
	if err != nil {
		return err
	}
	for _, warning := range found.Warnings {
		printToStderr("warning: " + warning)
	}
	all := findings{Files: found.Files, Faults: []finding{}}
	for _, e := range found.Faults {
		if all.Faults = append(all.Faults, finding{e.File, e.Line, e.Cause, e.Remedy}); c.Format == "text" {
			fmt.Fprintln(os.Stderr, e)
		}
	}
	words := fmt.Sprintf("%s in %s checked.", text.Count(len(found.Faults), "fault"), text.Count(found.Files, "file"))
	if len(found.Faults) == 0 {
		return printResult(c.Format, "No faults in "+text.Count(found.Files, "file")+".", all)
	}
	return cmp.Or(printResult(c.Format, words, all), error(exitFailed))
}

// findings is what check --format json prints.
type findings struct {
	Files  int       `json:"files"`
	Faults []finding `json:"faults"`
}

type finding struct {
	File   string `json:"file"`
	Line   int    `json:"line"` // 0 for the file as a whole
	Cause  string `json:"cause"`
	Remedy string `json:"remedy"`
}

type newCommand struct {
	Dir string `completion-predictor:"file" arg:"" help:"The folder to make it in. No file that is there already is overwritten."`
}

func (newCommand) Help() string {
	return `Example:

  monsterm new mygame`
}

func (c newCommand) Run() error {
	files, err := starter.Write(disk, c.Dir)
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
		text.Safe(shell.Line("monsterm", "play", filepath.Join(c.Dir, starter.Map))), text.Safe(filepath.Join(c.Dir, starter.Mind)))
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
	project, err := content.Open(disk, c.Dir, p.embedded...)
	if err != nil {
		return err
	}
	catalog := project.Catalog()
	if c.Format == "json" {
		return written(text.WriteJSON(os.Stdout, catalog))
	}
	_, err = fmt.Print(catalog)
	return written(err)
}
