package tutor

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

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

	tally string // on how many seeds that check fails, or ""
}

// Check lays a chapter out if need be, judges the reader's work, and notes the result in the progress.
func (w *Work) Check(ch *Chapter) (Verdict, error) {
	laidOut, err := w.Prepare(ch)
	if err != nil {
		return Verdict{}, err
	}
	v := w.judge(ch)
	v.Chapter, v.Title = ch.Number, ch.Title
	v.Edit = w.ToEdit(ch)
	v.LaidOut = laidOut
	v.Before = w.stored(ch).Passed
	return v, w.updateRecord(ch, func(r *storedRecord) { r.Passed = r.Passed || v.Passed })
}

// judge tries the reader's work, and writes nothing in its folder. A file that is missing counts as the starter's.
func (w *Work) judge(ch *Chapter) Verdict {
	project := w.Project(ch)
	o := session.Options{
		Disk:     w.Disk,
		File:     filepath.Join(w.folder(ch), checksFile),
		Dir:      project,
		Embedded: []fs.FS{ch.givenFiles()},
		TestPoll: w.Poll,
	}
	v := runChecks(ch, o)
	if failure := judgeOwnWork(ch, o, v.Failure == nil); failure != nil {
		v.Done = 0
		v.Check, v.Failure = ownWorkCheck, failure
	}
	if v.Failure == nil && ch.Mutants != nil {
		o.File, o.Dir = filepath.Join(project, "tests"), ""
		v.Failure = judgeTests(o, ch.Mutants)
		if v.Failure != nil {
			v.Check = "your own test keeps the result"
		} else {
			v.Done++
		}
	}
	v.Passed = v.Failure == nil
	return v
}

// runChecks plays the chapter's scenarios until one fails. They are the course's, and not the reader's copy.
func runChecks(ch *Chapter, o session.Options) Verdict {
	suite, err := session.SuiteOf(content.File{Name: o.File, Text: ch.allChecks()}, o)
	if err != nil { // The checks may read the reader's kinds and maps as they load.
		return Verdict{Check: loadingCheck, Failure: scenario.ErrorFailure(err)}
	}
	v := Verdict{Checks: len(suite.Scenarios) + min(1, len(ch.Mutants))}
	for _, sc := range suite.Scenarios {
		if result := scenario.Try(suite, sc); result.Failure != nil {
			v.Check, v.Failure = sc.Name, result.Failure
			v.tally = result.Tally()
			break
		}
		v.Done++
	}
	return v
}

// loadingCheck names what must hold before any check can be tried.
const loadingCheck = "the files must have no fault"

// judgeTests wants the reader's tests to pass, and to fail under each of the mutants.
func judgeTests(o session.Options, mutants []string) *scenario.Failure {
	if len(o.Disk.List(o.File)) == 0 {
		const cause = "There is no test yet. In the editor, press Ctrl-N and choose Test."
		return &scenario.Failure{Cause: cause, Error: true}
	}
	results, err := scenario.Test(o, "")
	if err != nil {
		return scenario.ErrorFailure(err)
	} else if results.Failed > 0 {
		return &scenario.Failure{Cause: "Your test should pass, and it fails:\n" + results.String(), Error: true}
	}
	for _, setting := range mutants {
		o.Set = []string{setting}
		if results, err := scenario.Test(o, ""); err != nil || results.Failed == 0 {
			const form = "Your test still passes with --set %s. It should fail when things are that uneven."
			return &scenario.Failure{Cause: fmt.Sprintf(form, setting), Error: true}
		}
	}
	return nil
}

// Headline is the verdict in one line.
func (v Verdict) Headline() string {
	switch {
	case v.Passed && v.Checks == 1:
		return "Passed."
	case v.Passed:
		return fmt.Sprintf("Passed: all %d checks.", v.Checks)
	case v.Check == ownWorkCheck || v.Check == loadingCheck:
		return "Not yet: " + v.Check + "."
	}
	return fmt.Sprintf("Not yet. Check %d of %d: %s.", v.Done+1, v.Checks, v.Check)
}

// ReadersFault is the error that stopped the checks, unless it is in the checks themselves, or there is none.
func (v Verdict) ReadersFault() *fault.Error {
	if v.Failure == nil || v.Failure.Fault == nil || filepath.Base(v.Failure.Fault.File) == checksFile {
		return nil
	}
	return v.Failure.Fault
}

// mapOfFileChecks is the map of a check that only looks at the files. It has nothing to show, or to step through.
var mapOfFileChecks = []string{"@"}

// mapsOf shows only how a failed check ended, if that is how it started, or if two maps would not fit on the screen.
func mapsOf(f *scenario.Failure) string {
	const room = 77 // the columns of a lesson's text on a screen of 80
	both := f.Maps()
	isWide := func(row string) bool { return utf8.RuneCountInString(row) > room }
	bothFit := !slices.ContainsFunc(strings.Split(both, "\n"), isWide)
	if f.Expected != nil || f.Turn > 0 && bothFit {
		return both
	}
	end := fmt.Sprintf("turn %d\n", f.Turn)
	for _, row := range f.Actual {
		end += fmt.Sprintf("%.*s\n", room, row)
	}
	return end
}

// Detail is what went wrong, with the map, or "".
func (v Verdict) Detail() string {
	f := v.Failure
	if f == nil {
		return ""
	}
	detail := strings.TrimRight(f.Cause, "\n")
	if f.Actual != nil && !slices.Equal(f.Actual, mapOfFileChecks) {
		detail = strings.TrimSpace(f.Cause+"\n"+v.tally) + "\n\n" + mapsOf(f) + "\nTo step through it: " + f.Command
	}
	if v.Before {
		detail += "\n\nIf this is an experiment, carry on: the chapter counts again as soon as its checks pass."
	}
	return detail
}
