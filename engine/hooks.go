package engine

import "monsterm/engine/internal/state"

// Listener is a Game that wants to hear of events. It hears of each after the
// action or the call that caused it is complete, so it may change the world.
type Listener interface {
	// Listens is asked once for each kind that a Listener can hear of, before Start.
	Listens(kind EventKind) bool
	// Hear is also told how many events have come of its own work since the first cause, heard or still waiting.
	// They may never end unless it returns an error.
	Hear(w *World, e Event, chained int) error
}

// hooks holds the events that the game and the effects have not heard of yet.
type hooks struct {
	listener Listener
	wanted   [len(eventTypes)]bool
	pending  []pendingEvent
}

// pendingEvent is an event that hooks are to hear of.
type pendingEvent struct {
	Event
	// The effects hear of it only if they were there when it happened, so that a blow that brings sleep does not wake.
	bearers [2]bearer // those that it involves, by id
}

type bearer struct {
	monster *Monster
	effects []state.Effect
}

func (w *World) queueForHooks(e *Event) {
	if !w.hooks.wanted[e.Kind] && e.Actor.effects() == nil && e.Target.effects() == nil {
		return
	}
	first, second := e.Actor, e.Target
	if first == second {
		second = nil
	} else if first != nil && second != nil && second.ID() < first.ID() {
		first, second = second, first
	}
	bearers := [2]bearer{{first, first.effects()}, {second, second.effects()}}
	w.hooks.pending = append(w.hooks.pending, pendingEvent{*e, bearers})
}

func (w *World) setGame(game Game) {
	w.game = game
	w.rules = game.Rules()
	w.ruleset, _ = game.(ruleset)
	w.narrates = w.ruleset != nil && w.ruleset.Narrates()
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

// deliver has the hooks hear of the pending events. It follows whatever may have made some, and takes the error
// of that: after an error nothing is heard.
func (w *World) deliver(err error) error {
	err = w.orFailure(err)
	first := len(w.hooks.pending)
	for i := 0; i < len(w.hooks.pending) && err == nil; i++ {
		err = w.orFailure(w.hear(&w.hooks.pending[i], max(0, len(w.hooks.pending)-first-1)))
	}
	clear(w.hooks.pending)
	w.hooks.pending = w.hooks.pending[:0]
	return err
}

// hear tells the effects of an event, and then the game.
func (w *World) hear(e *pendingEvent, chained int) error {
	for i := range e.bearers {
		b := &e.bearers[i]
		for _, listed := range b.effects {
			effect, remains := w.Inside(state.Access).Effect(b.monster, listed.Name)
			if !remains || !w.hasRuleset() {
				continue
			}
			if err := w.ruleset.EffectHear(w, b.monster, effect, e.Event, chained); err != nil {
				return err
			}
		}
	}
	if !w.hooks.wanted[e.Kind] {
		return nil
	}
	return w.hooks.listener.Hear(w, e.Event, chained)
}
