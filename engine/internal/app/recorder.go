package app

import "monsterm/engine/internal/session"

// recorder writes the recording that --record asks for, each time that a game is left.
type recorder struct {
	path    string // "" if none was asked for
	written bool
	err     error // of the latest write
}

// write does not let a game in which nothing was played replace the recording of an earlier one.
func (r *recorder) write(run *session.Run) {
	if r.path != "" && (!r.written || run.HasPlayed()) {
		r.written = true
		r.err = run.Record(r.path)
	}
}
