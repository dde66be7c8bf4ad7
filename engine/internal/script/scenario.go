package script

import (
	"maps"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
)

// Scenario is one test of a *_test.lua file, as it was declared.
type Scenario struct {
	Number           int // from 1, in the file's order
	Name             string
	Place            fault.Place
	Map              string // a map's text, or its name
	Level            int
	Duel             string
	Game             string
	Set              []string
	FirstSeed        uint64
	Seeds            int
	Share, MostShare float64 // of the seeds that must pass, and that may
	Keys             string
	Turns            int // -1 if not given
	Expect           string
	Always           []Fact
	Eventually       []Fact // to come true in this order
	Finally          []Fact
	Without          []string // functions of the API

	looksBack bool
	program   *rewrite.Program // that declared it
	home      *Runtime         // in which that was loaded
}

// Fresh returns the test with its file's top level run again. A test's functions may change the locals that
// only they can reach, so each seed needs a Fresh one, or it would see what the seeds before it left there.
func (sc *Scenario) Fresh() (*Scenario, error) {
	quiet := *sc.home
	quiet.print = func(string) {} // The top level has printed once already.
	s, err := quiet.load(sc.program, asTest, "")
	if err != nil {
		return nil, err
	}
	fresh, again := *sc, s.scenarios[sc.Number-1]
	fresh.Always, fresh.Eventually, fresh.Finally = again.Always, again.Eventually, again.Finally
	return &fresh, nil
}

// Fact is a test's function that says whether something holds.
type Fact struct {
	Place fault.Place
	s     *script
	fn    *lua.LFunction
}

// Scenarios reads a file of tests.
func Scenarios(project *content.Project, file content.File, limits Limits, print func(line string)) ([]*Scenario, error) {
	s, err := loadScenarios(project, file, limits, print)
	if err != nil {
		return nil, err
	}
	return s.scenarios, nil
}

func loadScenarios(project *content.Project, file content.File, limits Limits, print func(line string)) (*script, error) {
	program, err := rewrite.Compile(file.Name, file.Text)
	if err != nil {
		return nil, err
	}
	rt := &Runtime{project: project, level: &content.Map{Kinds: project.Registry()}, limits: limits.OrDefault(), print: print, kinds: map[kindName]*content.Kind{}}
	s, err := rt.load(program, asTest, "")
	if err == nil && len(s.scenarios) == 0 {
		e := program.Place(1).Errorf("this file has no tests").Fix(`Add one: test {name = "...", map = "@.b", turns = 1, expect = "@b."}`)
		e.Script, err = true, e
	}
	return s, err
}

// Holds asks the fact about a world of that runtime's. If it does not hold, cause may be the test's own words for that.
func (f Fact) Holds(rt *Runtime, w *engine.World, before Places) (holds bool, cause string, err error) {
	f.s.Runtime, f.s.before, f.s.complaint = rt, before, ""
	f.s.enter(w, nil)
	f.s.vm.SetGlobal("width", sandbox.Int(w.Width()))
	f.s.vm.SetGlobal("height", sandbox.Int(w.Height()))
	counted := false
	err = f.s.vm.Call(f.fn, nil, func(result lua.LValue) {
		holds, counted = lua.LVAsBool(result), result.Type() == lua.LTNumber
	})
	if err == nil && counted {
		e := f.Place.Errorf("this returns a number, and in Lua even 0 is true, so it cannot fail").Fix("Compare it, as in: return #monsters() == 0")
		e.Script = true
		return false, "", e
	}
	return holds, f.s.complaint, err
}

// scenarioKey is one key of the table that test takes.
type scenarioKey struct {
	name, luaType, doc string
	read               func(*Scenario, scenarioValue)
}

const facts = "(fun(): any)|(fun(): any)[]"

var scenarioKeys = []scenarioKey{
	{"name", "string", "What the test shows.", func(sc *Scenario, v scenarioValue) { sc.Name = sanitize(v.text()) }},
	{"map?", "string", "A map, with front matter if it needs any; the name of one; or a save that lies beside the test.", func(sc *Scenario, v scenarioValue) { sc.Map = v.text() }},
	{"duel?", "string", "Two sides that fight, as in `arena`. Then `map` may be left out.", func(sc *Scenario, v scenarioValue) { sc.Duel = v.text() }},
	{"level?", "integer", "As `--level`.", func(sc *Scenario, v scenarioValue) { sc.Level = int(v.whole(1, 1e9)) }},
	{"game?", "string", "As `--game`.", func(sc *Scenario, v scenarioValue) { sc.Game = v.text() }},
	{"set?", "string|string[]", "As `--set`.", func(sc *Scenario, v scenarioValue) {
		for _, setting := range v.list() {
			sc.Set = append(sc.Set, setting.text())
		}
	}},
	{"seed?", "integer", "The first seed; 1 by default.", func(sc *Scenario, v scenarioValue) { sc.FirstSeed = uint64(v.whole(0, 1<<53)) }},
	{"seeds?", "integer", "How many seeds to try; 1 by default.", func(sc *Scenario, v scenarioValue) { sc.Seeds = int(v.whole(1, 1e6)) }},
	{"at_least?", "number", "The share of the seeds that must pass; 1 by default.", func(sc *Scenario, v scenarioValue) { sc.Share = v.share() }},
	{"at_most?", "number", "The share of the seeds that may pass, for a fight that should stay even.", func(sc *Scenario, v scenarioValue) { sc.MostShare = v.share() }},
	{"keys?", "string", "As `--keys`.", func(sc *Scenario, v scenarioValue) { sc.Keys = v.text() }},
	{"turns?", "integer", "As `--turns`.", func(sc *Scenario, v scenarioValue) { sc.Turns = int(v.whole(0, 1e9)) }},
	{"without?", "string|string[]", "Functions of the API that minds and the game must not call.", func(sc *Scenario, v scenarioValue) {
		for _, name := range v.list() {
			if sc.Without = append(sc.Without, name.text()); functionNamed[name.text()] == nil {
				panic(fault.Place{}.Unknown("function", name.text(), slices.Sorted(maps.Keys(functionNamed))))
			}
		}
	}},
	{"expect?", "string", "The whole map at the end. `?` matches anything.", func(sc *Scenario, v scenarioValue) { sc.Expect = v.text() }},
	{"always?", facts, "Must hold at the start and after every key and turn.", func(sc *Scenario, v scenarioValue) { sc.Always = v.facts() }},
	{"eventually?", facts, "Must hold at some time; those in a list, one after another.", func(sc *Scenario, v scenarioValue) { sc.Eventually = v.facts() }},
	{"finally?", facts, "Must hold at the end.", func(sc *Scenario, v scenarioValue) { sc.Finally = v.facts() }},
}

func declareScenario(s *script, c sandbox.Call) int {
	if !s.vm.Loading() {
		panic(fault.Errorf("a test is declared at the top level, and not inside another"))
	}
	table, ok := s.vm.AsTable(c.Get(1))
	if !ok {
		panic(c.Wrong(1, "a table").Fix(`Write: test {name = "...", map = "@.b", turns = 1, expect = "@b."}`))
	}
	sc := &Scenario{Number: len(s.scenarios) + 1, Place: s.vm.Place(), FirstSeed: 1, Seeds: 1, Share: -1, MostShare: 1, Turns: -1}
	var names []string
	for _, k := range scenarioKeys {
		names = append(names, strings.TrimSuffix(k.name, "?"))
	}
	for _, key := range s.vm.Keys(table) {
		if !slices.Contains(names, key.String()) {
			panic(fault.Place{}.Unknown("key", key.String(), names))
		}
	}
	for i, k := range scenarioKeys {
		if value := table.Get(lua.LString(names[i])); value != lua.LNil {
			k.read(sc, scenarioValue{value, names[i], s})
		} else if k.name == names[i] {
			panic(fault.Errorf("this test has no '%s'", k.name).Fix("%s", k.doc))
		}
	}
	if sc.Share < 0 {
		sc.Share = math.Floor(sc.MostShare) // at_most alone asks for no least
	}
	if sc.Map == "" && sc.Duel == "" {
		panic(fault.Errorf("this test has no 'map'").Fix("Give it a map's text, or the name of one."))
	} else if sc.Share > sc.MostShare {
		panic(fault.Errorf("this test's at_least is above its at_most, so it cannot pass"))
	} else if sc.Expect == "" && len(sc.Always)+len(sc.Eventually)+len(sc.Finally) == 0 {
		panic(fault.Errorf("this test expects nothing, so it cannot fail").Fix("Give it expect, always, eventually or finally."))
	}
	s.vm.Allocate(4096)
	sc.looksBack = slices.ContainsFunc(s.program.Reads, func(use rewrite.Use) bool { return use.Name == "was" })
	sc.program, sc.home = s.program, s.Runtime
	s.scenarios = append(s.scenarios, sc)
	return 0
}

// scenarioValue is the value of one key of a test.
type scenarioValue struct {
	lua.LValue
	key string
	s   *script
}

func (v scenarioValue) wrong(want string) *fault.Error {
	return fault.Errorf("a test's '%s' must be %s, not %s", v.key, want, sandbox.Describe(v.LValue))
}

func (v scenarioValue) text() string {
	s, ok := v.LValue.(lua.LString)
	if !ok {
		panic(v.wrong("a string"))
	}
	return string(s)
}

func (v scenarioValue) whole(low, high float64) float64 {
	n, ok := v.LValue.(lua.LNumber)
	if f := float64(n); !ok || f != math.Trunc(f) || f < low || f > high {
		panic(v.wrong("a whole number from " + sandbox.Describe(lua.LNumber(low)) + " to " + sandbox.Describe(lua.LNumber(high))))
	}
	return float64(n)
}

func (v scenarioValue) share() float64 {
	share, _ := v.LValue.(lua.LNumber)
	if !(share > 0 && share <= 1) {
		panic(v.wrong("a share above 0 and up to 1, such as 0.9"))
	}
	return float64(share)
}

// list takes one value for a list of one.
func (v scenarioValue) list() (values []scenarioValue) {
	t, ok := v.s.vm.AsTable(v.LValue)
	if !ok {
		return []scenarioValue{v}
	}
	if len(v.s.vm.Keys(t)) != t.Len() {
		panic(v.wrong("a plain list"))
	}
	for i := range t.Len() {
		values = append(values, scenarioValue{t.Get(sandbox.Int(i + 1)), v.key, v.s})
	}
	return values
}

func (v scenarioValue) facts() (facts []Fact) {
	for _, item := range v.list() {
		fn, ok := item.LValue.(*lua.LFunction)
		if !ok || fn.IsG {
			panic(item.wrong("a function").Fix("Write: %s = function() return ... end", v.key))
		}
		facts = append(facts, Fact{v.s.vm.PlaceOf(fn), v.s, fn})
	}
	return facts
}
