package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/lua/sandbox"
)

// entry is one of a script's functions that the engine calls, with its twin if it has one.
type entry struct {
	name        string
	plain, twin *lua.LFunction
	params      int
	fields      []passedField
	callees     []lua.LValue
	steps       lua.LValue // the twin's list of them, or nil
	tracedSteps lua.LValue // the same, but it notes each as a call of step
	needsPlayer bool
	poll        func() (stop bool)
}

type passedField struct {
	ofPlayer bool
	get      func(*handle) lua.LValue
}

// entry returns nil if the script has no such function.
func (s *script) entry(name string) *entry {
	e := &entry{name: name, plain: s.vm.Entry(name)}
	if e.plain == nil {
		return nil
	}
	e.poll = func() bool { return s.observer.Poll != nil && s.observer.Poll(Callback{s.program.Name, name}) }
	if twin, ok := s.program.Twins[name]; ok && !slices.Contains(s.forbidden, "sgn") && !slices.Contains(s.forbidden, "step") {
		e.twin, e.callees = s.vm.Twin(twin)
		if e.params = twin.Params; twin.Steps {
			e.steps, e.tracedSteps = s.vm.List(9, func(i int) lua.LValue { return s.actions[i/3][i%3] }), s.vm.Lookup(s.traceStep)
		}
		for _, f := range twin.Fields {
			e.fields, e.needsPlayer = append(e.fields, passedField{f.OfPlayer, monsterClass.named[f.Name].get}), e.needsPlayer || f.OfPlayer
		}
	}
	return e
}

// push puts the function and its arguments on the stack. The twin serves only
// where its fields can be read; otherwise the plain one gives the error.
func (e *entry) push(s *script, stack sandbox.Stack, subject *handle, arguments []lua.LValue) {
	if e.twin == nil || subject == nil || subject.monster == nil || e.needsPlayer && s.handles.player.monster == nil {
		stack.Push(e.plain)
		for _, argument := range arguments {
			stack.Push(argument)
		}
		return
	}
	stack.Push(e.twin)
	for i := range e.params {
		if i < len(arguments) {
			stack.Push(arguments[i])
		} else {
			stack.Push(lua.LNil)
		}
	}
	for _, f := range e.fields {
		if f.ofPlayer {
			stack.Push(f.get(s.handles.player))
		} else {
			stack.Push(f.get(subject))
		}
	}
	for _, callee := range e.callees {
		stack.Push(callee)
	}
	if e.steps != nil && s.trace == nil {
		stack.Push(e.steps)
	} else if e.steps != nil {
		stack.Push(e.tracedSteps)
	}
}

// run makes a call of e's, and lets the observer time it.
func (s *script) run(e *entry, push func(sandbox.Stack), use func(lua.LValue)) error {
	if s.observer.Time != nil {
		defer s.observer.Time(Callback{s.program.Name, e.name})()
	}
	s.vm.SetPoll(e.poll)
	if err := s.vm.Poll(); err != nil {
		return err
	}
	return s.vm.CallWith(push, use)
}

// name is a kind's name as a Lua value. Making one anew would allocate.
func (s *script) name(of string) lua.LValue {
	slot := &s.names[len(of)%len(s.names)]
	if known, ok := (*slot).(lua.LString); !ok || string(known) != of {
		if *slot = s.allNames[of]; *slot == nil {
			*slot = lua.LString(of)
			s.allNames[of] = *slot
		}
	}
	return *slot
}

// handleOf is the handle of the running monster, which is the player's if the player has a mind.
func (s *script) handleOf(me *engine.Monster) *handle {
	if me == s.handles.player.monster {
		return s.handles.player
	}
	return s.handles.me
}
