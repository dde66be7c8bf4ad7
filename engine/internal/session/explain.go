package session

import (
	"errors"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/why"
)

// reasons remembers what Why has worked out for one monster.
type reasons struct {
	id      int
	byStep  map[*step][]why.Decision
	stopped bool // the latest search was cut short
}

// lookBack is how many steps Why searches for decisions.
const lookBack = 12

// Why returns a monster's latest decisions, the newest first. It plays those
// steps again on a copy, so nothing is noted while nobody asks, and the run is not touched.
func (r *Run) Why(id, most int) (decisions []why.Decision) {
	if known := r.reasons; known.byStep == nil || known.id != id || len(known.byStep) > 4*lookBack {
		r.reasons = reasons{id: id, byStep: map[*step][]why.Decision{}}
	}
	first, present, _ := r.history.Span()
	stopped := false // After a stop the earlier steps count as having no reasons, or each frame would try them again.
	for n, searched := present, 0; n > first && searched < lookBack && len(decisions) < most; n-- {
		played := r.history.Note(n)
		if IsParamKey(played.key) {
			continue
		}
		searched++
		made, known := r.reasons.byStep[played]
		if !known && !stopped {
			made, stopped = r.decisionsIn(n, id)
			r.reasons.stopped = stopped
		}
		r.reasons.byStep[played] = made
		decisions = append(decisions, made...)
	}
	return decisions[:min(most, len(decisions))]
}

// WhyStopped reports whether the latest search of Why was stopped before it had ended.
func (r *Run) WhyStopped() bool { return r.reasons.stopped }

// decisionsIn plays step n again, and returns what a monster decided in it, the newest first.
func (r *Run) decisionsIn(n, id int) (made []why.Decision, stopped bool) {
	played := r.history.Note(n)
	if _, wasThere := r.history.Monster(n-1, id); !wasThere || played.key == "" {
		return nil, false
	}
	keep := func(d why.Decision) {
		_, script := played.setup.scriptNamed(d.Place.File)
		d.Source = script.Text
		made = slices.Insert(made, 0, d)
	}
	copied, err := r.copyAt(played.setup, n-1, RunOptions{Traced: id, Why: keep})
	if err != nil {
		return nil, false
	}
	copied.actions.force(played.actions)
	err = copied.advance(played.key) // It met no error the first time, so only a stop can end it early.
	return made, errors.Is(err, ErrStopped)
}

// copyAt returns a silent copy of the run as it was after step n.
func (r *Run) copyAt(setup *Setup, n int, options RunOptions) (*Run, error) {
	w, err := setup.restore(r.history.State(n))
	if err != nil {
		return nil, err
	}
	options.Poll = r.runOptions.Poll
	copied := &Run{Setup: setup, runOptions: options, began: w.Turn(), actions: actionLog{active: true}, silent: true}
	copied.setWorld(w)
	return copied, nil
}

// longestLeadUp is the most steps that LeadUp goes back.
const longestLeadUp = 5

// LeadUp returns a moment shortly before the present one, and keys that lead
// from there to end, which is a copy of the present, with the scripts as they are now.
func (r *Run) LeadUp() (start *Run, keys Keys, end *Run, err error) {
	if r.Project.Example != "" {
		return nil, nil, nil, fault.Errorf("%s is an example inside the program, with no folder for tests",
			r.Project.Example).Fix("%s", r.Project.CopyAdvice())
	}
	if r.Project.Dir == "" {
		return nil, nil, nil, fault.Errorf("a test runs a project's scripts, and this game has those of a recording").
			Fix("Give replay a project with --dir, take over, and play a turn.")
	}
	first, present, _ := r.history.Span()
	for from := max(first, present-longestLeadUp); from < present; from++ {
		keys = r.keysBetween(from, present)
		end, err = r.copyAt(r.Setup, from, RunOptions{})
		leadsHere := err == nil && end.Follow(keys, 0, nil) == nil && end.World.Hash() == r.World.Hash()
		if leadsHere {
			start, err = r.copyAt(r.Setup, from, RunOptions{})
			return start, keys, end, err
		}
	}
	return nil, nil, nil, fault.Errorf("no turn has led here with the scripts as they are now").
		Fix("Play a turn first, or undo and retry.")
}

// keysBetween returns the keys that led from one step of the history to a later one.
func (r *Run) keysBetween(from, to int) (keys Keys) {
	for n := from + 1; n <= to; n++ {
		if key := r.history.Note(n).key; key != "" {
			keys = keys.with(key, 1)
		}
	}
	return keys
}
