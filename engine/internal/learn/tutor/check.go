package tutor

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/scenario"
	"monsterm/engine/internal/session"
)

// Verdict is how a chapter's checks went. They stop at the first that fails. Its JSON keys are part of the contract.
type Verdict struct {
	Chapter int               `json:"chapter"`
	Title   string            `json:"title"`
	Passed  bool              `json:"passed"`
	Edit    []string          `json:"edit"`
	LaidOut []string          `json:"laid_out"` // the starter's files that were missing
	Before  bool              `json:"passed_before"`
	Done    int               `json:"done"` // the checks that passed
	Checks  int               `json:"checks"`
	Check   string            `json:"check,omitzero"` // the name of the one that failed
	Failure *scenario.Failure `json:"failure"`
}

// Check lays a chapter out if need be, judges the reader's work, and notes the result in the progress.
func (c *Course) Check(ch Chapter) (Verdict, error) {
	laidOut, err := c.Prepare(ch)
	if err != nil {
		return Verdict{}, err
	}
	v, err := c.judge(ch)
	v.Chapter, v.Title = ch.Number, ch.Title
	v.Edit = c.ToEdit(ch)
	v.LaidOut = laidOut
	v.Before = c.stored(ch).Passed
	if err != nil {
		return v, err
	}
	return v, c.updateRecord(ch, func(r *storedRecord) { r.Passed = r.Passed || v.Passed })
}

// judge tries the reader's work, and writes nothing in its folder. A file that is missing counts as the starter's.
func (c *Course) judge(ch Chapter) (Verdict, error) {
	project := c.Project(ch)
	o := session.Options{
		Disk:     c.Disk,
		File:     filepath.Join(project, checksFile),
		Dir:      project,
		Embedded: []fs.FS{ch.starterFiles()},
	}
	v, err := runChecks(ch, o)
	if err != nil {
		return v, err
	}
	ownWorkFailure, err := judgeOwnWork(ch, o, v.Failure == nil)
	if err != nil {
		return v, err
	}
	if ownWorkFailure != nil {
		v.Done = 0
		v.Check, v.Failure = ownWorkCheck, ownWorkFailure
	}
	if v.Failure == nil && ch.Mutants != nil {
		tests := session.Options{Disk: c.Disk, File: filepath.Join(project, "tests"), Embedded: o.Embedded}
		v.Failure = judgeTests(tests, ch.Mutants)
		if v.Failure != nil {
			v.Check = "your own test keeps the result"
		} else {
			v.Done++
		}
	}
	v.Passed = v.Failure == nil
	return v, nil
}

// runChecks plays the chapter's scenarios until one fails. They are the built-in ones, and not the reader's copy.
func runChecks(ch Chapter, o session.Options) (Verdict, error) {
	suite, err := session.SuiteOf(content.File{Name: o.File, Text: read(ch.Folder, checksSource)}, o)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Checks: len(suite.Scenarios) + min(1, len(ch.Mutants))}
	for _, sc := range suite.Scenarios {
		if result := scenario.Try(suite, sc); result.Failure != nil {
			v.Check, v.Failure = sc.Name, result.Failure
			break
		}
		v.Done++
	}
	return v, nil
}

// judgeTests wants the reader's tests to pass, and to fail under each of the mutants.
func judgeTests(o session.Options, mutants []string) *scenario.Failure {
	results, err := scenario.Test(o, "")
	if err != nil {
		return &scenario.Failure{Cause: fault.Join(err).Error(), Error: true}
	} else if results.Failed > 0 {
		return &scenario.Failure{Cause: "Your test should pass, and it fails:\n" + results.String(), Error: true}
	}
	for _, setting := range mutants {
		o.Set = []string{setting}
		if results, err := scenario.Test(o, ""); err != nil || results.Failed == 0 {
			const form = "Your test still passes with --set %s. It should fail when the fight is that uneven."
			return &scenario.Failure{Cause: fmt.Sprintf(form, setting), Error: true}
		}
	}
	return nil
}

// Headline is the verdict in one line.
func (v Verdict) Headline() string {
	if v.Passed {
		return fmt.Sprintf("Passed: all %d checks.", v.Checks)
	} else if v.Check == ownWorkCheck {
		return "Not yet: " + ownWorkCheck + "."
	}
	return fmt.Sprintf("Not yet. Check %d of %d: %s.", v.Done+1, v.Checks, v.Check)
}

// Detail is what went wrong, with the map, or "".
func (v Verdict) Detail() string {
	f := v.Failure
	if f == nil {
		return ""
	}
	detail := strings.TrimRight(f.Cause, "\n")
	if f.Actual != nil {
		detail = f.Cause + "\n\n" + f.Maps() + "\nTo step through it: " + f.Command
	}
	if v.Before {
		detail += "\n\nIf this is an experiment, carry on: the chapter counts again as soon as its checks pass."
	}
	return detail
}
