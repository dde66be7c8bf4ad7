package script

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/state"
)

// role is what a script is for, and so which part of the API it has.
type role uint8

const (
	asMind role = 1 << iota
	asGame
	asTest
)

// script is one loaded file, and the sandbox's host.
type script struct {
	*Runtime
	program  *rewrite.Program
	vm       *sandbox.VM
	role     role
	mind     string                // of a mind, in its folder
	globals  map[string]lua.LValue // so that the script and its modules get the same values
	actions  actionValues
	handles  handles
	names    [16]lua.LValue // the latest of each length
	allNames map[string]lua.LValue

	scenarios []*Scenario // of a test file
	before    Places
	complaint string

	// These hold for one call. w is nil while the top level runs.
	w        *engine.World
	me       *engine.Monster // nil in a game
	turn     int
	canvas   *canvas.Canvas // nil unless draw is running
	passed   [3]lua.LValue  // room for the arguments of a hook
	trace    *tracing       // nil unless me is traced
	reshaped int            // World.Reshaped, as far as it has been paid for
	reading  reading
}

// load runs a program's top level. The script is returned even if that fails, to be reviewed.
func (rt *Runtime) load(program *rewrite.Program, as role, name string) (*script, error) {
	s := rt.newScript(program, as, name)
	return s, s.vm.Load(program)
}

func (rt *Runtime) newScript(program *rewrite.Program, as role, name string) *script {
	s := &script{
		Runtime: rt, program: program, role: as, mind: name, turn: -1,
		allNames: map[string]lua.LValue{}, globals: map[string]lua.LValue{},
	}
	s.vm = sandbox.New(s, rt.limits)
	s.actions, s.handles = newActionValues(s.vm), newHandles(s)
	return s
}

// enter gets ready for a call about the world w.
func (s *script) enter(w *engine.World, me *engine.Monster) {
	s.w, s.me, s.reshaped = w, me, w.Inside(state.Access).Reshaped()
	if s.turn != w.Turn() {
		s.turn = w.Turn()
		s.vm.SetGlobal("turn", sandbox.Int(s.turn))
	}
	s.resetHandles()
}

// world is the world of the running call. what is the thing that needs it.
func (s *script) world(what string) *engine.World {
	if s.w == nil {
		panic(s.tooEarly(what))
	}
	return s.w
}

func (s *script) tooEarly(what string) *fault.Error {
	where := map[role]string{asMind: "think(me)", asGame: "start() or another function", asTest: "one of a test's functions"}[s.role]
	return fault.Errorf("'%s' cannot be used at the top level, which runs once, before there is a world", what).Fix("Move this into %s.", where)
}

func (s *script) Global(name string) lua.LValue {
	if s.globals[name] == nil {
		if f := functionNamed[name]; f != nil && s.role != asTest && slices.Contains(s.forbidden, name) {
			s.globals[name] = s.forbid(name)
		} else if f != nil && f.allows(s.role) {
			s.globals[name] = s.bind(f)
		} else if v := variableNamed[name]; v != nil && v.fixed != nil && (s.role != asTest || v.luaType != "integer") { // each test has a map of its own
			s.globals[name] = v.fixed(s)
		}
	}
	return s.globals[name]
}

// bind makes a Lua function that pays for the engine's work.
func (s *script) bind(f *function) lua.LValue {
	most := len(list(f.params))
	return s.vm.Function(f.name, func(c sandbox.Call) int {
		if c.Count() > most {
			f.refuseExtra(c, most)
		}
		results := s.callPaid(f, c)
		if s.trace != nil {
			s.traceCall(f, c, results)
		}
		return results
	})
}

func (s *script) callPaid(f *function, c sandbox.Call) int {
	if f.pure {
		return f.run(s, c)
	}
	before := s.world(f.name).Inside(state.Access).Work()
	if f.draws && s.canvas == nil {
		panic(notDrawing(f.name))
	} else if f.only == asGame && !f.draws {
		s.affect(f.name)
	}
	results := f.run(s, c)
	s.vm.Charge(2 + int(s.w.Inside(state.Access).Work()-before))
	return results
}

func (s *script) Undefined(name string) (lua.LValue, *fault.Error) {
	switch f := functionNamed[name]; {
	case f != nil && f.only == asTest:
		return nil, fault.Errorf("'%s' is for tests alone", name).Fix("Give the file a name that ends in _test.lua.")
	case f != nil && s.role == asTest:
		return nil, fault.Errorf("only a game may call '%s'", name).Fix("A test only looks; give it a map, settings or a game that set the scene.")
	case f != nil:
		return nil, fault.Errorf("only a game may call '%s'", name).
			Fix("A mind changes the world by the action that it returns, and speaks with say.")
	case variableNamed[name] != nil && s.vm.Loading():
		return nil, s.tooEarly(name)
	case variableNamed[name] != nil:
		return lua.LNil, nil
	case name == "me" && s.role == asMind:
		return nil, fault.Errorf("'me' is not defined here").Fix("It is think's parameter: write function think(me), and pass it on to other functions.")
	case name == "me":
		return nil, fault.Errorf("only a mind has a 'me'").Fix("Use player, or one of monsters().")
	}
	return nil, nil
}

func (s *script) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, f := range functionNamed {
			if f.allows(s.role) && !yield(f.name) {
				return
			}
		}
		for name := range variableNamed {
			if !yield(name) {
				return
			}
		}
	}
}

func (s *script) WhyNil(expression string) string {
	if expression == "player" {
		return "This map has no player: test it first with 'if player then', or use nearest_foe()."
	}
	for _, param := range []string{"me.param.", "game.param."} {
		if key, ok := strings.CutPrefix(expression, param); ok && s.param(param).Count() == 0 {
			return fmt.Sprintf("Set %s under [param] in the %s, or write (%s or 0).", key, paramHome[param], expression)
		}
	}
	name, _, isCall := strings.Cut(expression, "(")
	if f := functionNamed[name]; isCall && f != nil && strings.HasSuffix(expression, ")") {
		return fmt.Sprintf("%s gives nil when it finds none: keep the result in a local, and test it with 'if' first.", name)
	}
	return ""
}

func (s *script) Module(name string) (*rewrite.Program, error) {
	return s.compile(content.Modules, s.project.ModuleFor(s.mind, name))
}

func (s *script) Random() *portable.Random {
	if s.me != nil {
		return s.me.Random()
	}
	s.affect("a random number")
	return s.w.Random()
}

// affect comes before anything that changes the world, however slightly.
func (s *script) affect(what string) {
	if s.world(what); s.role == asTest {
		panic(fault.Errorf("a test only looks, and '%s' would change the run", what))
	} else if s.canvas != nil {
		panic(fault.Errorf("draw only looks, and '%s' would change the run", what).Fix(drawOnlyLooks))
	}
	s.effects++
}

const drawOnlyLooks = "draw runs any number of times a turn. Make changes in key or tick."

// maxPrinted is the most characters of one line that a script prints or says.
const maxPrinted = 2000

// sanitize makes a script's text fit to be shown, and lets go of the string that it may be a slice of.
func sanitize(s string) string { return strings.Clone(text.Safe(text.Shorten(s, maxPrinted))) }

func (s *script) Print(line string) {
	if s.canvas != nil {
		s.vm.Allocate(32 * int64(min(len(line), maxPrinted)))
		s.canvas.Print(sanitize(line))
	} else if !s.observer.Mute {
		s.print(sanitize(line))
	}
}

func (s *script) Memory() string {
	if s.role != asMind {
		return "game.mem"
	}
	return "me.mem"
}
