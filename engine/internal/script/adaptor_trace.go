package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/script/why"
)

// traceCall notes a call that has just been made, with the arguments as the script gave them.
// A function that is traced has a result.
func (s *script) traceCall(f *api.Function, call sandbox.Call, results []sandbox.Value) {
	arguments := make([]string, call.Count())
	for i := range arguments {
		arguments[i] = s.summary(call.Get(i + 1))
	}
	noted := why.Call{Place: s.vm.Place(), Text: f.Name + "(" + strings.Join(arguments, ", ") + ")"}
	goal, hasGoal := s.peekPlace(call.Get(1))
	if f.IsVariadic() { // Its first argument is a name.
		goal, hasGoal = s.peekPlace(call.Get(2))
	}
	if hasGoal && f.Proposes() {
		s.trace.Goal = goal
	}
	if f.Tracing == api.TraceScent {
		s.trace.Quarry = engine.PlayerRace
		if call.Has(1) {
			s.trace.Quarry = strings.ToLower(call.Get(1).String())
		}
	}
	switch a, isAction := asAction(results[0].Box()); {
	case isAction:
		s.trace.proposed[a.Action] = noted.Place
		noted.Result = why.Describe(s.ctx.World, a.Action)
		if f.Tracing == api.TracePath {
			noted.Result += s.stepsLeft(a.Action, goal)
		}
	case f.Proposes():
		noted.Result = "no: " + results[1].Box().String()
	default:
		noted.Result = s.summary(results[0].Box())
	}
	s.trace.Add(noted)
	s.trace.addRefusal()
}

// peekPlace reads a place without metatables, errors or charges.
func (s *script) peekPlace(v lua.LValue) (engine.Point, bool) {
	if h, ok := asHandle(v); ok && h.thing.Readable() {
		return h.thing.Pos(), true
	}
	x, hasX := s.vm.Peek(v, "x").(lua.LNumber)
	y, hasY := s.vm.Peek(v, "y").(lua.LNumber)
	return engine.Point{X: clampCoordinate(x), Y: clampCoordinate(y)}, hasX && hasY
}

// summary is a value in a few characters.
func (s *script) summary(v lua.LValue) string {
	if h, ok := asHandle(v); ok {
		if h == s.handles.player {
			return "player"
		}
		return h.Describe()
	}
	if place, ok := s.peekPlace(v); ok {
		return place.String()
	}
	if t, ok := s.vm.AsTable(v); ok && v.Type() == lua.LTTable {
		return fmt.Sprintf("a list of %d", t.Len())
	}
	switch v := v.(type) {
	case lua.LString:
		return `"` + api.Sanitize(text.Shorten(string(v), 30)) + `"`
	case lua.LNumber, lua.LBool:
		return v.String()
	}
	return sandbox.Describe(v)
}
