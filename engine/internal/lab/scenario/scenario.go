// Package scenario runs the scenario tests, *_test.lua, and reports on them as text, JSON or JUnit's XML. It also
// writes such a test from a moment of play. It knows no terminal and no command line.
package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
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

	tally string // says on what share of the seeds it holds, if that is under at_least or over at_most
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
			all.add(Result{File: file, Line: fault.All(err)[0].Line, Name: "the file loads", Failure: stopped(err)})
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

func stopped(err error) *Failure { return &Failure{Cause: fault.Join(err).Error(), Error: true} }

// Try runs one test.
func Try(suite *session.Suite, sc *script.Scenario) Result {
	r := Result{File: sc.Place.File, Line: sc.Place.Line, Name: sc.Name, Seeds: sc.Seeds}
	keys, err := session.ParseKeys(sc.Keys)
	var setup *session.Setup
	if err == nil {
		setup, err = suite.Load(sc)
	}
	if err != nil {
		r.Failure = stopped(sc.Place.Or(err))
		return r
	}
	var lastPass trial
	for seed := sc.FirstSeed; seed < sc.FirstSeed+uint64(sc.Seeds); seed++ {
		fresh, err := sc.Fresh()
		if err != nil {
			r.Failure = stopped(err)
			return r
		}
		t := trial{Scenario: fresh, pending: fresh.Eventually}
		if err := t.play(setup, keys, seed); err != nil {
			r.FailedSeeds = append(r.FailedSeeds, fmt.Sprint(seed))
			r.Failure = stopped(err)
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
	tally := fmt.Sprintf("it holds on %d of %d seeds, which is %.4g", held, sc.Seeds, share)
	switch {
	case share > sc.MostShare:
		r.Failure = lastPass.failure()
		r.Failure.Cause = "it holds here"
		r.tally = fmt.Sprintf("%s, and at_most is %v", tally, sc.MostShare)
	case share >= sc.Share:
		r.Failure = nil
	case sc.Share < 1:
		r.tally = fmt.Sprintf("%s, and at_least is %v", tally, sc.Share)
	}
}

// trial is one test on one seed.
type trial struct {
	*script.Scenario
	run         *session.Run
	pending     []script.Fact // what has not come true yet
	cause       string        // why it failed, or ""
	complaint   string        // what the first pending fact said when it was last asked
	before, now script.Places // where the monsters were a step ago, and are now
	wrong       []string      // the expected map, if that is why
	err         error
}

func (t *trial) play(setup *session.Setup, keys session.Keys, seed uint64) (err error) {
	t.run, err = setup.Begin(seed, session.RunOptions{History: keys.HistoryFor(session.DefaultHistory)})
	if err != nil {
		return err
	}
	turns := t.Turns
	if turns < 0 && len(keys) == 0 {
		turns = session.DefaultTurns
	}
	if err := t.run.Follow(keys, turns, t.watch); err != nil {
		return err
	}
	if t.going() && len(t.pending) > 0 {
		t.cause = fmt.Sprintf("'eventually' of line %d had not come true", t.pending[0].Place.Line)
		if len(t.Eventually) > 1 {
			t.cause = fmt.Sprintf("step %d of the %s", len(t.Eventually)-len(t.pending)+1, t.cause)
		}
		t.cause = cmp.Or(t.complaint, t.cause+sourceOf(t.pending[0]))
	}
	t.require("finally", t.Finally)
	if t.going() && t.Expect != "" {
		t.compare()
	}
	return t.err
}

// going reports whether the test has neither failed nor met an error so far.
func (t *trial) going() bool { return t.cause == "" && t.err == nil }

// watch checks the facts after a step. It reports whether anything is left to check in later steps.
func (t *trial) watch() bool {
	t.before, t.now = t.now, t.Remember(t.run.World)
	t.require("always", t.Always)
	for t.going() && len(t.pending) > 0 {
		var holds bool
		holds, t.complaint, t.err = t.ask(t.pending[0])
		if !holds {
			break
		}
		t.pending = t.pending[1:]
	}
	return t.going() && len(t.pending)+len(t.Always)+len(t.Finally)+len(t.Expect) > 0
}

func (t *trial) ask(fact script.Fact) (holds bool, detail string, err error) {
	if holds, detail, err = t.run.Holds(fact, t.before); err != nil {
		e := *fault.Of(err)
		e.Notes = append(slices.Clip(e.Notes), "open it: "+t.run.Opening())
		return false, "", &e
	}
	return holds, detail, nil
}

func (t *trial) require(key string, facts []script.Fact) {
	for _, fact := range facts {
		if !t.going() {
			return
		}
		holds, detail, err := t.ask(fact)
		t.err = err
		if !holds && err == nil {
			t.cause = cmp.Or(detail, fmt.Sprintf("'%s' of line %d does not hold", key, fact.Place.Line)+sourceOf(fact))
		}
	}
}

func sourceOf(fact script.Fact) string {
	return fmt.Sprintf("\n%5d | %s", fact.Place.Line, text.Shorten(strings.TrimSpace(fact.Place.Source), 120))
}

func (t *trial) compare() {
	expected := strings.Split(strings.Trim(text.Dedent(t.Expect), "\n"), "\n")
	if difference := differ(expected, t.run); difference != "" {
		t.cause = "the map is not as expected: " + difference
		t.wrong = expected
	}
}

func (t *trial) failure() *Failure {
	w := t.run.World
	const messagesShown = 3
	f := &Failure{
		Cause:    t.cause,
		Seed:     w.Seed(),
		Turn:     w.Turn(),
		Expected: t.wrong,
		Actual:   sketch(t.run),
		Command:  t.run.Opening(),
		Status:   view.Scene{World: w, Read: w.MessageCount() - messagesShown}.Summary(),
	}
	if start, err := t.run.Start(w.Seed()); err == nil && t.wrong == nil {
		f.Start, f.Actual = shown(start), shown(t.run)
	}
	return f
}
