package scenario

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// trial is one test on one seed.
type trial struct {
	*script.Scenario
	run           *session.Run
	pending       []script.Fact // what has not come true yet
	cause         string        // why it failed, or ""
	pendingDetail string        // what the first pending fact said when it was last asked
	before, now   script.Places // where the monsters were a step ago, and are now
	expectedMap   []string      // set only if the map is why it failed
	err           error

	poll session.Poll // may be nil

	// The rest is for shrinking.
	toTheEnd  bool // play on though there is nothing to check
	failed    check
	complaint string // the failed check's own words, or ""
	steps     int    // how often the facts have been checked
	firstTurn int
}

func (t *trial) play(setup *session.Setup, keys session.Keys, seed uint64) (err error) {
	t.run, err = setup.Begin(seed, session.RunOptions{History: keys.HistoryFor(session.DefaultHistory), Poll: t.poll})
	if err != nil {
		return err
	}
	t.firstTurn = t.run.World.Turn()
	turns := t.Turns
	if turns < 0 && len(keys) == 0 {
		turns = session.DefaultTurns
	}
	if err := t.run.Follow(keys, turns, t.watch); err != nil {
		return err
	}
	if t.passing() && len(t.pending) > 0 {
		t.cause = fmt.Sprintf("'eventually' of line %d had not come true", t.pending[0].Place.Line)
		if len(t.Eventually) > 1 {
			t.cause = fmt.Sprintf("step %d of the %s", len(t.Eventually)-len(t.pending)+1, t.cause)
		}
		t.cause = cmp.Or(t.pendingDetail, t.cause+sourceOf(t.pending[0]))
		t.failed, t.complaint = check{eventuallyKey, len(t.Eventually) - len(t.pending)}, t.pendingDetail
	}
	t.require(finallyKey, t.Finally)
	if t.passing() && t.Expect != "" {
		t.compare()
	}
	return t.err
}

// passing reports whether the test has neither failed nor met an error so far.
func (t *trial) passing() bool { return t.cause == "" && t.err == nil }

// watch checks the facts after a step. It reports whether anything is left to check in later steps.
func (t *trial) watch() bool {
	t.before, t.now = t.now, t.Remember(t.run.World)
	t.steps++
	t.require(alwaysKey, t.Always)
	for t.passing() && len(t.pending) > 0 {
		var holds bool
		holds, t.pendingDetail, t.err = t.evaluate(t.pending[0])
		if !holds {
			break
		}
		t.pending = t.pending[1:]
	}
	return t.passing() && (t.toTheEnd || len(t.pending)+len(t.Always)+len(t.Finally)+len(t.Expect) > 0)
}

func (t *trial) evaluate(fact script.Fact) (holds bool, detail string, err error) {
	if holds, detail, err = t.run.Holds(fact, t.before); err != nil {
		e := *fault.Of(err)
		e.Notes = append(slices.Clip(e.Notes), "open it: "+t.run.Opening())
		return false, "", &e
	}
	return holds, detail, nil
}

func (t *trial) require(key string, facts []script.Fact) {
	for i, fact := range facts {
		if !t.passing() {
			return
		}
		holds, detail, err := t.evaluate(fact)
		t.err = err
		if !holds && err == nil {
			t.cause = cmp.Or(detail, fmt.Sprintf("'%s' of line %d does not hold", key, fact.Place.Line)+sourceOf(fact))
			t.failed, t.complaint = check{key, i}, detail
		}
	}
}

func sourceOf(fact script.Fact) string {
	return fmt.Sprintf("\n%5d | %s", fact.Place.Line, text.Shorten(strings.TrimSpace(fact.Place.Source), 120))
}

func (t *trial) compare() {
	expected := strings.Split(strings.Trim(text.Dedent(t.Expect), "\n"), "\n")
	if difference := mapDifference(expected, t.run); difference != "" {
		t.cause = "the map is not as expected: " + difference
		t.expectedMap = expected
		t.failed = check{key: expectKey}
	}
}

func (t *trial) failure() *Failure {
	w := t.run.World
	const messagesShown = 3
	f := &Failure{
		Cause:    t.cause,
		Seed:     w.Seed(),
		Turn:     w.Turn(),
		Expected: t.expectedMap,
		Actual:   mapRows(t.run),
		Command:  t.run.Opening(),
		Status:   view.Scene{World: w, Read: w.MessageCount() - messagesShown}.Summary(),
	}
	if start, err := t.run.Start(w.Seed()); err == nil && t.expectedMap == nil {
		f.Start, f.Actual = screenRows(start), screenRows(t.run)
	}
	return f
}
