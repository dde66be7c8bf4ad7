package api

import (
	"slices"

	"monsterm/engine"
)

// Callback is a function that a script defines and the engine calls.
type Callback struct {
	Name, Doc string
	Only      Role
	Signature
	// OtherNames are what other engines call it. A game that defines one of those is told the right name.
	OtherNames []string
}

// Usage is a call with the parameters' names, such as "think(me)".
func (c *Callback) Usage() string { return c.usage(c.Name) }

// thinkParam is what every mind calls its monster, so hints and reviews know the name.
const thinkParam = "me"

// ChoiceResult is the type of what think and key return: an action, or nothing.
var ChoiceResult = actionType("Action?")

// The callbacks that are no hooks.
var (
	Think = &Callback{
		Name: "think", Only: Mind, Signature: Signature{[]Param{MonsterArg.named(thinkParam).Param}, ChoiceResult},
		Doc: "Decides what a monster does, once for each of its actions. Returning nothing waits.",
	}
	Start = &Callback{
		Name: "start", Only: Game, OtherNames: []string{"init", "setup"},
		Doc: "Runs once, before the first turn.",
	}
	Key = &Callback{
		Name: "key", Only: Game, OtherNames: []string{"keypressed", "on_key"},
		Signature: Signature{[]Param{StringArg.named("k").Param}, ChoiceResult},
		Doc: "Turns a key into the player's action. If it returns nothing, no turn passes. Without it the arrows " +
			"step. `k` is `\"up\"`, `\"upleft\"` or one of their fellows, `\"wait\"`, `\"enter\"`, `\"backspace\"`, " +
			"or one character, such as `\" \"`; or `\"escape\"` or `\"tab\"`, if `game.keys` lists them. " +
			"In real time it is called for every tick, with `\"wait\"` if no key was pressed.",
	}
	Tick = &Callback{
		Name: "tick", Only: Game, OtherNames: []string{"update", "on_tick"},
		Doc: "Runs once a turn, after the monsters.",
	}
	Draw = &Callback{
		Name: "draw", Only: Game, OtherNames: []string{"render", "on_draw"},
		Doc: "[Draws](#drawing) over the map, for each frame. It can change nothing.",
	}
)

// Callbacks returns all the callbacks, hooks included, in the reference's order.
func Callbacks() []*Callback {
	all := []*Callback{Think, Start, Key, Tick, Draw}
	for _, h := range Hooks {
		all = append(all, &h.Callback)
	}
	return append(all, Check, Perform, EffectStart, EffectTick, EffectFinish, EffectThink)
}

// CallbacksOf returns those that a script of one role may define. An effect has a game's hooks too.
func CallbacksOf(role Role) []*Callback {
	return slices.DeleteFunc(Callbacks(), func(c *Callback) bool {
		isHook := slices.ContainsFunc(Hooks, func(h *Hook) bool { return &h.Callback == c })
		return c.Only != role && !(role == Effect && isHook)
	})
}

// HookFor returns nil if that kind of event has no hook.
func HookFor(kind engine.EventKind) *Hook {
	for _, h := range Hooks {
		if h.Event == kind {
			return h
		}
	}
	return nil
}

// Hook is a game's or an effect's callback for one kind of event.
type Hook struct {
	Callback
	Event engine.EventKind

	parts []EventPart
}

// Hooks are all the hooks, in the reference's order.
var Hooks = []*Hook{
	hook(engine.EventStep, "on_step", "Someone has taken a step.", EventActor.as("who")).alsoCalled("on_move"),
	hook(engine.EventBump, "on_bump", "A step into that cell has been refused.",
		EventActor.as("who"), EventCell.as("cell")),
	hook(engine.EventHit, "on_hit", "An attack has hit a monster, an item, or the terrain of a cell.",
		EventActor.as("attacker"), EventVictim.as("victim"), EventAmount.as("damage")),
	hook(engine.EventMiss, "on_miss", "An attack has missed.", EventActor.as("attacker"), EventVictim.as("victim")),
	hook(engine.EventDeath, "on_death",
		"A monster has been killed, or an item or a wall destroyed. The killer of `hurt` is its `by`.",
		EventVictim.as("victim"), EventActorOrNil.as("killer")).alsoCalled("on_kill"),
	hook(engine.EventPickUp, "on_pick_up", "Someone has picked up or stolen an item.",
		EventActor.as("who"), EventItem.as("item")),
	hook(engine.EventDrop, "on_drop", "Someone has dropped an item, or died with it.",
		EventActor.as("who"), EventItem.as("item")),
	hook(engine.EventEat, "on_eat", "Someone has eaten.", EventActor.as("who"), EventItem.as("item")),
	hook(engine.EventBirth, "on_birth", "A monster has split in two.",
		EventActor.as("parent"), EventTarget.as("child")),
}

func hook(event engine.EventKind, name, doc string, parts ...EventPart) *Hook {
	h := &Hook{Callback: Callback{Name: name, Doc: doc, Only: Game}, Event: event, parts: parts}
	for _, part := range parts {
		h.Params = append(h.Params, Param{Type: part.Type, Names: []string{part.name}, Required: 1})
	}
	return h
}

func (h *Hook) alsoCalled(otherNames ...string) *Hook {
	h.OtherNames = otherNames
	return h
}

// Arguments hands the hook's arguments for an event to results.
func (h *Hook) Arguments(e *engine.Event, results Results) {
	for i := range h.parts {
		h.parts[i].write(results, e)
	}
}

// EventPart is a type of a hook's parameter.
type EventPart struct {
	Type  *Type
	write func(Results, *engine.Event)
	name  string
}

// The types of the hooks' parameters.
var (
	EventActor      = EventPart{Type: newType("Monster"), write: writeActor}
	EventActorOrNil = EventPart{Type: newType("Monster?"), write: writeActor}
	EventTarget     = EventPart{Type: newType("Monster"), write: writeObject}
	EventItem       = EventPart{Type: newType("Item"), write: writeObject}
	EventCell       = EventPart{Type: newType("Cell"), write: writeObject}
	EventVictim     = EventPart{Type: newType("Place"), write: writeObject}
	EventAmount     = EventPart{Type: newType("integer"), write: writeAmount}
)

func (p EventPart) as(name string) EventPart {
	p.name = name
	return p
}

func writeAmount(results Results, e *engine.Event) { results.Integer(e.Amount) }

func writeActor(results Results, e *engine.Event) { writeReadable(results, MonsterThing(e.Actor)) }

// writeObject hands over what an event was done to.
func writeObject(results Results, e *engine.Event) {
	switch {
	case e.Item != nil:
		writeReadable(results, ItemThing(e.Item))
	case e.Target != nil:
		writeReadable(results, MonsterThing(e.Target))
	default:
		results.Cell(e.Pos)
	}
}

// WriteWho hands over the monster whose action or effect is running.
func WriteWho(results Results, m *engine.Monster) {
	results.Thing(Thing{ID: m.ID(), Monster: m, ReadableDead: true})
}

// writeReadable hands over a thing whose fields the hook can read even if it has just died.
func writeReadable(results Results, thing Thing) {
	thing.ReadableDead = !thing.Alive()
	results.Thing(thing)
}
