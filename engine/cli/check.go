package cli

import (
	"cmp"
	"fmt"
	"os"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/learn/tutor"
)

type checkCommand struct {
	Path   string `completion-predictor:"file" arg:"" optional:"" default:"." help:"@check_path"`
	Format string `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the faults (text)."`
	limitFlags
}

func (checkCommand) Help() string {
	return `It finds undefined names in branches that have never run, too.
In a course's folder, it proves that each starter fails and each solution passes.

Examples:

  monsterm check
  monsterm check mygame/scripts/wolf.lua`
}

func (c checkCommand) Run(p program) error {
	found, proved, err := c.find(p)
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
		return printResult(c.Format, "No faults in "+text.Count(found.Files, "file")+"."+proved, all)
	}
	words := fmt.Sprintf("%s in %s checked.", text.Count(len(found.Faults), "fault"), text.Count(found.Files, "file"))
	return cmp.Or(printResult(c.Format, words, all), error(exitFailed))
}

// find checks a project or a course. proved is what more there is to say if it has no faults.
func (c checkCommand) find(p program) (found check.Findings, proved string, err error) {
	if !tutor.IsCourse(disk, c.Path) {
		found, err = check.Project(disk, c.Path, c.limits(), p.embedded...)
		return found, "", err
	}
	course, err := tutor.Read(disk, c.Path)
	if err != nil {
		return check.Findings{Files: 1, Faults: fault.All(err)}, "", nil
	}
	proved = " In " + text.Count(len(course.Chapters), "chapter") + ", the starter fails and the solution passes."
	return check.Findings{Files: len(course.Files()), Faults: course.Prove()}, proved, nil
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
