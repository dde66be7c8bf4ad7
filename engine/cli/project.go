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
	Path   string `completion-predictor:"file" arg:"" optional:"" default:"." help:"${check_path}"`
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
		all.Faults = append(all.Faults, finding{File: e.File, Line: e.Line, Cause: e.Cause, Remedy: e.Remedy})
		if c.Format == "text" {
			fmt.Fprintln(os.Stderr, e)
		}
	}
	if len(found.Faults) == 0 {
		return printResult(c.Format, "No faults in "+text.Count(found.Files, "file")+".", all)
	}
	words := fmt.Sprintf("%s in %s checked.", text.Count(len(found.Faults), "fault"), text.Count(found.Files, "file"))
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
	Dir string `completion-predictor:"file" arg:"" help:"${new_dir}"`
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
	play := shell.Line("monsterm", "play", filepath.Join(c.Dir, starter.Map))
	mind := filepath.Join(c.Dir, starter.Mind)
	const form = "\nPlay it:  %s\nThen edit %s, and save it: the running game takes it up.\n"
	_, err = fmt.Printf(form, text.Safe(play), text.Safe(mind))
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
