package tutor

import (
	"context"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/script"
)

// Prove returns the faults of a course: each starter must fail its chapter's checks, and each solution must pass
// them and have no fault. If the project grows, the checks of a chapter must also pass at every later checkpoint.
func (c *Course) Prove() (faults []*fault.Error) {
	worker := func() func(int) ([]*fault.Error, error) {
		return func(i int) ([]*fault.Error, error) { return c.Chapters[i].prove(), nil }
	}
	take := func(_ int, found []*fault.Error) error {
		faults = append(faults, found...)
		return nil
	}
	_ = pool.Run(context.Background(), runtime.GOMAXPROCS(0), len(c.Chapters), worker, take) // No job has an error.
	return faults
}

// inMemory returns a reader's work whose project for the chapter has these files.
func (ch *Chapter) inMemory(texts map[string]string) *Work {
	w := &Work{Course: ch.course, Disk: files.InMemory(nil), Dir: DefaultDir}
	placed := map[string]string{}
	for name, text := range texts {
		placed[filepath.Join(w.Project(ch), name)] = text
	}
	w.Disk = files.InMemory(placed)
	_ = w.Disk.MkdirAll(w.Project(ch), 0o777) // The disk is new.
	return w
}

func (ch *Chapter) prove() (faults []*fault.Error) {
	c := ch.course
	solution := fault.Place{File: c.shown(ch.Folder, solutionDir)}
	solved := ch.inMemory(ch.Checkpoint())
	found, _ := check.Project(solved.Disk, solved.Project(ch), script.Limits{}) // An empty project has no faults.
	for _, e := range found.Faults {
		faults = append(faults, ch.inSource(solved, e))
	}
	if faults != nil {
		return faults
	}
	switch v := solved.judge(ch); {
	case v.Failure != nil && v.Failure.Fault != nil:
		return []*fault.Error{ch.inSource(solved, v.Failure.Fault)}
	case !v.Passed:
		return []*fault.Error{solution.Errorf("the solution fails the check '%s': %s", v.Check, v.Failure.Cause).
			Fix("Mend the solution, or %s.", checksSource)}
	}
	if ch.inMemory(ch.starter).judge(ch).Passed {
		faults = append(faults, fault.Place{File: c.shown(ch.Folder, checksSource)}.
			Errorf("the checks pass before the reader has done anything").
			Fix("Add a test that only the solution passes, or take the answer out of the starter."))
	}
	for _, earlier := range c.Chapters[:ch.Number-1] {
		if !c.Grows() {
			break
		}
		if v := solved.judge(earlier); !v.Passed {
			const cause = "with this solution, chapter %d fails its check '%s': %s"
			faults = append(faults, solution.Errorf(cause, earlier.Number, v.Check, v.Failure.Cause).
				Fix("A chapter counts only while its checks pass, so they must allow for the later ones."))
		}
	}
	return faults
}

// inSource moves a fault from a reader's file to the course's file that that was made from.
func (ch *Chapter) inSource(w *Work, e *fault.Error) *fault.Error {
	c := ch.course
	moved := *e
	moved.Notes = nil // They name the files in memory.
	within, inProject := w.Disk.Within(e.File, w.Project(ch))
	within = filepath.ToSlash(within)
	commonLines := strings.Count(ch.allChecks(), "\n") - strings.Count(ch.checks, "\n")
	switch isChecks := filepath.Base(e.File) == checksFile; {
	case isChecks && e.Line > 0 && e.Line <= commonLines:
		moved.File = c.shown(commonFile)
	case isChecks || e.File == "":
		moved.File, moved.Line = c.shown(ch.Folder, checksSource), max(0, e.Line-commonLines)
	case inProject:
		moved.File = c.shown(ch.sourceOf(within))
	}
	return &moved
}

// sourceOf is the path in the course of a file of the chapter's checkpoint.
func (ch *Chapter) sourceOf(name string) string {
	if _, found := ch.solution[name]; found {
		return path.Join(ch.Folder, solutionDir, name)
	}
	if _, found := ch.given[name]; found || ch.Number == 1 || !ch.course.Grows() {
		return path.Join(ch.Folder, starterDir, name)
	}
	return ch.course.Chapters[ch.Number-2].sourceOf(name)
}
