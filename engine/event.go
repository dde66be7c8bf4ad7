package engine

import "monsterm/engine/internal/state"

// EventKind is what happened.
type EventKind uint8

// The kinds of event. Their values are promised, and their order means nothing.
//
// A watcher sees them all but EventStep and EventBump, for which EventAction says the same. A Listener can hear
// of those two, and of those that make a message: hit, miss, death, pick up, drop, eat and birth.
const (
	EventHit     EventKind = iota // Actor did Amount of damage to one of Target, Item and Terrain
	EventMiss                     // as EventHit
	EventDeath                    // Actor's hit was the end of one of those three; Actor may be nil after Hurt
	EventPickUp                   // Actor took Item, from Target if it stole it
	EventDrop                     // Actor put Item down, or died with it
	EventEat                      // Actor ate Item, and gained Amount
	EventBirth                    // Actor split Target off
	EventAction                   // Actor, at Pos, is about to carry out Action; or that was refused, and Text says why
	EventSpawn                    // the game added Target or Item
	EventPlace                    // the game moved Target or Item, or set Terrain; or Actor opened a door into Terrain
	EventRemove                   // the game took Target or Item away
	EventMessage                  // there is a message, Text
	EventEnd                      // the game is over, and Text is its status
	EventStep                     // Actor has stepped to Pos
	EventBump                     // Actor's step to Pos was refused
	EventHurt                     // the game took Amount hit points from Target
	EventHeal                     // the game gave Target Amount hit points

	EventEffectStart  // Target has the effect that Text names, for Amount turns, or for ever if that is 0
	EventEffectFinish // Target no longer has the effect that Text names
	EventBecome       // Target, whose race was the one that Text names, is of another now
	EventEnter        // the area that Text names has become the present one
)

// eventType is all that the engine knows of one kind of event.
type eventType struct {
	name      string
	audience  audience
	hasAmount bool
	message   func(eventText) string // what the player is told, or nil for nothing
}

// audience is who is told of an event.
type audience uint8

const (
	toWatcher audience = 1 << iota
	toListener
	toBoth = toWatcher | toListener
)

// eventTypes is the table of events.
var eventTypes = [...]eventType{
	EventHit:     {name: "hit", audience: toBoth, message: eventText.hitMessage, hasAmount: true},
	EventMiss:    {name: "miss", audience: toBoth, message: sentence("misses")},
	EventDeath:   {name: "death", audience: toBoth, message: eventText.deathMessage},
	EventPickUp:  {name: "pick_up", audience: toBoth, message: eventText.pickUpMessage},
	EventDrop:    {name: "drop", audience: toBoth, message: sentence("drops")},
	EventEat:     {name: "eat", audience: toBoth, message: sentence("eats"), hasAmount: true},
	EventBirth:   {name: "birth", audience: toBoth, message: eventText.birthMessage},
	EventAction:  {name: "action", audience: toWatcher},
	EventSpawn:   {name: "spawn", audience: toWatcher},
	EventPlace:   {name: "place", audience: toWatcher},
	EventRemove:  {name: "remove", audience: toWatcher},
	EventMessage: {name: "message", audience: toWatcher},
	EventEnd:     {name: "end", audience: toWatcher},
	EventStep:    {name: "step", audience: toListener},
	EventBump:    {name: "bump", audience: toListener},
	EventHurt:    {name: "hurt", audience: toWatcher, hasAmount: true},
	EventHeal:    {name: "heal", audience: toWatcher, hasAmount: true},

	EventEffectStart:  {name: "effect_start", audience: toWatcher, hasAmount: true},
	EventEffectFinish: {name: "effect_finish", audience: toWatcher},
	EventEnter:        {name: "enter", audience: toWatcher},
	EventBecome:       {name: "become", audience: toWatcher},
}

func (k EventKind) String() string { return eventTypes[k].name }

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

// emit tells an event's audience, and the player too if it has a message and is not hidden in the fog.
// It reports whether the game has put its own words, or silence, in place of the usual ones.
func (w *World) emit(e Event) (narrated bool) {
	kind := &eventTypes[e.Kind]
	if w.watcher != nil && kind.audience&toWatcher != 0 {
		w.watcher(e)
	}
	if kind.audience&toListener != 0 {
		w.queueForHooks(&e)
	}
	mayNarrate := w.narrates && kind.audience&toWatcher != 0 && e.Kind != EventMessage
	if kind.message == nil && !mayNarrate {
		return false
	}
	if e.Kind != EventEnter && !w.InView(e.Pos) && (e.Actor == nil || !w.InView(e.Actor.Pos())) {
		return false
	}
	if mayNarrate && w.narrate(e) {
		return true
	}
	if kind.message != nil {
		w.Say(kind.message(eventText{e, w.Inside(state.Access)}))
	}
	return false
}

// narrate asks the game for its own words, and reports whether they stand in for the usual ones.
func (w *World) narrate(e Event) bool {
	if !w.hasRuleset() {
		return false
	}
	narration, err := w.ruleset.Narrate(w, e)
	w.fail(err)
	if narration.Text != "" {
		w.Inside(state.Access).SayInColor(narration.Text, narration.Color)
	}
	return narration.Silent || narration.Text != ""
}

// String is the event's message, or else the name of its kind.
func (e Event) String() string {
	if message := eventTypes[e.Kind].message; message != nil {
		return message(eventText{Event: e})
	}
	return e.Kind.String()
}
