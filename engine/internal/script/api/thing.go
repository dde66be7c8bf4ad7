package api

import (
	"fmt"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
)

// Thing is what a handle stands for: a monster or an item. Both are nil for one that was gone before the call.
// As a result, the zero Thing is nil.
type Thing struct {
	ID      int
	Monster *engine.Monster
	Item    *engine.Item
	// ReadableDead is set for the player, whom the world keeps after death, and for the dead that a hook is handed.
	ReadableDead bool
	// Away names its area, if that has been left. Its Monster or Item is then a copy, which can only be read.
	Away string

	own *thingMemories // nil until one is opened
}

// Reuse makes it stand for another id, with no monster or item yet.
func (t *Thing) Reuse(id int, away string) {
	t.ID, t.Away = id, away
	t.Monster, t.Item, t.ReadableDead = nil, nil, false
}

// MonsterThing is the zero Thing for nil.
func MonsterThing(m *engine.Monster) Thing {
	if m == nil {
		return Thing{}
	}
	return Thing{ID: m.ID(), Monster: m}
}

// ItemThing is the zero Thing for nil.
func ItemThing(it *engine.Item) Thing {
	if it == nil {
		return Thing{}
	}
	return Thing{ID: it.ID(), Item: it}
}

// Alive reports whether it is still in the world.
func (t *Thing) Alive() bool {
	return t.Monster != nil && t.Monster.Alive() || t.Item != nil && t.Item.Exists()
}

// Readable reports whether all its fields can be read.
func (t *Thing) Readable() bool { return t.ReadableDead || t.Alive() }

// Pos is the place of one that is Readable.
func (t *Thing) Pos() engine.Point {
	if t.Item != nil {
		return t.Item.Pos()
	}
	return t.Monster.Pos()
}

// Describe names it in messages, as in "bat #3".
func (t *Thing) Describe() string {
	switch {
	case !t.Readable():
		return fmt.Sprintf("#%d (dead)", t.ID)
	case t.Item != nil:
		return t.Item.String()
	}
	return t.Monster.String()
}

// DeadError is the error for using one that is dead. The consequence follows "so it".
func (t *Thing) DeadError(consequence string) *fault.Error {
	return fault.Errorf("#%d is dead, so it %s", t.ID, consequence).
		Fix("Test a remembered handle first: if target.alive then ... end. If you remove it, use it before that.")
}

// AwayError is the error for using one that is Away. The consequence follows "so it".
func (t *Thing) AwayError(consequence string) *fault.Error {
	return fault.Errorf("%s is in the area '%s', so it %s", t.Describe(), t.Away, consequence).
		Fix("An area stands still until the player returns. Test first: if thing.area == area then ... end")
}

// Field returns the field that a script reads by that name, if it may.
func (t *Thing) Field(name string) *Field {
	class := t.class()
	if !t.Readable() {
		if f := class.byName[name]; f == nil || !f.readableDead {
			panic(t.DeadError("has no '" + name + "'"))
		}
	}
	return class.Field(name)
}

// Assign sets a field, if the script may.
func (t *Thing) Assign(c *Context, name string, value Value) {
	if !t.Readable() {
		panic(t.DeadError("has no '" + name + "'"))
	}
	if t.Away != "" {
		panic(t.AwayError("cannot be changed"))
	}
	t.class().Assign(c, t, name, value)
}

func (t *Thing) class() *Class {
	if t.Item != nil {
		return ItemClass
	}
	return MonsterClass
}
