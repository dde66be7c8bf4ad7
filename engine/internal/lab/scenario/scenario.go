// Package scenario runs the scenario tests, *_test.lua, and reports on them as text, JSON or JUnit's XML. It also
// writes such a test from a moment of play, and shrinks one that fails. It knows no terminal and no command line.
package scenario

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

// Results is how the tests went.
type Results struct {
	Passed int      `json:"passed"`
	Failed int      `json:"failed"`
	Tests  []Result `json:"tests"`
	// Projects has the counts of each project, if several were tested.
	Projects []ProjectCounts `json:"projects,omitzero"`
}

// ProjectCounts is how the tests went in one of several projects.
type ProjectCounts struct {
	Dir    string `json:"dir"`
	Passed int    `json:"passed"`
	Failed int    `json:"failed"`
}

// Result is how one test went. A file that cannot be read counts as one failed test.
type Result struct {
	Dir         string   `json:"dir,omitzero"` // the project, if several were tested
	File        string   `json:"file"`
	Line        int      `json:"line"`
	Name        string   `json:"name"`
	OK          bool     `json:"ok"`
	Seeds       int      `json:"seeds"`
	FailedSeeds []string `json:"failed_seeds"` // as text, since readers of JSON round large numbers
	Failure     *Failure `json:"failure"`      // on the first of those seeds

	shareText string // says on what share of the seeds it holds, if that is under at_least or over at_most

	suite  *session.Suite // nil if the file does not load
	number int            // of the test in it
}

// Failure is what went wrong.
type Failure struct {
	Cause    string   `json:"cause"`
	Error    bool     `json:"is_error"` // a fault in a script or a file stopped it
	Seed     uint64   `json:"seed,string"`
	Turn     int      `json:"turn"`
	Start    []string `json:"start,omitempty"`
	Expected []string `json:"expected,omitempty"`
	Actual   []string `json:"actual,omitempty"`
	Status   string   `json:"status,omitempty"`  // the status line, and the last messages
	Command  string   `json:"command,omitempty"` // opens that very case

	Fault *fault.Error `json:"-"` // the one that stopped it, or nil

	Shrunk    *Shrunk `json:"shrunk,omitzero"`
	NotShrunk string  `json:"not_shrunk,omitzero"` // why there is no Shrunk, if one was asked for
}

// TestProjects is Test for each of the projects in turn. With none, each test runs in its own.
func TestProjects(o session.Options, dirs []string, match string) (Results, error) {
	if len(dirs) == 1 {
		o.Dir = dirs[0]
	}
	if len(dirs) <= 1 {
		return Test(o, match)
	}
	var all Results
	for _, dir := range dirs {
		o.Dir = dir
		results, err := Test(o, match)
		if err != nil {
			return Results{}, err
		}
		for _, r := range results.Tests {
			r.Dir = dir
			all.add(r)
		}
		all.Projects = append(all.Projects, ProjectCounts{dir, results.Passed, results.Failed})
	}
	return all, nil
}

// Test runs the tests under o.File whose names have match in them.
func Test(o session.Options, match string) (Results, error) {
	files, err := content.FindTests(o.Disk, o.File)
	if err != nil {
		return Results{}, err
	}
	var all Results
	for _, file := range files {
		own := o
		own.File = file
		suite, err := session.ReadSuite(own)
		if err != nil {
			line := fault.All(err)[0].Line
			all.add(Result{File: file, Line: line, Name: "the file loads", Failure: ErrorFailure(err)})
			continue
		}
		for _, sc := range suite.Scenarios {
			if strings.Contains(strings.ToLower(sc.Name), strings.ToLower(match)) {
				all.add(Try(suite, sc))
			}
		}
	}
	place := fault.Place{File: o.File}
	if len(files) == 0 {
		return all, place.Errorf("there are no tests here").
			Fix("A file of tests has a name that ends in _test.lua, as tests/wolf_test.lua does; " +
				"'monsterm new' writes one.")
	}
	if len(all.Tests) == 0 {
		return all, place.Errorf("no test has %q in its name", match).Fix("Check --match.")
	}
	return all, nil
}

func (all *Results) add(r Result) {
	if r.FailedSeeds == nil {
		r.FailedSeeds = []string{}
	}
	r.OK = r.Failure == nil
	if r.OK {
		all.Passed++
	} else {
		all.Failed++
	}
	all.Tests = append(all.Tests, r)
}

// ErrorFailure is the failure of a test that a fault has stopped.
func ErrorFailure(err error) *Failure {
	return &Failure{Cause: fault.Join(err).Error(), Error: true, Fault: fault.All(err)[0]}
}

// Try runs one test.
func Try(suite *session.Suite, sc *script.Scenario) Result {
	r := Result{File: sc.Place.File, Line: sc.Place.Line, Name: sc.Name, Seeds: sc.Seeds}
	r.suite, r.number = suite, sc.Number
	keys, err := session.ParseKeys(sc.Keys)
	var setup *session.Setup
	if err == nil {
		setup, err = suite.Load(sc)
	}
	if err != nil {
		r.Failure = ErrorFailure(sc.Place.Or(err))
		return r
	}
	var lastPass trial
	for seed := sc.FirstSeed; seed < sc.FirstSeed+uint64(sc.Seeds); seed++ {
		fresh, err := sc.Fresh()
		if err != nil {
			r.Failure = ErrorFailure(err)
			return r
		}
		t := trial{Scenario: fresh, pending: fresh.Eventually, poll: suite.Poll()}
		if err := t.play(setup, keys, seed); err != nil {
			r.FailedSeeds = append(r.FailedSeeds, fmt.Sprint(seed))
			r.Failure = ErrorFailure(err)
			r.Failure.Seed = seed
			return r
		}
		if t.cause == "" {
			lastPass = t
			continue
		}
		r.FailedSeeds = append(r.FailedSeeds, fmt.Sprint(seed))
		if r.Failure == nil {
			r.Failure = t.failure()
		}
	}
	r.judgeShare(sc, &lastPass)
	return r
}

// judgeShare passes or fails a test by the share of its seeds on which it held.
func (r *Result) judgeShare(sc *script.Scenario, lastPass *trial) {
	held := sc.Seeds - len(r.FailedSeeds)
	share := float64(held) / float64(sc.Seeds)
	shareText := fmt.Sprintf("it holds on %d of %d seeds, which is %.4g", held, sc.Seeds, share)
	switch {
	case share > sc.MaxShare:
		r.Failure = lastPass.failure()
		r.Failure.Cause = "it holds here"
		r.shareText = fmt.Sprintf("%s, and at_most is %v", shareText, sc.MaxShare)
	case share >= sc.Share:
		r.Failure = nil
	case sc.Share < 1:
		r.shareText = fmt.Sprintf("%s, and at_least is %v", shareText, sc.Share)
	}
}
