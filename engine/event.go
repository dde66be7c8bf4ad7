package engine

import "fmt"

// EventKind is what happened.
type EventKind uint8

// The kinds of event.
const (
	Hit      EventKind = iota // Actor did Amount of damage to one of Target, Item and Terrain
	Missed                    // as Hit
	Died                      // Actor's hit was the end of one of those three
	PickedUp                  // Actor took Item, from Target if it stole it
	Dropped                   // Actor put Item down, or died with it
	Ate                       // Actor ate Item, and gained Amount
	Born                      // Actor split Target off
)

// Event is something that the rules did.
type Event struct {
	Kind          EventKind
	Actor, Target *Monster
	Item          *Item
	Terrain       *Terrain
	Pos           Point
	Amount        int
}

// Watch has each event passed to a function, which must change nothing. nil stops that.
func (w *World) Watch(watcher func(Event)) { w.watcher = watcher }

// emit tells the player of an event, unless it is hidden in the fog.
func (w *World) emit(e Event) {
	if w.watcher != nil {
		w.watcher(e)
	}
	if w.InView(e.Pos) || w.InView(e.Actor.pos) {
		w.Say(e.String())
	}
}

// String is the event's message.
func (e Event) String() string {
	actor := e.Actor.race.Name
	switch {
	case e.Kind == Hit:
		return fmt.Sprintf("%s hits %s for %d damage", actor, e.object(), e.Amount)
	case e.Kind == Missed:
		return actor + " misses " + e.object()
	case e.Kind == Died && e.Target != nil:
		return e.object() + " dies"
	case e.Kind == Died:
		return e.object() + " is destroyed"
	case e.Kind == PickedUp && e.Target != nil:
		return actor + " steals " + e.object() + " from " + e.Target.race.Name
	case e.Kind == PickedUp:
		return actor + " picks up " + e.object()
	case e.Kind == Dropped:
		return actor + " drops " + e.object()
	case e.Kind == Ate:
		return actor + " eats " + e.object()
	}
	return actor + " splits in two"
}

func (e Event) object() string {
	switch {
	case e.Item != nil:
		return e.Item.kind.Name
	case e.Target != nil:
		return e.Target.race.Name
	}
	return e.Terrain.Name
}
