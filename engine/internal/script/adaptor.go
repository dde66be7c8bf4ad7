package script

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// adaptor is what a script needs to convert between Lua's values and the API's types. Its code is in the files
// adaptor*.go, which know each type of the API and none of its functions.
type adaptor struct {
	globals map[string]lua.LValue // so that the script and its modules get the same values
	turn    int                   // that the global shows
	area    areaGlobals           // that the globals show
	handles handles

	// These are kept here and used again, because making one for each call would allocate.
	args     arguments
	results  results
	assigned value
	answers  [2]value
}

func (s *script) initAdaptor() {
	s.adaptor = adaptor{
		globals: map[string]lua.LValue{}, turn: -1,
		handles: newHandles(s), args: arguments{s: s}, results: newResults(s),
	}
}

// resetAdaptor brings the globals and the handles up to date for a new call.
func (s *script) resetAdaptor() {
	s.results.take() // A call that ran out of budget may have left some.
	s.results.actions.used = 0
	w := s.ctx.World
	if turn := w.Turn(); turn != s.turn {
		s.turn = turn
		s.vm.SetGlobal(api.Turn.Name, sandbox.Int(turn))
	}
	if w.Width() != s.area.width || w.Height() != s.area.height || w.Area() != s.area.name {
		s.area = areaGlobals{w.Area(), w.Width(), w.Height()}
		s.setAreaGlobals()
	}
	s.handles.reset(s.ctx.Me)
	if s.handles.player.thing.Monster != w.Player() {
		s.followPlayer()
	}
}

// areaGlobals are the values of the globals that change with the area.
type areaGlobals struct {
	name          string
	width, height int
}

func (s *script) setAreaGlobals() {
	for _, g := range api.Globals {
		if g.Lifetime == api.PerArea {
			s.vm.SetGlobal(g.Name, s.fieldValue(g.Field, nil).Box())
		}
	}
}

func (s *script) Global(name string) lua.LValue {
	if s.globals[name] == nil {
		s.globals[name] = s.newGlobal(name)
	}
	return s.globals[name]
}

// newGlobal returns nil for a name that has no constant value in this script.
func (s *script) newGlobal(name string) lua.LValue {
	isTest := s.ctx.Role == api.Test
	switch f, g := api.FunctionNamed(name), api.GlobalNamed(name); {
	case f != nil && !isTest && slices.Contains(s.rt.forbidden, name):
		return s.vm.Function(name, func(sandbox.Call) int {
			panic(fault.Errorf("this is to be done without the built-in '%s'", name).Fix("Write that part yourself."))
		})
	case f != nil && f.Allows(s.ctx.Role):
		return s.bind(f)
	case g != nil && g.Lifetime == api.Singleton:
		return new(s.vm.Object(&singleton{s, g.Class}))
	case g != nil && g.Lifetime == api.PerArea && !isTest:
		return s.fieldValue(g.Field, nil).Box()
	}
	return nil
}

func (s *script) Undefined(name string) (lua.LValue, *fault.Error) {
	e := s.ctx.WhyUndefined(name)
	if e == nil && api.GlobalNamed(name) != nil {
		return lua.LNil, nil
	}
	return nil, e
}

func (s *script) GivesWay(name string) bool {
	f := api.FunctionNamed(name)
	return f != nil && f.Newer || name == api.AreaGlobal
}

// constant is the value that the top level gave to a global, which may be nil.
func (s *script) constant(name string) api.Value { return value{s, s.vm.Constant(name)} }

// bind makes a Lua function of one of the API's.
func (s *script) bind(f *api.Function) lua.LValue {
	most := len(f.LuaParams())
	if f.IsVariadic() {
		most = math.MaxInt
	}
	run := f.Runner()
	return s.vm.DirectFunction(f.Name, func(values []sandbox.Value) []sandbox.Value {
		s.args.function, s.args.values = f, values
		// Extra values that a call spreads, as in say(s:gsub(...)), are let through.
		if len(values) > most && s.args.Written() > most {
			panic(f.TooMany(s.args.Written()))
		}
		run(&s.ctx, &s.args, &s.results)
		results := s.results.take()
		if s.trace != nil && f.Traced() {
			s.traceCall(f, s.vm.Running(&f.Name), results)
		}
		return results
	}, s.numeric(f))
}

// numeric is zero unless a function takes any number to a number, and needs nothing else.
//
//go:noinline
func (s *script) numeric(f *api.Function) (numeric sandbox.Numeric) {
	body, fits := f.Func.(func(*api.Context, float64) int)
	if fits && f.Pure && !f.Traced() && f.Params[0].Type == api.NumberArg.Type {
		numeric.Unary = func(n float64) float64 { return float64(body(&s.ctx, n)) }
	}
	return numeric
}

// fieldValue reads a field. owner is nil for a global, and for a field of team or game.
func (s *script) fieldValue(f *api.Field, owner *api.Thing) sandbox.Value {
	f.Load(&s.ctx, owner, &s.results)
	return s.results.take()[0]
}

func (s *script) IsVariable(name string) bool {
	g := api.GlobalNamed(name)
	return g != nil && g.Lifetime != api.Singleton
}

// assignedValue wraps the right side of an assignment to a field. It is good until the next one.
func (s *script) assignedValue(v lua.LValue) api.Value {
	s.assigned = value{s, v}
	return &s.assigned
}

func (s *script) Dropped(first lua.LValue, apiName func() string) *fault.Error {
	if a, ok := asAction(first); ok {
		return s.droppedAction(a.String())
	}
	if first == lua.LNil {
		return s.BareCall(apiName())
	}
	return nil
}
