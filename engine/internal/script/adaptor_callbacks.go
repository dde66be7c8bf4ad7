package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// callback is one of a script's functions that the engine calls.
type callback struct {
	s        *script
	declared *api.Callback
	name     string
	fn       *lua.LFunction
	poll     func() (stop bool)
}

// callback returns nil if the script does not define it.
func (s *script) callback(declared *api.Callback) *callback {
	c := &callback{s: s, declared: declared, name: declared.Name, fn: s.vm.Entry(declared.Name)}
	if field := s.ctx.GameCallbacks[declared]; field != nil {
		c.fn = field.(closure).fn
	}
	if c.fn == nil {
		return nil
	}
	c.poll = func() bool { return s.rt.observer.Poll != nil && s.rt.observer.Poll(c.id()) }
	return c
}

// definesFunction reports whether the script has a global function of that name.
func (s *script) definesFunction(name string) bool { return s.vm.Entry(name) != nil }

func (c *callback) id() Callback { return Callback{c.s.program.Name, c.name, c.s.whyInterpreted()} }

// place is the line on which it starts.
func (c *callback) place() fault.Place { return c.s.vm.PlaceOf(c.fn) }

// run makes the call, and lets the observer time and stop it. use gets the first two results.
// It and arguments run within the call's budget.
func (c *callback) run(arguments func() []sandbox.Value, use func(first, second sandbox.Value)) error {
	s, rt := c.s, c.s.rt
	s.vm.SetPoll(c.poll)
	var stopTiming func()
	if rt.observer.Time != nil {
		stopTiming = rt.observer.Time(c.id())
	}
	err := s.vm.Poll()
	if err == nil {
		caller := rt.running
		rt.running, s.ctx.Callback = s, c.declared
		err = s.vm.CallWith(c.fn, arguments, use)
		rt.running, s.ctx.Callback = caller, nil
	}
	if stopTiming != nil {
		stopTiming()
	}
	return err
}

// written returns what makes the arguments that write hands over.
func (c *callback) written(write func(api.Results)) func() []sandbox.Value {
	return func() []sandbox.Value {
		write(&c.s.results)
		return c.s.results.take()
	}
}

// callWith calls it with the arguments that write hands over, for no result.
func (c *callback) callWith(write func(api.Results)) error {
	return c.run(c.written(write), refuseAction)
}

// choose is callWith for an action or nothing.
func (c *callback) choose(write func(api.Results)) (engine.Action, bool, error) {
	chosen, err := c.chooseWith(c.written(write))
	return *chosen, chosen != &noAction, err
}

// noAction stands for the action of a call that returned none. It never changes.
var noAction engine.Action

// chooseWith returns an action that is good until the script's next call, or else &noAction.
func (c *callback) chooseWith(arguments func() []sandbox.Value) (*engine.Action, error) {
	chosen := &noAction
	err := c.run(arguments, func(result, _ sandbox.Value) {
		chosen = c.actionOf(result)
		if c.s.trace != nil {
			c.s.trace.finish(*chosen, chosen != &noAction, c.s.vm)
		}
	})
	return chosen, err
}

// ask is callWith for two results, which use gets within the call's budget.
func (c *callback) ask(write func(api.Results), use func(first, second api.Value)) error {
	return c.run(c.written(write), func(first, second sandbox.Value) {
		c.s.answers = [2]value{{c.s, first.Box()}, {c.s, second.Box()}}
		use(&c.s.answers[0], &c.s.answers[1])
	})
}

// keepLastArgument drops all that has been handed over but the last value.
func (s *script) keepLastArgument() {
	values := s.results.take()
	s.results.values = append(s.results.values, values[len(values)-1])
}

// think is chooseWith for the running monster.
func (c *callback) think() (*engine.Action, error) {
	return c.chooseWith(func() []sandbox.Value {
		c.s.results.add(c.s.monsterHandle(c.s.ctx.Me).value())
		return c.s.results.take()
	})
}

// key calls it with a key. If the call fails before it returns, the action is the key's usual one.
func (c *callback) key(key engine.Key) (chosen engine.Action, acts bool, err error) {
	chosen, acts = key.Action()
	write := func(api.Results) { c.s.results.add(lua.LString(key)) }
	err = c.run(c.written(write), func(result, _ sandbox.Value) {
		action := c.actionOf(result)
		chosen, acts = *action, action != &noAction
	})
	return chosen, acts, err
}

// call calls it with no arguments, for no result.
func (c *callback) call() error { return c.callWith(func(api.Results) {}) }

// hear calls it as a hook.
func (c *callback) hear(hook *api.Hook, event *engine.Event) error {
	return c.callWith(func(arguments api.Results) { hook.Arguments(event, arguments) })
}

// actionOf reads what think or key returned. false counts as nothing, since "a and b" gives it.
func (c *callback) actionOf(returned sandbox.Value) *engine.Action {
	if a, ok := asAction(returned.Ref()); ok {
		return &a.Action
	}
	if !returned.IsTrue() {
		return &noAction
	}
	result := returned.Box()
	e := fault.Errorf("%s must return an action, or nothing, but it returned %s", c.name, sandbox.Describe(result))
	switch result.Type() {
	case lua.LTNumber:
		panic(e.Fix("To move: return step(dx, dy)"))
	case lua.LTFunction:
		panic(e.Fix("Call it, with brackets, as in: return wander()"))
	case lua.LTTable, lua.LTUserData:
		panic(e.Fix("To go to a place: return toward(place)"))
	}
	panic(e.Fix("For example: return step(1, 0), or return wait()"))
}

// refuseAction is for the callbacks whose result is not used. Dropping an action there would be a silent mistake.
func refuseAction(result, _ sandbox.Value) {
	if a, ok := asAction(result.Ref()); ok {
		panic(fault.Errorf("nobody carries out the %v that this returns", a.Action).
			Fix("Only think and key return an action. To have it carried out from here: do_action(who, action)"))
	}
}

// closure implements api.Closure.
type closure struct {
	s  *script
	fn *lua.LFunction
}

func (c closure) Place() fault.Place { return c.s.vm.PlaceOf(c.fn) }

func (c closure) Keep() { c.s.vm.Keep(c.fn) }

// ask calls it with no arguments, and tells whether its result counts as true and whether that is a number.
func (c closure) ask() (isTrue, isNumber bool, err error) {
	err = c.s.vm.Call(c.fn, nil, func(result lua.LValue) {
		isTrue = lua.LVAsBool(result)
		isNumber = result.Type() == lua.LTNumber
	})
	return isTrue, isNumber, err
}
