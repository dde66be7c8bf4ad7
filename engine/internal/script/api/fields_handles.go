package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// MonsterClass is the class of a monster's or the player's handle.
var MonsterClass = newClass(Class{
	Name: "Monster", Noun: "a monster",
	Doc: "A handle of a monster or the player. Two handles of the same one are equal, and a handle can be " +
		"remembered. Of a dead monster only `id` and `alive` can be read, but in the hook that is handed it.",
	Fields:        append(commonFields(), monsterFields()...),
	newFieldError: newMonsterFieldError,
	readOnlyError: func(c *Context, _ *Class, name string) *fault.Error {
		return monsterFieldIsReadOnly(name).
			Fix("Only the rules change it. Keep values of your own in %s.", c.MemoryName())
	},
})

// ItemClass is the class of an item's handle. Thing.Assign refuses every assignment to one.
var ItemClass = newClass(Class{
	Name: "Item", Noun: "an item",
	Doc:    "A handle of an item. One that has been eaten or destroyed is dead.",
	Fields: append(commonFields(), itemFields()...),
})

// The types of the fields that are tables of plain data.
var (
	ParamResult   = Output[ReadOnly]{newType("table<string, any>"), Results.ReadOnly}
	OutcomeResult = Output[engine.Outcome]{newType("{action: string?, ok: boolean, reason: string?}"), writeOutcome}
)

// commonFields are those that monsters and items both have.
func commonFields() []*Field {
	id := thingField("id", IntegerResult, "Counts from 1, in order of arrival.",
		func(_ *Context, t *Thing) int { return t.ID })
	alive := thingField("alive", BooleanResult, "Whether it is still in the world.",
		func(_ *Context, t *Thing) bool { return t.Alive() })
	id.readableDead, alive.readableDead = true, true

	x := thingField("x", IntegerResult, "Its column, from 1 at the left.",
		func(_ *Context, t *Thing) int { return t.Pos().X })
	y := thingField("y", IntegerResult, "Its row, from 1 at the top.",
		func(_ *Context, t *Thing) int { return t.Pos().Y })
	x.readOnlyError, y.readOnlyError = placeIsReadOnly, placeIsReadOnly
	return []*Field{id, alive, x, y}
}

func monsterFields() []*Field {
	stat := func(name, doc string, of func(*engine.Race) int) *Field {
		return thingField(name, IntegerResult, doc, func(_ *Context, t *Thing) int { return of(t.Monster.Race()) })
	}
	return []*Field{
		thingField("race", NameResult, "The name of its race.",
			func(_ *Context, t *Thing) string { return t.Monster.Race().Name }),
		thingField("team", StringResult, "The name of its team. Those of other teams are its foes.",
			func(_ *Context, t *Thing) string { return t.Monster.Race().Team }),
		thingField("hp", IntegerResult, "Its hit points.", func(_ *Context, t *Thing) int { return t.Monster.HP() }),
		stat("max_hp", "The hit points that it started with.", func(r *engine.Race) int { return r.HP }),
		stat("speed", "Its race's speed; 100 is one action a turn.", func(r *engine.Race) int { return r.Speed }),
		stat("attack", "Its race's attack.", func(r *engine.Race) int { return r.Attack }),
		stat("defence", "Its race's defence.", func(r *engine.Race) int { return r.Defence }),
		stat("damage", "Its race's damage.", func(r *engine.Race) int { return r.Damage }),
		stat("armour", "Its race's armour.", func(r *engine.Race) int { return r.Armour }),
		stat("color", "Its race's colour, from 0 to 15.", func(r *engine.Race) int { return int(r.Color) }),
		thingField("char", NameResult, "Its race's character.",
			func(_ *Context, t *Thing) string { return string(t.Monster.Race().Char) }),
		stat("sight", "How many steps far it sees.", func(r *engine.Race) int { return r.Sight }),
		stat("range", "How many steps far it can attack.", func(r *engine.Race) int { return r.Range }),
		thingField("carrying", ItemResult, "What it carries.",
			func(_ *Context, t *Thing) *engine.Item { return t.Monster.Carrying() }),
		thingField("param", ParamResult, "The `[param]` values of its race, read-only.",
			func(_ *Context, t *Thing) ReadOnly {
				const remedy = "It belongs to the race's file. Keep what changes in me.mem."
				return ReadOnly{t.Monster.Race().Param, "me.param", remedy}
			}),
		thingField("last", OutcomeResult,
			"How its latest action went: the action's name, whether it was carried out, and why not or why it waited.",
			func(_ *Context, t *Thing) engine.Outcome { return t.Monster.Last() }),
		thingField("mem", MemoryResult, "Its memory, for the monster itself and the game.",
			func(c *Context, t *Thing) OpenMemory { return c.open(c.memoryOf(t.Monster)) }).
			assignedBy(func(c *Context, t *Thing, table Value) { c.replace(c.memoryOf(t.Monster), table) }),
	}
}

func itemFields() []*Field {
	return []*Field{
		thingField("kind", NameResult, "The name of its kind.",
			func(_ *Context, t *Thing) string { return t.Item.Kind().Name }),
		thingField("hp", IntegerResult, "Its hit points.", func(_ *Context, t *Thing) int { return t.Item.HP() }),
		thingField("size", IntegerResult, "Its kind's size.",
			func(_ *Context, t *Thing) int { return t.Item.Kind().Size }),
		thingField("food", IntegerResult, "The hit points that eating it gives; 0 if it is no food.",
			func(_ *Context, t *Thing) int { return t.Item.Kind().Food }),
		thingField("holder", MonsterResult, "Who carries it.",
			func(_ *Context, t *Thing) *engine.Monster { return t.Item.Holder() }),
		thingField("param", ParamResult, "The `[param]` values of its kind, read-only.",
			func(_ *Context, t *Thing) ReadOnly {
				return ReadOnly{t.Item.Kind().Param, "an item's param", "It belongs to the item's file."}
			}),
	}
}

func writeOutcome(results Results, o engine.Outcome) {
	t := data.Table{}.With(data.String("ok"), data.Bool(o.OK()))
	if o.Action() != "" {
		t = t.With(data.String("action"), data.String(o.Action()))
	}
	if reason := o.Reason(); reason != "" {
		t = t.With(data.String("reason"), data.String(reason))
	}
	results.ReadOnly(ReadOnly{t, "me.last", "It is a report. Keep values of your own in me.mem."})
}

func newMonsterFieldError(c *Context, _ *Class, name string) *fault.Error {
	owner := "player"
	if c.Role == Mind {
		owner = "me"
	}
	return fault.Errorf("a monster has no field '%s', and none can be added", name).
		Fix("Keep it in the memory: %s.mem.%s", owner, name)
}

func monsterFieldIsReadOnly(name string) *fault.Error {
	return fault.Errorf("a monster's '%s' is read-only", name)
}

func placeIsReadOnly(c *Context, name string) *fault.Error {
	if c.Role == Game {
		return monsterFieldIsReadOnly(name).Fix("To move it: place(who, x, y)")
	}
	return monsterFieldIsReadOnly(name).Fix("A mind proposes, and the rules move it: return step(dx, dy)")
}
