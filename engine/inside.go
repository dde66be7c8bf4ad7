package engine

import "monsterm/engine/internal/state"

// inside is a World as the rest of monsterm sees it.
type inside World

// Inside is for monsterm's own budgets, undo and recordings. No other program can call it, and nothing behind
// it is promised.
func (w *World) Inside(state.AccessKey) *inside { return (*inside)(w) }

// cellsPerWork is how many cells a plain scan covers in one unit of work.
const cellsPerWork = 4

// Work is a counter that rises with the effort of each question asked of the
// world, by about one for every 20 ns. The rise is the same on every machine
// and whatever is cached, so a budget built on it keeps a run repeatable.
func (in *inside) Work() int64 { return in.work }

// PathVersion is a counter that rises when a way may have opened, closed or changed its cost. The
// next search then costs up to a pass over the map, which Work does not show,
// because how much depends on what is cached.
func (in *inside) PathVersion() int { return in.pathVersion }

// SetWork lets a script that was called by another count its own steps as the engine's work, for the caller to pay.
func (in *inside) SetWork(work int64) { in.work = work }

// KeysPlayed is a counter that rises with each Step. For a fast or a slow player it differs from the turns.
func (in *inside) KeysPlayed() int { return in.keysPlayed }

// TurnIsOpen reports whether the turn waits for another action of a fast player's.
func (in *inside) TurnIsOpen() bool { return in.run.OpenTurn != 0 }

// WatchPassingTurns has a function called after each turn but the last of those that one key of a slow player's plays.
// It must change nothing.
func (in *inside) WatchPassingTurns(passing func(*World)) { in.passing = passing }

// MemSize is the sum of the sizes of all memories.
func (in *inside) MemSize() int64 { return in.memSize }

// override is shown each decision, or the error that came in its place, and may put another there.
type override func(m *Monster, proposed Action, err error) (Action, error)

// SetOverride sets the world's override, which is how a recording plays what was really done. nil is none.
func (in *inside) SetOverride(o override) { in.override = o }

// EventKinds lists every kind of event.
func (*inside) EventKinds() (kinds []EventKind) {
	for kind := range eventTypes {
		kinds = append(kinds, EventKind(kind))
	}
	return kinds
}

// HasMessage reports whether the player is told of events of that kind.
func (*inside) HasMessage(kind EventKind) bool { return eventTypes[kind].message != nil }

// HasAmount reports whether the Amount of an event of that kind means anything.
func (*inside) HasAmount(kind EventKind) bool { return eventTypes[kind].hasAmount }
