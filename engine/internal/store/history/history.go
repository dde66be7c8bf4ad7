// Package history is undo and redo: a line of whole states, of which one is the
// present. It never plays a turn again, so it stays exact whatever the scripts
// have become. It knows nothing of what the states mean.
package history

import "monsterm/engine/internal/state"

// DefaultLimit is the memory that a history may take.
const DefaultLimit = 256 << 20

// History has a moment for each step, numbered from 0 for the start.
// T is what the caller notes about the step that led there.
type History[T any] struct {
	moments []*moment[T]
	first   int // the number of moments[0]; above 0 once old ones have been dropped
	present int
	bytes   int64
	limit   int64
}

// New starts a history. Past the limit, in bytes, the oldest moments go; the last step can always be undone.
func New[T any](start state.World, note T, limit int64) *History[T] {
	m := newMoment(start, note, &moment[T]{})
	return &History[T]{moments: []*moment[T]{m}, bytes: m.bytes, limit: limit}
}

// Span is the numbers of the oldest moment, the present, and the last that can be redone.
func (h *History[T]) Span() (first, present, last int) {
	return h.first, h.present, h.first + len(h.moments) - 1
}

func (h *History[T]) at(n int) *moment[T] { return h.moments[n-h.first] }

// Push adds a step after the present. What could be redone is gone.
func (h *History[T]) Push(s state.World, note T) {
	h.DropFuture()
	m := newMoment(s, note, h.at(h.present))
	h.moments = append(h.moments, m)
	h.present++
	h.bytes += m.bytes
	for h.bytes > h.limit && len(h.moments) > 2 {
		h.dropOldest()
	}
}

func (h *History[T]) dropOldest() {
	oldest, next := h.moments[0], h.moments[1]
	h.bytes -= oldest.bytes + next.bytes
	next.bytes = next.sizeBeyond(&moment[T]{}) // What the two shared is now its own.
	h.bytes += next.bytes
	h.moments[0] = nil
	h.moments = h.moments[1:]
	h.first++
}

// DropFuture empties the redo stack.
func (h *History[T]) DropFuture() {
	kept := h.present - h.first + 1
	for _, m := range h.moments[kept:] {
		h.bytes -= m.bytes
	}
	clear(h.moments[kept:])
	h.moments = h.moments[:kept]
}

// Go makes a moment of the Span the present.
func (h *History[T]) Go(n int) { h.present = n }

// State is the whole state of a moment. It must not be changed, since it shares lists with the history.
func (h *History[T]) State(n int) state.World { return h.at(n).unpack() }

// Note is what was noted about the step that led to a moment.
func (h *History[T]) Note(n int) T { return h.at(n).note }

// Turn is a moment's turn.
func (h *History[T]) Turn(n int) int { return h.at(n).rest.Turn }

// Monster is one row of a moment's monster table.
func (h *History[T]) Monster(n, id int) (state.Monster, bool) { return h.at(n).monster(id) }
