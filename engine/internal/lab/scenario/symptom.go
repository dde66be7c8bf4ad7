package scenario

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lab/shrink"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

// The keys of a test's checks, in the order in which they are judged.
const (
	alwaysKey     = "always"
	eventuallyKey = "eventually"
	finallyKey    = "finally"
	expectKey     = "expect"
)

var functionKeys = []string{alwaysKey, eventuallyKey, finallyKey}

// check is one of a test's checks.
type check struct {
	key   string
	index int // in that key's list
}

// isAtEnd reports whether the check fails only when the run is over. Too short a run can then be the cause.
func (c check) isAtEnd() bool { return c.key != "" && c.key != alwaysKey }

func (c check) factOf(sc *script.Scenario) script.Fact {
	facts := map[string][]script.Fact{alwaysKey: sc.Always, eventuallyKey: sc.Eventually, finallyKey: sc.Finally}
	return facts[c.key][c.index]
}

// symptom is how a test fails. Two failures are the same if their symptoms are equal, and the zero symptom is a pass.
type symptom struct {
	check               // the zero check for a script's error
	words string        // the error with its place, the complaint of must, or what is in the cells that differ
	start string        // whether the check held before the first turn
	end   engine.Status // if the check is at the end
}

// numbers are left out of a symptom's words, since ids, places and turns change as a case shrinks.
var numbers = regexp.MustCompile(`-?\d+(\.\d+)?`)

func withoutNumbers(words string) string { return numbers.ReplaceAllString(words, "N") }

// attempt is a test as it is played once while it is being shrunk.
type attempt struct {
	load     func(*script.Scenario) (*session.Setup, error)
	scenario *script.Scenario
	checks   []string    // the keys of the functions that count
	cells    shrink.Grid // those of the expected map that count
	seed     uint64
}

// play returns an error if the attempt cannot be played at all.
func (a attempt) play(ctx context.Context) (*trial, symptom, error) {
	keys, err := session.ParseKeys(a.scenario.Keys)
	if err != nil {
		return nil, symptom{}, err
	}
	setup, err := a.load(a.scenario)
	if err != nil {
		return nil, symptom{}, err
	}
	t, err := a.newTrial(ctx)
	if err != nil {
		return nil, symptom{}, err
	}
	err = t.play(setup, keys, a.seed)
	switch {
	case ctx.Err() != nil:
		return nil, symptom{}, ctx.Err()
	case t.run == nil:
		return nil, symptom{}, err
	case err != nil:
		return t, a.errorSymptom(fault.Of(err)), nil
	case t.cause == "":
		return t, symptom{}, nil
	}
	s := symptom{check: t.failed, words: withoutNumbers(t.complaint), start: a.startOf(ctx, setup, t.failed)}
	if t.failed.key == expectKey {
		s.words = withoutNumbers(fmt.Sprint(a.differences(t.run)))
	}
	if s.isAtEnd() {
		s.end = t.run.World.Status()
	}
	return t, s, nil
}

func (a attempt) newTrial(ctx context.Context) (*trial, error) {
	fresh, err := a.scenario.Fresh()
	if err != nil {
		return nil, err
	}
	counted := func(key string, facts []script.Fact) []script.Fact {
		if slices.Contains(a.checks, key) {
			return facts
		}
		return nil
	}
	fresh.Always = counted(alwaysKey, fresh.Always)
	fresh.Eventually = counted(eventuallyKey, fresh.Eventually)
	fresh.Finally = counted(finallyKey, fresh.Finally)
	return &trial{Scenario: fresh, pending: fresh.Eventually, poll: session.StopOn(ctx), toTheEnd: a.checks == nil}, nil
}

func (a attempt) errorSymptom(e *fault.Error) symptom {
	place := e.Place
	if place.File == a.scenario.Place.File {
		place.Line = 0 // A copy of the test has other lines.
	}
	return symptom{words: place.String() + ": " + withoutNumbers(e.Cause)}
}

// startOf says whether a check holds before the first turn. A case in which it is false from the start does not show
// what made it false later.
func (a attempt) startOf(ctx context.Context, setup *session.Setup, c check) string {
	t, err := a.newTrial(ctx)
	if err == nil {
		t.run, err = setup.Begin(a.seed, session.RunOptions{Poll: t.poll})
	}
	switch {
	case err != nil || c.key == eventuallyKey:
		return ""
	case c.key == expectKey:
		var held []bool
		for _, difference := range a.differences(t.run) {
			held = append(held, difference == "")
		}
		return fmt.Sprint(held)
	}
	holds, _, _ := t.evaluate(c.factOf(t.Scenario))
	return fmt.Sprint(holds)
}

// differences has the cellDifference of each cell that counts.
func (a attempt) differences(run *session.Run) (all []string) {
	for _, p := range a.cells.Marked() {
		if run.World.TerrainAt(p) != nil {
			all = append(all, cellDifference(a.cells.At(p), p, run))
		}
	}
	return all
}
