package script

import (
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/script/api"
)

// Scenario is one test of a *_test.lua file, as it was declared.
type Scenario struct {
	api.ScenarioData
	Always     []Fact
	Eventually []Fact // to come true in this order
	Finally    []Fact

	looksBack bool             // The file uses a function that needs what Remember returns.
	program   *rewrite.Program // that declared it
	rt        *Runtime         // in which that was loaded
}

// Fact is a test's function that says whether something holds.
type Fact struct {
	Place   fault.Place
	closure closure
}

// Places are where the monsters stand, by id.
type Places = api.Places

// Scenarios reads a file of tests.
func Scenarios(project *content.Project, file content.File, limits Limits, print func(string)) ([]*Scenario, error) {
	s, err := loadScenarios(project, file, limits, print)
	if err != nil {
		return nil, err
	}
	looksBack := slices.ContainsFunc(s.program.Reads, func(use rewrite.Use) bool {
		f := api.FunctionNamed(use.Name)
		return f != nil && f.LooksBack
	})
	var scenarios []*Scenario
	for _, declared := range s.ctx.Scenarios {
		sc := &Scenario{ScenarioData: declared.ScenarioData, looksBack: looksBack, program: s.program, rt: s.rt}
		sc.setFacts(declared)
		scenarios = append(scenarios, sc)
	}
	return scenarios, nil
}

func loadScenarios(project *content.Project, file content.File, limits Limits, print func(string)) (*script, error) {
	program, err := rewrite.Compile(file.Name, file.Text)
	if err != nil {
		return nil, err
	}
	rt := newRuntime(project, &mapfile.Map{Kinds: kinds.Read(project)}, limits, print)
	s, err := rt.load(program, api.Test, "")
	if err == nil && len(s.ctx.Scenarios) == 0 {
		err = inScript(program.Place(1).Errorf("this file has no tests").
			Fix(`Add one: test {name = "...", map = "@.b", turns = 1, expect = "@b."}`))
	}
	return s, err
}

func (sc *Scenario) setFacts(declared api.Scenario) {
	sc.Always = factsOf(declared.Always)
	sc.Eventually = factsOf(declared.Eventually)
	sc.Finally = factsOf(declared.Finally)
}

func factsOf(closures []api.Closure) []Fact {
	var facts []Fact
	for _, c := range closures {
		facts = append(facts, Fact{c.Place(), c.(closure)})
	}
	return facts
}

// Fresh returns the test with its file's top level run again. A test's functions may change the locals that
// only they can reach, so each seed needs a Fresh one, or it would see what the seeds before it left there.
func (sc *Scenario) Fresh() (*Scenario, error) {
	quiet := *sc.rt
	quiet.print = func(string) {} // The top level has printed once already.
	s, err := quiet.load(sc.program, api.Test, "")
	if err != nil {
		return nil, err
	}
	fresh := *sc
	fresh.setFacts(s.ctx.Scenarios[sc.Number-1])
	return &fresh, nil
}

// Remember returns what was() will tell after the next step, or nil if the test's file never asks.
func (sc *Scenario) Remember(w *engine.World) Places {
	if !sc.looksBack {
		return nil
	}
	places := Places{}
	for m := range w.Monsters() {
		places[m.ID()] = m.Pos()
	}
	if p := w.Player(); p != nil {
		places[p.ID()] = p.Pos()
	}
	return places
}

// Holds asks the fact about a world of that runtime's. If it does not hold, cause may be the test's own words for that.
func (f Fact) Holds(rt *Runtime, w *engine.World, before Places) (holds bool, cause string, err error) {
	s := f.closure.s
	s.rt = rt
	s.ctx.Env = &rt.env
	s.ctx.Before = before
	s.ctx.Complaint = ""
	s.enter(w, nil)
	holds, isNumber, err := f.closure.ask()
	if err == nil && isNumber {
		e := f.Place.Errorf("this returns a number, and in Lua even 0 is true, so it cannot fail")
		return false, "", inScript(e.Fix("Compare it, as in: return #monsters() == 0"))
	}
	return holds, s.ctx.Complaint, err
}
