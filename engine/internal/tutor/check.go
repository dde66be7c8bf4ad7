package tutor

import (
	"fmt"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/lab"
	"monsterm/engine/internal/sim"
)

// Verdict is how a chapter's checks went. They stop at the first that fails. Its JSON keys are part of the contract.
type Verdict struct {
	Chapter int          `json:"chapter"`
	Title   string       `json:"title"`
	Passed  bool         `json:"passed"`
	Edit    []string     `json:"edit"`
	Before  bool         `json:"passed_before"`
	Done    int          `json:"done"` // the checks that passed
	Checks  int          `json:"checks"`
	Check   string       `json:"check,omitzero"` // the name of the one that failed
	Failure *lab.Failure `json:"failure"`
}

// Check lays a chapter out if need be, and judges the reader's work. It goes by its own checks, and not by the reader's copy.
func (c *Course) Check(ch Chapter) (Verdict, error) {
	if err := c.LayOut(ch); err != nil {
		return Verdict{}, err
	}
	project := c.Project(ch)
	v := Verdict{Chapter: ch.Number, Title: ch.Title, Edit: c.ToEdit(ch), Before: c.Record(ch).Passed}
	checks := content.File{Name: filepath.Join(project, checksFile), Text: read(ch.Folder, checksSource)}
	suite, err := sim.SuiteOf(checks, sim.Options{File: checks.Name, Dir: project})
	if err != nil {
		return v, err
	}
	v.Checks = len(suite.Scenarios) + min(1, len(ch.Mutants))
	for _, sc := range suite.Scenarios {
		if result := lab.Try(suite, sc); result.Failure != nil {
			v.Check, v.Failure = sc.Name, result.Failure
			break
		}
		v.Done++
	}
	if v.Failure == nil && ch.Mutants != nil {
		if v.Failure = judgeTests(filepath.Join(project, "tests"), ch.Mutants); v.Failure != nil {
			v.Check = "your own test keeps the result"
		} else {
			v.Done++
		}
	}
	v.Passed = v.Failure == nil
	return v, c.note(ch, func(r *Record) { r.Passed = r.Passed || v.Passed })
}

// judgeTests wants the reader's tests to pass, and to fail under each of the mutants.
func judgeTests(dir string, mutants []string) *lab.Failure {
	results, err := lab.Test(sim.Options{File: dir}, "")
	if err != nil {
		return &lab.Failure{Cause: fault.Join(err).Error(), Error: true}
	} else if results.Failed > 0 {
		return &lab.Failure{Cause: "Your test should pass, and it fails:\n" + results.String(), Error: true}
	}
	for _, setting := range mutants {
		if results, err := lab.Test(sim.Options{File: dir, Set: []string{setting}}, ""); err != nil || results.Failed == 0 {
			return &lab.Failure{Cause: fmt.Sprintf("Your test still passes with --set %s. It should fail when the fight is that uneven.", setting), Error: true}
		}
	}
	return nil
}

// Headline is the verdict in one line.
func (v Verdict) Headline() string {
	if v.Passed {
		return fmt.Sprintf("Passed: all %d checks.", v.Checks)
	} else if v.Before {
		return "You have passed this chapter, and an experiment is free to fail its checks."
	}
	return fmt.Sprintf("Not yet. Check %d of %d: %s.", v.Done+1, v.Checks, v.Check)
}

// Detail is what went wrong, with the map, or "".
func (v Verdict) Detail() string {
	switch f := v.Failure; {
	case f == nil:
		return ""
	case f.Actual == nil:
		return strings.TrimRight(f.Cause, "\n")
	default:
		return f.Cause + "\n\n" + f.Maps() + "\nTo step through it: " + f.Command
	}
}
