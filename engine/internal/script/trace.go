package script

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/script/why"
)

// trace is the thought that is being put together.
type trace struct {
	why.Thought
	proposed map[engine.Action]fault.Place // the latest line that made each action
	refusal  *why.Call                     // of an action's check, to be noted after the call that asked
}

func (t *trace) addRefusal() {
	if t.refusal != nil {
		t.Add(*t.refusal)
		t.refusal = nil
	}
}

// traced runs a call into the script, and returns what it asked and tried.
func (s *script) traced(call func() error) (why.Thought, error) {
	t := &trace{proposed: map[engine.Action]fault.Place{}}
	s.trace = t
	s.ctx.Thought = &t.Thought
	err := call()
	s.trace = nil
	s.ctx.Thought = nil
	if err != nil {
		t.Place, t.Failed = fault.Of(err).Place, true
	}
	return t.Thought, err
}

// traceRefusal notes the line on which an action's check refused the traced monster.
func (rt *Runtime) traceRefusal(place fault.Place, reason string) {
	refusal := why.Call{Place: place, Text: api.Check.Name, Result: "no: " + reason}
	switch caller := rt.running; {
	case caller == nil: // The executor has asked.
		rt.observer.Thought(why.Thought{Calls: []why.Call{refusal}})
	case caller.trace != nil:
		caller.trace.refusal = &refusal
	}
}

// thinkTraced calls think for the traced monster, and tells the observer of the thought.
func (m *mind) thinkTraced() (action *engine.Action, err error) {
	thought, err := m.script.traced(func() (err error) {
		action, err = m.think.think()
		return err
	})
	m.rt.observer.Thought(thought)
	return action, err
}

// finish notes what think returned. Its place is the line that made the action, or else the one that think ended on.
func (t *trace) finish(action engine.Action, acts bool, vm *sandbox.VM) {
	t.Idle = !acts
	t.Place = t.proposed[action]
	if t.Idle || t.Place.Line == 0 {
		t.Place = vm.Place()
	}
}

// stepsLeft words how far the running monster will be from its goal after an action. It is "" if that is not known.
func (s *script) stepsLeft(action engine.Action, goal engine.Point) string {
	if goal == (engine.Point{}) {
		return ""
	}
	me := s.ctx.Me
	steps, reachable := s.ctx.World.StepsBetween(me.Race(), s.ctx.Size().Step(me.Pos(), action.Move()), goal)
	if !reachable {
		return ""
	}
	return ", " + text.Count(steps, "step") + " left"
}
