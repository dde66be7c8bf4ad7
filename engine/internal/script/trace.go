package script

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/why"
)

// Observer is whoever watches the scripts at work. Nothing that it is told changes a run or its budgets.
type Observer struct {
	// Traced is the id of the monster whose thoughts go to Thought; 0 is nobody's.
	Traced  int
	Thought func(why.Thought)
	// Pause, if not nil, is told of each call of pause. who is 0 for the game.
	Pause func(who int, place fault.Place, note string)
	// Time, if not nil, is called before each call into Lua, and what it returns after it.
	Time func(Callback) (stop func())
	// Poll, if not nil, is called about once for each millisecond of the scripts' work, with the function
	// that is doing it. If it returns true, that function ends with an error.
	Poll func(running Callback) (stop bool)
	// Mute drops what scripts print.
	Mute bool
}

// Callback is a script's function that the engine calls.
type Callback struct{ File, Function string }

// Observe sets the observer for the calls that follow.
func (rt *Runtime) Observe(o Observer) { rt.observer = o }

// tracing is the thought being put together.
type tracing struct {
	why.Thought
	proposed map[engine.Action]fault.Place
}

// thinkAloud is Think for the traced monster.
func (m *mind) thinkAloud() (action engine.Action, err error) {
	s := m.script
	t := &tracing{proposed: map[engine.Action]fault.Place{}}
	s.trace = t
	err = s.run(m.think, m.push, func(result lua.LValue) {
		var acts bool
		action, acts = actionOf("think", result)
		if t.Place, t.Idle = t.proposed[action], !acts; t.Idle || t.Place.Line == 0 {
			t.Place = s.vm.Place()
		}
	})
	if s.trace = nil; err != nil {
		t.Place = fault.Of(err).Place
	}
	s.observer.Thought(t.Thought)
	return action, err
}

// traceCall notes a call that has just left its results on top of its arguments.
func (s *script) traceCall(f *function, c sandbox.Call, results int) {
	if !f.proposes() && !f.traced {
		return
	}
	count := c.Count() - results
	arguments := make([]string, count)
	for i := range arguments {
		arguments[i] = s.brief(c.Get(i + 1))
	}
	call := why.Call{Place: s.vm.Place(), Text: f.name + "(" + strings.Join(arguments, ", ") + ")", Result: s.brief(c.Get(count + 1))}
	goal, aimed := s.placeOf(c.Get(1))
	if aimed = aimed && count > 0 && f.proposes(); aimed {
		s.trace.Goal = goal
	}
	if f.name == "track" {
		s.trace.Quarry = engine.PlayerRace
		if count > 0 && c.Has(1) {
			s.trace.Quarry = strings.ToLower(c.Get(1).String())
		}
	}
	if a, ok := asAction(c.Get(count + 1)); ok {
		call.Result, s.trace.proposed[a.Action] = why.Describe(s.w, a.Action), call.Place
		if steps, known := s.stepsLeft(f, a.Action, goal); known {
			call.Result += ", " + text.Count(steps, "step") + " left"
		}
	} else if f.proposes() {
		call.Result = "no: " + c.Get(count+2).String()
	}
	s.trace.Add(call)
}

// traceStep is traceCall for a step that a twin looks up in its list of the nine.
func (s *script) traceStep(i int) lua.LValue {
	step := s.actions[i/3][i%3]
	a, _ := asAction(step)
	call := why.Call{Place: s.vm.Place(), Text: fmt.Sprintf("step(%d, %d)", i/3-1, i%3-1), Result: why.Describe(s.w, a.Action)}
	s.trace.proposed[a.Action] = call.Place
	s.trace.Add(call)
	return step
}

func (s *script) stepsLeft(f *function, a engine.Action, goal engine.Point) (int, bool) {
	if f.name != "path_to" || goal == (engine.Point{}) {
		return 0, false
	}
	return s.w.StepsBetween(s.me.Race(), s.me.Pos().Add(a.Move()), goal)
}

// placeOf is place without metatables, errors or charges.
func (s *script) placeOf(v lua.LValue) (engine.Point, bool) {
	if h, ok := asHandle(v); ok && h.known() {
		return h.pos(), true
	}
	x, y := s.vm.Peek(v, "x"), s.vm.Peek(v, "y")
	column, isX := x.(lua.LNumber)
	row, isY := y.(lua.LNumber)
	return engine.Point{X: int(max(-1e9, min(column, 1e9))), Y: int(max(-1e9, min(row, 1e9)))}, isX && isY
}

// brief is a value in a few characters.
func (s *script) brief(v lua.LValue) string {
	if h, ok := asHandle(v); ok && h == s.handles.player {
		return "player"
	} else if ok {
		return h.Describe()
	} else if p, ok := s.placeOf(v); ok {
		return p.String()
	} else if t, ok := v.(*lua.LTable); ok {
		return fmt.Sprintf("a list of %d", t.Len())
	}
	switch v := v.(type) {
	case lua.LString:
		return `"` + sanitize(text.Shorten(string(v), 30)) + `"`
	case lua.LNumber, lua.LBool:
		return v.String()
	}
	return sandbox.Describe(v)
}
