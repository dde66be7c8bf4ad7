package session

import (
	"sort"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/history"
	"monsterm/engine/internal/store/series"
)

// The keys that no game sees.
const (
	KeyUndo engine.Key = "undo"
	KeyRedo engine.Key = "redo"
)

var undoSteps = map[engine.Key]int{KeyUndo: -1, KeyRedo: 1}

// DefaultHistory is the memory that undo may take, in bytes.
const DefaultHistory = history.DefaultLimit

// HistoryFor is the RunOptions.History that these keys need: limit if they undo, and otherwise none.
func (k Keys) HistoryFor(limit int64) int64 {
	for _, r := range k {
		if r.key == KeyUndo {
			return limit
		}
	}
	return 0
}

// differs reports whether a command that passed no turn has changed anything. Without a history it need not be known.
func (r *Run) differs() bool {
	if r.history == nil {
		return true
	}
	_, present, _ := r.history.Span()
	before, err := r.restore(r.history.State(present))
	return err != nil || before.Hash() != r.World.Hash()
}

// CanRewind reports whether the run has a history that the user may move in.
func (r *Run) CanRewind() bool { return r.history != nil && (r.game.AllowsUndo() || r.replay != nil) }

// HasForgotten reports whether the history has had to drop steps that undo could have reached.
func (r *Run) HasForgotten() bool {
	if !r.CanRewind() {
		return false
	}
	first, _, _ := r.Span()
	return first > 0
}

// Span is the numbers of the oldest step that is kept, the present one, and the last that lies ahead.
// The start is step 0.
func (r *Run) Span() (first, present, last int) {
	first, present, last = r.history.Span()
	if r.replay != nil {
		first, last = 0, r.replay.last() // what has been dropped can be played again
	}
	return first, present, last
}

// TurnOf is the turn in which a step of the Span ended.
func (r *Run) TurnOf(n int) int {
	if r.replay != nil {
		return r.replay.Steps[n].Turn
	}
	return r.history.Turn(n)
}

// notePoint comes after each new step of the history.
func (r *Run) notePoint() {
	first, present, _ := r.history.Span()
	r.points.Add(present, series.PointOf(r.World), first)
}

// Series is the populations and measures on the way from the start to the present. It needs a history.
func (r *Run) Series() []series.Point {
	_, present, _ := r.history.Span()
	return r.points.Until(present)
}

// StepOf is the first step of the Span that is in that turn or later, or else the last.
func (r *Run) StepOf(turn int) int {
	first, _, last := r.Span()
	return first + sort.Search(last-first, func(i int) bool { return r.TurnOf(first+i) >= turn })
}

func (r *Run) rewind(by int) (taken bool, err error) {
	if !r.CanRewind() {
		return false, nil
	}
	first, present, last := r.Span()
	if to := present + by; to < first || to > last {
		return false, nil
	}
	return true, r.GoTo(present + by)
}

// GoTo makes a step of the Span the present. What lies ahead of it can be redone.
func (r *Run) GoTo(n int) error {
	first, _, last := r.history.Span()
	if r.replay != nil && (n < first || n > last) {
		return r.playTo(n)
	}
	if r.recorder != nil {
		r.recorder.failed = nil
	}
	err := r.restoreStep(n)
	if err == nil && r.runOptions.Rewound != nil {
		r.runOptions.Rewound(r.World)
	}
	return err
}

// restoreStep puts the world as it was after a step. Only a replay also goes back to that step's scripts.
func (r *Run) restoreStep(n int) error {
	note := r.history.Note(n)
	if r.replay != nil {
		r.Setup = note.setup
	}
	w, err := r.restore(r.history.State(n))
	if err != nil {
		return err
	}
	r.history.Go(n)
	r.latest = *note
	r.latest.reloaded = note.reloaded || note.setup != r.Setup
	r.setWorld(w)
	return nil
}

// Undone returns the keys that Retry would press: those that redo would go through, and those that an
// earlier retry did not come to.
func (r *Run) Undone() (keys Keys) {
	_, present, last := r.history.Span()
	for n := present + 1; n <= last; n++ {
		keys = keys.with(r.history.Note(n).key, 1)
	}
	for _, later := range r.unplayed {
		keys = keys.with(later.key, later.times)
	}
	return keys
}

// Retry presses the first of the Undone keys again, with the scripts as they are now. The others are kept until
// they are retried in turn or a new key is played, and after an error so is this one.
func (r *Run) Retry() (engine.Key, error) {
	keys := r.Undone()
	if len(keys) == 0 {
		return "", nil
	}
	key := keys[0].key
	if _, err := r.Press(key); err != nil {
		return key, err
	}
	r.history.DropFuture()
	keys[0].times--
	if keys[0].times == 0 {
		keys = keys[1:]
	}
	r.unplayed = keys
	return key, nil
}

// restore makes a world of a state, with this setup's kinds and game.
func (s *Setup) restore(stored state.World) (*engine.World, error) {
	if s.loadErr != nil {
		return s.restoreWith(stored, nil)
	}
	if err := s.runtime.UseParam(stored.Param); err != nil {
		return nil, err
	}
	return s.restoreWith(stored, s.game)
}

func (s *Setup) restoreWith(stored state.World, game engine.Game) (*engine.World, error) {
	w, err := engine.Restore(stored, s.Map.Kinds.Engine(), game)
	if err != nil {
		return nil, fault.Place{File: s.Map.File.Name}.Errorf("the stored world cannot be used: %v", err).
			Fix("Use an earlier copy of the file.")
	}
	return w, nil
}
