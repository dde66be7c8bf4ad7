package scenario

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lab/shrink"
	"monsterm/engine/internal/lua/literal"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

// calls are those on the original's line that may have declared it.
func (s *shrinker) calls() []literal.Call {
	return literal.Calls(s.suite.Text(), "test", s.original.Place.Line)
}

// describe writes the smallest case out.
func (s *shrinker) describe(c shrink.Case) *Shrunk {
	sc := s.scenarioOf(c)
	sc.Name += " (shrunk)"
	shrunk := &Shrunk{Map: c.Grid.Rows(), Seed: c.Seed, Turns: c.Turns, Keys: sc.Keys, Tries: s.tries}
	shrunk.from = s.originalSize()
	if c.Grid == nil {
		shrunk.Map = s.startRows(sc, c.Seed)
		shrunk.Notes = append(shrunk.Notes, s.whyNotDrawn())
	}
	if s.ctx.Err() != nil || s.tries >= mostTries {
		shrunk.Notes = append(shrunk.Notes, "The search was cut short, so there may be a smaller case.")
	}
	for _, call := range s.calls() {
		shrunk.Test = s.testText(sc, c.Seed, call.Fields)
		if s.ctx.Err() != nil || s.failsWhenPasted(shrunk.Test, call.End, c) {
			return shrunk
		}
	}
	shrunk.Test = s.testText(sc, c.Seed, nil)
	if s.checks != nil {
		shrunk.Notes = append(shrunk.Notes, "Its checks could not be copied, so put them in from the original.")
	}
	return shrunk
}

func (s *shrinker) whyNotDrawn() string {
	if s.failed.run.FromSave() {
		return "A save cannot be cut down, so only the keys and the turns were."
	}
	return "No drawing of its map fails in the same way, so the test keeps the map."
}

// startRows is the map of a test before its first turn.
func (s *shrinker) startRows(sc *script.Scenario, seed uint64) []string {
	if setup, _ := s.suite.Load(sc); setup != nil {
		if run, _ := setup.Begin(seed, session.RunOptions{Poll: session.StopOn(s.ctx)}); run != nil {
			return mapRows(run)
		}
	}
	return []string{}
}

// failsWhenPasted puts a test into a copy of the file, and plays it. In a loop it is declared several times.
func (s *shrinker) failsWhenPasted(test string, offset int, c shrink.Case) bool {
	before, after := s.suite.Text()[:offset]+"\n", s.suite.Text()[offset:]
	suite, err := s.suite.WithText(before + test + after)
	return err == nil && slices.ContainsFunc(suite.Scenarios, func(sc *script.Scenario) bool {
		if sc.Place.Line != strings.Count(before, "\n")+1 {
			return false
		}
		pasted := attempt{load: suite.Load, scenario: sc, checks: functionKeys, cells: c.Expected, seed: sc.FirstSeed}
		_, got, err := pasted.play(s.ctx)
		return err == nil && got == s.symptom
	})
}

// testText writes a test in Lua. fields has the source of the original's checks.
func (s *shrinker) testText(sc *script.Scenario, seed uint64, fields map[string]string) string {
	var lines []string
	add := func(key, value string, wanted bool) {
		if wanted {
			lines = append(lines, key+" = "+value+",")
		}
	}
	add("name", luaString(sc.Name), true)
	add("duel", luaString(sc.Duel), sc.Duel != "")
	add("map", luaMap(sc.Map), true)
	add("level", fmt.Sprint(sc.Level), sc.Level != 0)
	add("game", luaString(sc.Game), sc.Game != "")
	add("set", luaList(sc.Set), len(sc.Set) > 0)
	add("without", luaList(sc.Without), len(sc.Without) > 0)
	add("seed", fmt.Sprint(seed), true)
	add("keys", luaString(sc.Keys), sc.Keys != "")
	add("turns", fmt.Sprint(sc.Turns), true)
	for _, key := range s.checks {
		add(key, fields[key], fields[key] != "")
	}
	add(finallyKey, "function() return true end", s.checks == nil)
	add(expectKey, luaLongString(sc.Expect), sc.Expect != "")
	return "test {\n" + indent(strings.Join(lines, "\n")) + "}\n"
}

// luaMap writes a map's name, or its text.
func luaMap(written string) string {
	if strings.Contains(written, "\n") {
		return luaLongString(strings.TrimRight(text.Dedent(written), "\n "))
	}
	return luaString(written)
}

func luaList(texts []string) string {
	var quoted []string
	for _, t := range texts {
		quoted = append(quoted, luaString(t))
	}
	return "{" + strings.Join(quoted, ", ") + "}"
}

// shrunkText is what a report says of a failure's shrinking, or "".
func (f *Failure) shrunkText() string {
	if f.NotShrunk != "" {
		return "\nnot shrunk: " + f.NotShrunk
	}
	s := f.Shrunk
	if s == nil {
		return ""
	}
	size := ""
	if len(s.Map) > 0 {
		if width, height := len([]rune(s.Map[0])), len(s.Map); width != s.from.X || height != s.from.Y {
			size = fmt.Sprintf(" from %dx%d to %dx%d", s.from.X, s.from.Y, width, height)
		}
	}
	lines := slices.Concat([]string{"", ""}, s.Notes)
	lines = append(lines, "Shrunk"+size+". Paste this right after the original:", "", s.Test)
	return strings.Join(lines, "\n")
}
