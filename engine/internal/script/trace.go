package script

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/why"
)

// trace is the thought that is being put together.
type trace struct {
	why.Thought
	proposed map[engine.Action]fault.Place // the latest line that made each action
}

// thinkTraced calls think for the traced monster, and tells the observer of the thought.
func (m *mind) thinkTraced() (engine.Action, error) {
	s := m.script
	t := &trace{proposed: map[engine.Action]fault.Place{}}
	s.trace = t
	s.ctx.Thought = &t.Thought
	action, err := m.think.think()
	s.trace = nil
	s.ctx.Thought = nil
	if err != nil {
		t.Place = fault.Of(err).Place
	}
	m.rt.observer.Thought(t.Thought)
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
	steps, reachable := s.ctx.World.StepsBetween(me.Race(), me.Pos().Add(action.Move()), goal)
	if !reachable {
		return ""
	}
	return ", " + text.Count(steps, "step") + " left"
}
