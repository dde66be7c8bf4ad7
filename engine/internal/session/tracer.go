package session

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/state"
)

// tracer joins one monster's thoughts to what came of them.
type tracer struct {
	id      int
	thought *why.Thought // that has not been acted on yet
	made    []why.Decision
	acting  bool // the latest action, but for those within a user's action, was this monster's
	failed  bool // its own think, or an action that it asked for, has ended in an error
}

func (t *tracer) hear(thought why.Thought) {
	t.failed = t.failed || thought.Failed
	if t.thought == nil {
		t.thought = &thought
		return
	}
	t.thought.Then(thought)
}

func (t *tracer) hearOfFailure(rule script.RuleCall) {
	t.failed = t.failed || rule.Who == t.id && rule.Folder == content.Actions
}

func (t *tracer) decide(w *engine.World, m *engine.Monster) *why.Decision {
	d := why.Decision{Who: m.String(), Turn: w.Turn(), From: m.Pos(), Stuck: m.Rut()}
	if t.thought != nil {
		d.Thought, t.thought = *t.thought, nil
	}
	t.made = append(t.made, d)
	return &t.made[len(t.made)-1]
}

func (t *tracer) see(w *engine.World, e engine.Event) {
	inside := w.Inside(state.Access)
	isOwn := e.Actor != nil && e.Actor.ID() == t.id
	var effect string
	switch {
	case t.acting && inside.IsPerforming():
		effect = why.Consequence(w, e)
	case e.Kind == engine.EventAction:
		t.acting = isOwn && !inside.IsPerforming()
		if isOwn {
			t.begin(w, e)
		}
	case t.acting && isOwn && inside.HasMessage(e.Kind):
		effect = e.String()
	}
	const mostEffects = 12
	if d := len(t.made) - 1; effect != "" && len(t.made[d].Effects) < mostEffects {
		t.made[d].Effects = append(t.made[d].Effects, effect)
	}
}

// begin notes an action of the monster's that is about to be carried out, or has been refused.
func (t *tracer) begin(w *engine.World, e engine.Event) {
	thought := t.thought
	isForced := w.Inside(state.Access).IsForced()
	if isForced {
		t.thought = nil // Any thought is about the action that the monster has yet to take itself.
	}
	d := t.decide(w, e.Actor)
	d.Action = why.Describe(w, e.Action)
	if isForced {
		t.thought = thought
		d.Action += ", by do_action"
	}
	if !e.Actor.Last().OK() {
		d.Refusal = e.Text
	}
}

// flush hands over the decisions of a step that has ended, perhaps in an error. When all think together, a thought
// may still be waiting when another monster fails, and that error is not this one's.
func (t *tracer) flush(w *engine.World, err error, to func(why.Decision)) {
	if t.thought != nil && t.failed && err != nil && w.Monster(t.id) != nil {
		t.decide(w, w.Monster(t.id)).Error = fault.Of(err).Cause
	}
	for _, d := range t.made {
		to(d)
	}
	*t = tracer{id: t.id}
}
