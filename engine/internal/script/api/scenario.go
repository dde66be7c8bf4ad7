package api

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// Scenario is one test of a *_test.lua file, as it was declared.
type Scenario struct {
	ScenarioData
	Always, Eventually, Finally []Closure
}

// ScenarioData is all of a test but its functions.
type ScenarioData struct {
	Number    int // from 1, in the file's order
	Name      string
	Place     fault.Place
	Map       string // a map's text, or its name
	Level     int
	Duel      string
	Game      string
	Set       []string
	FirstSeed uint64
	Seeds     int
	Share     float64 // of the seeds that must pass
	MaxShare  float64 // of the seeds that may pass
	Keys      string
	Turns     int // -1 if not given
	Expect    string
	Without   []string // functions of the API
}

// ScenarioKey is one key of the table that test takes.
type ScenarioKey struct {
	Name, Doc string
	Type      *Type

	required bool
	read     func(*Scenario, keyValue)
}

// Label is the name, with a question mark if it is optional.
func (k ScenarioKey) Label() string { return label(k.Name, !k.required) }

// ScenarioKeys are all the keys, in the order in which they are checked.
var ScenarioKeys = []ScenarioKey{
	required(scenarioKey("name", textKey, "What the test shows.",
		func(s *Scenario, name string) { s.Name = Sanitize(name) })),
	scenarioKey("map", textKey,
		"A map, with front matter if it needs any; the name of one; or a save that lies beside the test.",
		func(s *Scenario, text string) { s.Map = text }),
	scenarioKey("duel", textKey, "Two sides that fight, as in `arena`. Then `map` may be left out.",
		func(s *Scenario, duel string) { s.Duel = duel }),
	scenarioKey("level", wholeKey(1, 1e9), "As `--level`.", func(s *Scenario, n int64) { s.Level = int(n) }),
	scenarioKey("game", textKey, "As `--game`.", func(s *Scenario, game string) { s.Game = game }),
	scenarioKey("set", textsKey, "As `--set`.", func(s *Scenario, settings []string) { s.Set = settings }),
	scenarioKey("seed", wholeKey(0, 1<<53), "The first seed; 1 by default.",
		func(s *Scenario, n int64) { s.FirstSeed = uint64(n) }),
	scenarioKey("seeds", wholeKey(1, 1e6), "How many seeds to try; 1 by default.",
		func(s *Scenario, n int64) { s.Seeds = int(n) }),
	scenarioKey("at_least", shareKey, "The share of the seeds that must pass; 1 by default.",
		func(s *Scenario, share float64) { s.Share = share }),
	scenarioKey("at_most", shareKey, "The share of the seeds that may pass, for a fight that should stay even.",
		func(s *Scenario, share float64) { s.MaxShare = share }),
	scenarioKey("keys", textKey, "As `--keys`.", func(s *Scenario, keys string) { s.Keys = keys }),
	scenarioKey("turns", wholeKey(0, 1e9), "As `--turns`.", func(s *Scenario, n int64) { s.Turns = int(n) }),
	scenarioKey("without", functionNamesKey, "Functions of the API that minds and the game must not call.",
		func(s *Scenario, names []string) { s.Without = names }),
	scenarioKey("expect", textKey, "The whole map at the end. `?` matches anything.",
		func(s *Scenario, text string) { s.Expect = text }),
	scenarioKey("always", factsKey, "Must hold at the start and after every key and turn.",
		func(s *Scenario, facts []Closure) { s.Always = facts }),
	scenarioKey("eventually", factsKey, "Must hold at some time; those in a list, one after another.",
		func(s *Scenario, facts []Closure) { s.Eventually = facts }),
	scenarioKey("finally", factsKey, "Must hold at the end.", func(s *Scenario, facts []Closure) { s.Finally = facts }),
}

func scenarioKey[T any](name string, t keyType[T], doc string, set func(*Scenario, T)) ScenarioKey {
	return ScenarioKey{Name: name, Doc: doc, Type: t.Type, read: func(s *Scenario, v keyValue) { set(s, t.read(v)) }}
}

func required(key ScenarioKey) ScenarioKey {
	key.required = true
	return key
}

// ScenarioArg is a table with the ScenarioKeys.
var ScenarioArg = Input[Scenario]{newType("Scenario"), readScenario}

func readScenario(_ *Context, args Arguments, i int) Scenario {
	table := args.Value(i).Table()
	if table == nil {
		panic(args.Wrong(i, "a table").Fix(`Write: test {name = "...", map = "@.b", turns = 1, expect = "@b."}`))
	}
	var names []string
	for _, key := range ScenarioKeys {
		names = append(names, key.Name)
	}
	for _, name := range table.Keys() {
		if !slices.Contains(names, name) {
			panic(fault.Place{}.Unknown("key", name, names))
		}
	}
	s := Scenario{ScenarioData: ScenarioData{FirstSeed: 1, Seeds: 1, Share: -1, MaxShare: 1, Turns: -1}}
	for _, key := range ScenarioKeys {
		if value := table.Field(key.Name); !value.IsNil() {
			key.read(&s, keyValue{value, key.Name, "a test"})
		} else if key.required {
			panic(fault.Errorf("this test has no '%s'", key.Name).Fix("%s", key.Doc))
		}
	}
	if s.Share < 0 {
		s.Share = math.Floor(s.MaxShare) // All seeds must pass by default, but none need if at_most is under 1.
	}
	if e := s.validate(); e != nil {
		panic(e)
	}
	return s
}

func (s *Scenario) validate() *fault.Error {
	switch {
	case s.Map == "" && s.Duel == "":
		return fault.Errorf("this test has no 'map'").Fix("Give it a map's text, or the name of one.")
	case s.Share > s.MaxShare:
		return fault.Errorf("this test's at_least is above its at_most, so it cannot pass")
	case s.Expect == "" && len(s.Always)+len(s.Eventually)+len(s.Finally) == 0:
		return fault.Errorf("this test expects nothing, so it cannot fail").
			Fix("Give it expect, always, eventually or finally.")
	}
	return nil
}

// keyType is a type of a ScenarioKey, which Go sees as a T.
type keyType[T any] struct {
	Type *Type
	read func(keyValue) T
}

var (
	textKey          = keyType[string]{newType("string"), keyValue.text}
	shareKey         = keyType[float64]{newType("number"), keyValue.share}
	textsKey         = oneOrList("string|string[]", keyValue.text)
	functionNamesKey = oneOrList("string|string[]", keyValue.functionName)
	factsKey         = oneOrList("(fun(): any)|(fun(): any)[]", keyValue.fact)
)

func wholeKey(low, high float64) keyType[int64] {
	return keyType[int64]{newType("integer"), func(v keyValue) int64 {
		if !isWholeBetween(v.Scalar(), low, high) {
			panic(v.wrong(fmt.Sprintf("a whole number from %.14g to %.14g", low, high)))
		}
		return int64(v.Scalar().Number())
	}}
}

// oneOrList makes a type for a list, in which a single value stands for a list of one.
func oneOrList[T any](luaLS string, read func(keyValue) T) keyType[[]T] {
	return keyType[[]T]{newType(luaLS), func(v keyValue) (list []T) {
		table := v.Table()
		if table == nil {
			return []T{read(v)}
		}
		if len(table.Keys()) != table.Len() {
			panic(v.wrong("a plain list"))
		}
		for i := range table.Len() {
			list = append(list, read(keyValue{table.Index(i + 1), v.key, v.owner}))
		}
		return list
	}}
}

// keyValue is the value of one key of a table of options.
type keyValue struct {
	Value
	key   string
	owner string // whose options they are
}

func (v keyValue) wrong(want string) *fault.Error {
	return fault.Errorf("%s's '%s' must be %s, not %s", v.owner, v.key, want, v.Describe())
}

func (v keyValue) text() string {
	if v.Scalar().Kind() != data.KindString {
		panic(v.wrong("a string"))
	}
	return v.Scalar().Text()
}

func (v keyValue) share() float64 {
	if !isBetween(v.Scalar(), 0, 1) || v.Scalar().Number() == 0 {
		panic(v.wrong("a share above 0 and up to 1, such as 0.9"))
	}
	return v.Scalar().Number()
}

func (v keyValue) functionName() string {
	name := v.text()
	if FunctionNamed(name) == nil {
		panic(fault.Place{}.Unknown("function", name, slices.Sorted(maps.Keys(functionByName))))
	}
	return name
}

func (v keyValue) fact() Closure {
	closure := v.Closure()
	if closure == nil {
		panic(v.wrong("a function").Fix("Write: %s = function() return ... end", v.key))
	}
	return closure
}
