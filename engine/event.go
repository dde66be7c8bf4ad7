package engine

import "fmt"

// EventKind is what happened.
type EventKind uint8

// The kinds of event.
const (
	EventHit    EventKind = iota // Actor did Amount of damage to one of Target, Item and Terrain
	EventMiss                    // as EventHit
	EventDeath                   // Actor's hit was the end of one of those three; Actor is nil after Hurt
	EventPickUp                  // Actor took Item, from Target if it stole it
	EventDrop                    // Actor put Item down, or died with it
	EventEat                     // Actor ate Item, and gained Amount
	EventBirth                   // Actor split Target off

	// The rest make no message of their own.

	EventAction  // Actor, at Pos, is about to carry out Action; or that was refused, and Text says why
	EventSpawn   // the game added Target or Item
	EventPlace   // the game moved Target or Item, or set Terrain
	EventRemove  // the game took Target or Item away
	EventMessage // there is a message, Text
	EventEnd     // the game is over, and Text is its status

	// Only a Listener hears of these. For a watcher, EventAction says the same.

	EventStep // Actor has stepped to Pos
	EventBump // Actor's step to Pos was refused

	// Only a watcher hears of these, and they make no message.
	EventHurt // the game took Amount hit points from Target
	EventHeal // the game gave Target Amount hit points
)

var eventNames = [...]string{
	"hit", "miss", "death", "pick_up", "drop", "eat", "birth",
	"action", "spawn", "place", "remove", "message", "end", "step", "bump", "hurt", "heal",
}

func (k EventKind) String() string { return eventNames[k] }

// Event is something that the rules did.
type Event struct {
	Kind          EventKind
	Actor, Target *Monster
	Item          *Item
	Terrain       *Terrain
	Pos           Point
	Amount        int
	Action        Action
	Text          string
}

// Watch has each event passed to a function, which must change nothing. nil stops that.
func (w *World) Watch(watcher func(Event)) { w.watcher = watcher }

func (w *World) notify(e Event) {
	if w.watcher != nil {
		w.watcher(e)
	}
}

// emit also tells the player, unless the event is hidden in the fog.
func (w *World) emit(e Event) {
	w.notify(e)
	w.queue(e)
	if w.InView(e.Pos) || e.Actor != nil && w.InView(e.Actor.pos) {
		w.Say(e.String())
	}
}

// String is the event's message, or else the name of its kind.
func (e Event) String() string {
	if e.Kind >= EventAction {
		return e.Kind.String()
	}
	actor := ""
	if e.Actor != nil {
		actor = e.Actor.race.Name
	}
	switch {
	case e.Kind == EventHit:
		return fmt.Sprintf("%s hits %s for %d damage", actor, e.object(), e.Amount)
	case e.Kind == EventMiss:
		return actor + " misses " + e.object()
	case e.Kind == EventDeath && e.Target != nil:
		return e.object() + " dies"
	case e.Kind == EventDeath:
		return e.object() + " is destroyed"
	case e.Kind == EventPickUp && e.Target != nil:
		return actor + " steals " + e.object() + " from " + e.Target.race.Name
	case e.Kind == EventPickUp:
		return actor + " picks up " + e.object()
	case e.Kind == EventDrop:
		return actor + " drops " + e.object()
	case e.Kind == EventEat:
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
