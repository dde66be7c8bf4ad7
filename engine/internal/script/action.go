package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/lua/sandbox"
)

// action is an engine.Action in a script's hands.
type action struct{ engine.Action }

func (a *action) Describe() string { return "the action " + a.String() }

func (a *action) Field(name string) lua.LValue {
	panic(fault.Errorf("%s has no field '%s'", a.Describe(), name).Fix("An action is only to be returned; me.last tells how it went."))
}

func (a *action) SetField(name string, _ lua.LValue) { a.Field(name) }

// actionValues are the eight steps and the plain wait, made once.
type actionValues [3][3]lua.LValue

func newActionValues(vm *sandbox.VM) (values actionValues) {
	for _, by := range append(grid.Directions[:], grid.Point{}) {
		values[by.X+1][by.Y+1] = vm.Object(&action{engine.Step(by.X, by.Y)})
	}
	return values
}

func (s *script) action(a engine.Action) lua.LValue {
	if by := a.Move(); a == engine.Step(by.X, by.Y) {
		return s.actions[by.X+1][by.Y+1]
	}
	s.vm.Allocate(192)
	return s.vm.Object(&action{a})
}

// tactic returns the action, or else nil and the reason.
func (s *script) tactic(c sandbox.Call, a engine.Action, why engine.Reason) int {
	if why.Refused() {
		return s.refuse(c, why.String())
	}
	return c.Return(s.action(a))
}

func (s *script) refuse(c sandbox.Call, reason string) int {
	return c.Return(lua.LNil, s.vm.String(reason))
}

func asAction(v lua.LValue) (*action, bool) {
	data, ok := v.(*lua.LUserData)
	if !ok {
		return nil, false
	}
	a, ok := data.Value.(*action)
	return a, ok
}

// actionOf reads what a callback returned. false counts as nothing, since "a and b" gives it.
func actionOf(callback string, result lua.LValue) (engine.Action, bool) {
	if a, ok := asAction(result); ok {
		return a.Action, true
	}
	if !lua.LVAsBool(result) {
		return engine.Action{}, false
	}
	e := fault.Errorf("%s must return an action, or nothing, but it returned %s", callback, sandbox.Describe(result))
	switch result.(type) {
	case lua.LNumber:
		panic(e.Fix("To move: return step(dx, dy)"))
	case *lua.LFunction:
		panic(e.Fix("Call it, with brackets: return wander()"))
	case *lua.LTable, *lua.LUserData:
		panic(e.Fix("To go to a place: return toward(place)"))
	}
	panic(e.Fix("For example: return step(1, 0), or return wait()"))
}

func (s *script) Dropped(first lua.LValue, apiName func() string) *fault.Error {
	if a, ok := asAction(first); ok {
		return droppedAction(a.String())
	}
	if first == lua.LNil {
		return s.BareCall(apiName())
	}
	return nil
}

func droppedAction(call string) *fault.Error {
	return fault.Errorf("%s only proposes an action, and this line throws it away", call).Fix("Put 'return' before it.")
}
