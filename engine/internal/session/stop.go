package session

import (
	"cmp"
	"context"
	"errors"

	"monsterm/engine/internal/script"
)

// Poll is called before each key, with the zero Callback, and then about once for each millisecond
// that the scripts work, with the function that is running. It returns true to stop the run there.
type Poll func(running script.Callback) (stop bool)

// ErrStopped is what a run returns when its Poll has stopped it. Its recording ends at the last whole turn.
// Without a history its world is left in the middle of a turn, and is of no more use.
var ErrStopped = errors.New("the run was stopped")

// StopOn returns a Poll that stops a run when ctx ends.
func StopOn(ctx context.Context) Poll {
	return func(script.Callback) bool { return ctx.Err() != nil }
}

func (r *Run) poll(running script.Callback) bool {
	r.stopped = r.stopped || r.runOptions.Poll(running)
	return r.stopped
}

// takeBack undoes the half of a turn that was played before a stop, if there is a history to do that with.
func (r *Run) takeBack() error {
	if r.history == nil {
		return ErrStopped
	}
	_, present, _ := r.history.Span()
	return cmp.Or(r.restoreStep(present), ErrStopped)
}

// HasHistory reports whether the run can go back to the start of a turn that is stopped.
func (r *Run) HasHistory() bool { return r.history != nil }

// LastWholeTurn is the turn that the latest step ended in.
func (r *Run) LastWholeTurn() int { return max(r.began, r.latest.turn) }
