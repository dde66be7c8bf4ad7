package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// callback is one of a script's functions that the engine calls, with its twin (see rewrite.Twin) if it has one.
type callback struct {
	s           *script
	declared    *api.Callback
	name        string
	plain, twin *lua.LFunction
	poll        func() (stop bool)

	// These are for the twin.
	params      int
	fields      []passedField
	callees     []lua.LValue
	steps       lua.LValue // its list of the nine steps, or nil
	tracedSteps lua.LValue // the same, but it notes each as a call of step
	needsPlayer bool
}

// passedField is a field that a twin takes as an argument.
type passedField struct {
	*api.Field
	ofPlayer bool
}

// callback returns nil if the script does not define it.
func (s *script) callback(declared *api.Callback) *callback {
	c := &callback{s: s, declared: declared, name: declared.Name, plain: s.vm.Entry(declared.Name)}
	if field := s.ctx.GameCallbacks[declared]; field != nil {
		c.plain = field.(closure).fn
	}
	if c.plain == nil {
		return nil
	}
	c.poll = func() bool { return s.rt.observer.Poll != nil && s.rt.observer.Poll(c.id()) }
	if s.ctx.Role == api.Mind || s.ctx.Role == api.Game { // An effect's think may change the fields that a twin takes.
		c.findTwin()
	}
	return c
}

// definesFunction reports whether the script has a global function of that name.
func (s *script) definesFunction(name string) bool { return s.vm.Entry(name) != nil }

func (c *callback) id() Callback { return Callback{c.s.program.Name, c.name} }

// place is the line on which it starts.
func (c *callback) place() fault.Place { return c.s.vm.PlaceOf(c.plain) }

func (c *callback) findTwin() {
	s := c.s
	twin, ok := s.program.Twins[c.name]
	// A twin does the work of sgn and step itself, so it would not notice that they are forbidden.
	if !ok || slices.Contains(s.rt.forbidden, "sgn") || slices.Contains(s.rt.forbidden, "step") {
		return
	}
	c.twin, c.callees = s.vm.Twin(twin)
	c.params = twin.Params
	if twin.Steps {
		c.steps = s.vm.List(9, func(i int) lua.LValue { return s.results.steps[i/3][i%3] })
		c.tracedSteps = s.vm.Lookup(s.traceStep)
	}
	for _, f := range twin.Fields {
		c.fields = append(c.fields, passedField{api.MonsterClass.Field(f.Name), f.OfPlayer})
		c.needsPlayer = c.needsPlayer || f.OfPlayer
	}
}

// push puts the function and its arguments on the stack. subject is the first argument's handle, or nil.
// The twin serves only where its fields can be read; otherwise the plain function gives the error.
func (c *callback) push(stack sandbox.Stack, subject *handle, arguments ...lua.LValue) {
	s := c.s
	player := &s.handles.player.thing
	if c.twin == nil || subject == nil || subject.thing.Monster == nil || c.needsPlayer && player.Monster == nil {
		stack.Push(c.plain)
		for _, argument := range arguments {
			stack.Push(argument)
		}
		return
	}
	stack.Push(c.twin)
	for i := range c.params {
		if i < len(arguments) {
			stack.Push(arguments[i])
		} else {
			stack.Push(lua.LNil)
		}
	}
	for _, f := range c.fields {
		owner := &subject.thing
		if f.ofPlayer {
			owner = player
		}
		stack.Push(s.fieldValue(f.Field, owner))
	}
	for _, callee := range c.callees {
		stack.Push(callee)
	}
	if c.steps != nil && s.trace == nil {
		stack.Push(c.steps)
	} else if c.steps != nil {
		stack.Push(c.tracedSteps)
	}
}

// run makes the call. use gets the first result, within the call's budget.
func (c *callback) run(push func(sandbox.Stack), use func(result lua.LValue)) error {
	return c.observed(func() error { return c.s.vm.CallWith(push, use) })
}

// observed makes a call of this callback, and lets the observer time and stop it.
func (c *callback) observed(call func() error) error {
	s := c.s
	if s.rt.observer.Time != nil {
		defer s.rt.observer.Time(c.id())()
	}
	s.vm.SetPoll(c.poll)
	if err := s.vm.Poll(); err != nil {
		return err
	}
	caller := s.rt.running
	s.rt.running = s
	s.ctx.Callback = c.declared
	err := call()
	s.ctx.Callback = nil
	s.rt.running = caller
	return err
}

// pushWritten returns a push of the plain function, with the arguments that write hands over.
func (c *callback) pushWritten(write func(api.Results)) func(sandbox.Stack) {
	return func(stack sandbox.Stack) {
		write(&c.s.results)
		c.push(stack, nil, c.s.results.take()...)
	}
}

// callWith calls it with the arguments that write hands over, for no result.
func (c *callback) callWith(write func(api.Results)) error {
	return c.run(c.pushWritten(write), refuseAction)
}

// choose is callWith for an action or nothing.
func (c *callback) choose(write func(api.Results)) (chosen engine.Action, acts bool, err error) {
	err = c.run(c.pushWritten(write), func(result lua.LValue) {
		chosen, acts = c.actionOf(result)
		if c.s.trace != nil {
			c.s.trace.finish(chosen, acts, c.s.vm)
		}
	})
	return chosen, acts, err
}

// ask is callWith for two results, which use gets within the call's budget.
func (c *callback) ask(write func(api.Results), use func(first, second api.Value)) error {
	return c.observed(func() error {
		return c.s.vm.CallForTwo(c.pushWritten(write), func(first, second lua.LValue) {
			use(value{c.s, first}, value{c.s, second})
		})
	})
}

// keepLastArgument drops all that has been handed over but the last value.
func (s *script) keepLastArgument() {
	values := s.results.take()
	s.results.add(values[len(values)-1])
}

// think calls it with the running monster.
func (c *callback) think() (chosen engine.Action, err error) {
	s := c.s
	me := s.monsterHandle(s.ctx.Me)
	err = c.run(func(stack sandbox.Stack) { c.push(stack, me, me.value) }, func(result lua.LValue) {
		var acts bool
		chosen, acts = c.actionOf(result)
		if s.trace != nil {
			s.trace.finish(chosen, acts, s.vm)
		}
	})
	return chosen, err
}

// key calls it with a key. If the call fails before it returns, the action is the key's usual one.
func (c *callback) key(key engine.Key) (chosen engine.Action, acts bool, err error) {
	chosen, acts = key.Action()
	err = c.run(
		func(stack sandbox.Stack) { c.push(stack, nil, lua.LString(key)) },
		func(result lua.LValue) { chosen, acts = c.actionOf(result) })
	return chosen, acts, err
}

// call calls it with no arguments, for no result.
func (c *callback) call() error {
	return c.run(func(stack sandbox.Stack) { c.push(stack, nil) }, refuseAction)
}

// hear calls it as a hook.
func (c *callback) hear(hook *api.Hook, event engine.Event) error {
	return c.run(func(stack sandbox.Stack) {
		hook.Arguments(event, &c.s.results)
		arguments := c.s.results.take()
		subject, _ := asHandle(arguments[0])
		c.push(stack, subject, arguments...)
	}, refuseAction)
}

// actionOf reads what think or key returned. false counts as nothing, since "a and b" gives it.
func (c *callback) actionOf(result lua.LValue) (engine.Action, bool) {
	if a, ok := asAction(result); ok {
		return a.Action, true
	}
	if !lua.LVAsBool(result) {
		return engine.Action{}, false
	}
	e := fault.Errorf("%s must return an action, or nothing, but it returned %s", c.name, sandbox.Describe(result))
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

// refuseAction is for the callbacks whose result is not used. Dropping an action there would be a silent mistake.
func refuseAction(result lua.LValue) {
	if a, ok := asAction(result); ok {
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
