package engine

// Listener is a Game that wants to hear of events. It hears of each after the
// action or the call that caused it is complete, so it may change the world.
type Listener interface {
	// Listens is asked once for each kind that a Listener can hear of, before Start.
	Listens(kind EventKind) bool
	// Hear is also told how many events have come of its own work since the first cause, heard or still waiting.
	// They may never end unless it returns an error.
	Hear(w *World, e Event, chained int) error
}

// hooks holds the events that the game has not heard of yet.
type hooks struct {
	listener Listener
	wanted   [len(eventTypes)]bool
	pending  []Event
}

func (w *World) setGame(game Game) {
	w.game = game
	w.rules = game.Rules()
	listener, listens := game.(Listener)
	if !listens {
		return
	}
	for kind := range eventTypes {
		if eventTypes[kind].audience&toListener != 0 && listener.Listens(EventKind(kind)) {
			w.hooks.listener = listener
			w.hooks.wanted[kind] = true
		}
	}
}

// deliver has the game hear of the pending events. It follows whatever may have made some, and takes the error
// of that: after an error nothing is heard.
func (w *World) deliver(err error) error {
	first := len(w.hooks.pending)
	for i := 0; i < len(w.hooks.pending) && err == nil; i++ {
		err = w.hooks.listener.Hear(w, w.hooks.pending[i], max(0, len(w.hooks.pending)-first-1))
	}
	clear(w.hooks.pending)
	w.hooks.pending = w.hooks.pending[:0]
	return err
}
