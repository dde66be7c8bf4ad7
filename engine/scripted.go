package engine

import (
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// scriptedPrefix marks a user's action in a monster's Last, so that it may have the name of a built-in one.
const scriptedPrefix = "act "

// Scripted is one of the users' own actions.
func (*inside) Scripted(call state.ActionCall) Action { return Action{verb: verbScripted, call: &call} }

// CallOf returns nil for a built-in action.
func (*inside) CallOf(a Action) *state.ActionCall { return a.call }

func (w *World) checkScripted(m *Monster, a Action) Reason {
	if !slices.Contains(m.race.Actions, a.call.Name) || !w.hasRuleset() {
		return because("its race lacks the action '" + a.call.Name + "'")
	}
	for _, arg := range a.call.Args.All() {
		if id := arg.Handle(); id != 0 && w.Monster(id) == nil && w.Item(id) == nil {
			if w.Inside(state.Access).AreaOf(id) != "" {
				return because("the target is in another area")
			}
			return because("the target is dead")
		}
	}
	refusal, err := w.ruleset.CheckAction(w, m, a.call)
	w.fail(err)
	switch {
	case err != nil:
		return because("its check failed")
	case refusal != "":
		return because(refusal)
	}
	return Reason{}
}

func (w *World) scriptedCost(_ *Monster, a Action) int { return w.ruleset.ActionCost(a.call.Name) }

func (w *World) performScripted(m *Monster, a Action) {
	if !w.hasRuleset() {
		return
	}
	last := m.state.Last
	w.performDepth++
	defer func() { w.performDepth-- }()
	w.fail(w.ruleset.PerformAction(w, m, a.call))
	// The action may have had the monster take others, and it is this one that Last is to tell of.
	m.state.Last = last
	m.state.Reason = state.Reason{}
	m.state.Refused = false
}

// IsPerforming reports whether a user's action is being carried out, so that any event is its doing.
func (in *inside) IsPerforming() bool { return in.performDepth > 0 }

// scriptedTarget is the first argument that is a monster, an item or a cell.
func scriptedTarget(call *state.ActionCall) (id int, cell Point) {
	for _, arg := range call.Args.All() {
		x, y := arg.Table().Get(data.String("x")).Number(), arg.Table().Get(data.String("y")).Number()
		switch {
		case arg.Handle() != 0:
			return arg.Handle(), Point{}
		case x >= 1 && x <= MaxSide && y >= 1 && y <= MaxSide:
			return 0, Point{X: int(x), Y: int(y)}
		}
	}
	return 0, Point{}
}
