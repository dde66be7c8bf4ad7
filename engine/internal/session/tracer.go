package session

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/state"
)

// tracer joins one monster's thoughts to what came of them.
type tracer struct {
	id      int
	thought *why.Thought // that has not been acted on yet
	made    []why.Decision
	acting  bool // the latest action was this monster's
}

func (t *tracer) hear(thought why.Thought) { t.thought = &thought }

func (t *tracer) decide(w *engine.World, m *engine.Monster) *why.Decision {
	d := why.Decision{Who: m.String(), Turn: w.Turn(), From: m.Pos(), Stuck: m.Rut()}
	if t.thought != nil {
		d.Thought, t.thought = *t.thought, nil
	}
	t.made = append(t.made, d)
	return &t.made[len(t.made)-1]
}

func (t *tracer) see(w *engine.World, e engine.Event) {
	isOwn := e.Actor != nil && e.Actor.ID() == t.id
	if e.Kind == engine.EventAction {
		t.acting = isOwn
	}
	if !t.acting || !isOwn {
		return
	}
	if e.Kind == engine.EventAction {
		d := t.decide(w, e.Actor)
		d.Action = why.Describe(w, e.Action)
		if !e.Actor.Last().OK() {
			d.Refusal = e.Text
		}
	} else if w.Inside(state.Access).HasMessage(e.Kind) {
		d := &t.made[len(t.made)-1]
		d.Effects = append(d.Effects, e.String())
	}
}

// flush hands over the decisions of a step that has ended, perhaps in an error.
func (t *tracer) flush(w *engine.World, err error, to func(why.Decision)) {
	if t.thought != nil && err != nil && w.Monster(t.id) != nil {
		t.decide(w, w.Monster(t.id)).Error = fault.Of(err).Cause
	}
	for _, d := range t.made {
		to(d)
	}
	*t = tracer{id: t.id}
}
