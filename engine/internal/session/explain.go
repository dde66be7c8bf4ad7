package session

import (
	"errors"
	"slices"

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
	d := why.Decision{Who: m.String(), Turn: w.Turn(), From: m.Pos(), Rut: m.Rut()}
	if t.thought != nil {
		d.Thought, t.thought = *t.thought, nil
	}
	t.made = append(t.made, d)
	return &t.made[len(t.made)-1]
}

func (t *tracer) see(w *engine.World, e engine.Event) {
	switch {
	case e.Kind == engine.EventAction:
		if t.acting = e.Actor.ID() == t.id; t.acting {
			d := t.decide(w, e.Actor)
			if d.Action = why.Describe(w, e.Action); !e.Actor.Last().OK() {
				d.Refusal = e.Text
			}
		}
	case t.acting && w.Inside(state.Access).HasMessage(e.Kind) && e.Actor != nil && e.Actor.ID() == t.id:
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

// reasons remembers what Why has worked out for one monster.
type reasons struct {
	id      int
	bySteps map[*step][]why.Decision
	silent  bool // this run is a copy, played only to be looked at
}

// lookBack is how many steps Why searches for decisions.
const lookBack = 12

// Why returns a monster's latest decisions, the newest first. It plays those
// steps again on a copy, so nothing is noted while nobody asks, and the run is not touched.
func (r *Run) Why(id, most int) (decisions []why.Decision) {
	known := r.reasons.bySteps
	if known == nil || r.reasons.id != id || len(known) > 4*lookBack {
		known = map[*step][]why.Decision{}
	}
	r.reasons.id, r.reasons.bySteps = id, known
	first, present, _ := r.history.Span()
	stopped := false // then the earlier steps count as having no reasons, or each frame would try them again
	for n := present; n > max(first, present-lookBack) && len(decisions) < most; n-- {
		note := r.history.Note(n)
		made, ok := known[note]
		keep := func(d why.Decision) {
			_, script := note.setup.scriptNamed(d.Place.File)
			d.Source = script.Text
			made = slices.Insert(made, 0, d)
		}
		if _, there := r.history.Monster(n-1, id); !ok && there && note.key != "" && !stopped {
			if dryRun, err := r.copyAt(note.setup, n-1, RunOptions{Traced: id, Why: keep}); err == nil {
				dryRun.actions.force(note.actions)
				stopped = errors.Is(dryRun.advance(note.key), ErrStopped) // it met no other error the first time
			}
		}
		r.reasons.bySteps[note], decisions = made, append(decisions, made...)
	}
	return decisions[:min(most, len(decisions))]
}

// copyAt returns a silent copy of the run as it was after step n.
func (r *Run) copyAt(setup *Setup, n int, options RunOptions) (*Run, error) {
	w, err := setup.restore(r.history.State(n))
	if err != nil {
		return nil, err
	}
	options.Poll = r.runOptions.Poll
	dryRun := &Run{Setup: setup, runOptions: options, began: w.Turn(), actions: actionLog{active: true}, reasons: reasons{silent: true}}
	dryRun.setWorld(w)
	return dryRun, nil
}

// leadUp is the most steps that LeadUp goes back.
const leadUp = 5

// LeadUp returns a moment shortly before the present one, and keys that lead
// from there to end, which is a copy of the present, with the scripts as they are now.
func (r *Run) LeadUp() (start *Run, keys Keys, end *Run, err error) {
	if r.Project.Dir == "" {
		return nil, nil, nil, fault.Errorf("a test runs a project's scripts, and this game has those of a recording").Fix("Give replay a project with --dir, take over, and play a turn.")
	}
	first, present, _ := r.history.Span()
	for from := max(first, present-leadUp); from < present; from++ {
		keys = nil
		for n := from + 1; n <= present; n++ {
			if key := r.history.Note(n).key; key != "" {
				keys = keys.with(key, 1)
			}
		}
		if end, err = r.copyAt(r.Setup, from, RunOptions{}); err == nil && end.Follow(keys, 0, nil) == nil && end.World.Hash() == r.World.Hash() {
			start, err = r.copyAt(r.Setup, from, RunOptions{})
			return start, keys, end, err
		}
	}
	return nil, nil, nil, fault.Errorf("no turn has led here with the scripts as they are now").Fix("Play a turn first, or undo and retry.")
}
