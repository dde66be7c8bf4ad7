package engine

// Listener is a Game that wants to hear of events. It hears of each after the
// action or the call that caused it is complete, so it may change the world.
type Listener interface {
	// Listens is asked once for each kind, before Start.
	Listens(kind EventKind) bool
	// Hear is also told how many events have come of its own work since the first cause, heard or still waiting.
	// They may never end unless it returns an error.
	Hear(w *World, e Event, chained int) error
}

// hooks holds the events that the game has not heard of yet.
type hooks struct {
	listener Listener
	wanted   [EventBump + 1]bool
	pending  []Event
}

func (w *World) setGame(game Game) {
	w.game, w.rules = game, game.Rules()
	if listener, ok := game.(Listener); ok {
		for kind := range w.hooks.wanted {
			if listener.Listens(EventKind(kind)) {
				w.hooks.listener, w.hooks.wanted[kind] = listener, true
			}
		}
	}
}

func (w *World) queue(e Event) {
	if w.hooks.wanted[e.Kind] {
		w.hooks.pending = append(w.hooks.pending, e)
	}
}

// deliver follows whatever may have made events, and passes on its error.
func (w *World) deliver(err error) error {
	first := len(w.hooks.pending)
	for i := 0; i < len(w.hooks.pending) && err == nil; i++ {
		err = w.hooks.listener.Hear(w, w.hooks.pending[i], max(0, len(w.hooks.pending)-first-1))
	}
	clear(w.hooks.pending)
	w.hooks.pending = w.hooks.pending[:0]
	return err
}
