package engine

import (
	"fmt"

	"monsterm/engine/internal/state"
)

// Action is what a mind or a key proposes. The zero Action waits.
type Action struct {
	by     Point       // the move of a step or a child; the cell of an attack without a target
	target int         // the id of a monster or an item, or 0
	note   string      // why a wait waits
	route  state.Route // of a tactic that goes round monsters
	verb   verb
	call   *state.ActionCall // of a user's own action
}

// Wait does nothing. The note, which may be empty, is remembered in the monster's Last.
func Wait(note string) Action { return Action{verb: verbWait, note: note} }

// Step moves to a neighbouring cell; dx and dy are each -1, 0 or 1. Step(0, 0) waits.
func Step(dx, dy int) Action {
	if dx == 0 && dy == 0 {
		return Wait("")
	}
	return Action{verb: verbStep, by: Point{X: dx, Y: dy}}
}

// Attack strikes or shoots at the monster or item with that id.
func Attack(id int) Action { return Action{verb: verbAttack, target: id} }

// AttackCell is Attack on whoever else is at p, or else its wall, or else its top item.
func AttackCell(p Point) Action { return Action{verb: verbAttack, by: p} }

// PickUp takes the item with that id from the actor's own cell. For id 0 it takes the top one.
func PickUp(id int) Action { return Action{verb: verbPickUp, target: id} }

// Drop puts down the first item that the actor carries.
func Drop() Action { return DropItem(0) }

// DropItem puts down the item with that id, or for 0 the first.
func DropItem(id int) Action { return Action{verb: verbDrop, target: id} }

// Eat eats the item with that id, which the actor carries or stands on. For id
// 0 it eats the first food in its cell, or else in its inventory.
func Eat(id int) Action { return Action{verb: verbEat, target: id} }

// Move is a step's dx and dy. For any other action it is (0,0).
func (a Action) Move() Point {
	if a.verb != verbStep {
		return Point{}
	}
	return a.by
}

// Name is that of the function that makes the action in Lua, such as "pick_up", or else that of a user's action.
func (a Action) Name() string {
	if a.waits() {
		return actionTypes[verbWait].name
	}
	if a.call != nil {
		return a.call.Name
	}
	return actionTypes[a.verb].name
}

func (a Action) waits() bool { return a.verb == verbNone || a.verb == verbWait }

// Target is the id of what the action is aimed at, or else the cell of an attack. Either may be zero.
func (a Action) Target() (id int, cell Point) {
	if a.call != nil {
		return scriptedTarget(a.call)
	}
	if a.verb == verbAttack {
		cell = a.by
	}
	return a.target, cell
}

// Note is the reason that a wait was given.
func (a Action) Note() string { return a.note }

// String spells the action much as a script would: "step(1, 0)", "attack(#3)".
func (a Action) String() string {
	name := a.Name()
	switch {
	case a.call != nil:
		return fmt.Sprintf("act(%q)", name)
	case a.target != 0:
		return fmt.Sprintf("%s(#%d)", name, a.target)
	case a.by != Point{}:
		return fmt.Sprintf("%s(%d, %d)", name, a.by.X, a.by.Y)
	}
	return name + "()"
}

// Outcome is how an action went.
type Outcome struct {
	action  string
	reason  state.Reason
	refused bool
}

// Action names what was tried, such as "step". It is empty before the first action.
func (o Outcome) Action() string { return o.action }

// OK reports whether the action was carried out. An attack that misses was.
func (o Outcome) OK() bool { return !o.refused }

// Reason is why the action was refused, or the note of a wait.
func (o Outcome) Reason() string { return o.reason.String() }
