package api

import (
	"cmp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/state"
)

// MonsterClass is the class of a monster's or the player's handle.
var MonsterClass = newClass(Class{
	Name: "Monster", Noun: "a monster",
	Doc: "A handle of a monster or the player. Two handles of the same one are equal, and a handle can be " +
		"remembered. Of a dead monster only `id` and `alive` can be read, but in the hook that is handed it.",
	Fields:        append(commonFields(), monsterFields()...),
	newFieldError: newMonsterFieldError,
	readOnlyError: func(c *Context, _ *Class, name string) *fault.Error {
		if c.Role.IsRules() {
			return monsterFieldIsReadOnly(name).Fix("%s", cmp.Or(waysToChange[name], useTraits))
		}
		return monsterFieldIsReadOnly(name).
			Fix("Only the rules change it. Keep values of your own in %s.", c.MemoryName())
	},
})

// ItemClass is the class of an item's handle.
var ItemClass = newClass(Class{
	Name: "Item", Noun: "an item",
	Doc:           "A handle of an item. One that has been eaten or destroyed is dead.",
	Fields:        append(commonFields(), itemFields()...),
	newFieldError: itemFieldError, readOnlyError: itemFieldError,
})

const useTraits = "Keep values of your own in its traits."

// waysToChange are the remedies for a rule that assigns to one of these fields of a monster.
var waysToChange = map[string]string{
	"race":      "To change it: become(who, race)",
	"effects":   "Use add_effect and remove_effect.",
	"inventory": "Use give, place and remove.",
	"carrying":  "Use give, place and remove.",
	"alive":     "Use hurt or remove.",
}

func itemFieldError(c *Context, _ *Class, name string) *fault.Error {
	if c.Role.IsRules() {
		return fault.Errorf("an item's '%.60s' cannot be assigned", name).
			Fix("The rules may assign its name, char and color. %s", useTraits)
	}
	return fault.Errorf("an item's fields are read-only").
		Fix("Keep values of your own in %s, by the item's id.", c.MemoryName())
}

// The types that only fields have.
var (
	NilResult     = Output[struct{}]{newType("nil"), func(results Results, _ struct{}) { results.Nil() }}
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
	area := thingField("area", StringResult,
		"The name of the area that it is in. In any but the present one it can be read, and not changed or used.",
		func(c *Context, t *Thing) string { return cmp.Or(t.Away, c.World.Area()) })
	return []*Field{id, alive, x, y, area}
}

func monsterFields() []*Field {
	return []*Field{
		thingField("race", NameResult, "The name of its race.",
			func(_ *Context, t *Thing) string { return t.Monster.Race().Name }),
		thingField("name", StringResult,
			"What messages call it: its race's `name`, with its side's number in a duel that needs one."+rulesAssign,
			func(c *Context, t *Thing) string { return c.World.Inside(state.Access).Label(t.Monster) }).
			assignedByRules(assignStat(state.Name)),
		textStatField(state.TeamOf, StringResult, "The name of its team.", (*engine.Monster).Team),
		thingField("hp", IntegerResult, "Its hit points, up to `max_hp`. With none it dies."+rulesAssign,
			func(_ *Context, t *Thing) int { return t.Monster.HP() }).assignedByRules(assignHP),
		wholeStatField(state.MaxHP, "The most hit points that it can have.", (*engine.Monster).MaxHP),
		wholeStatField(state.Speed, "The energy that it gains each turn; a step costs 100.", (*engine.Monster).Speed),
		wholeStatField(state.Attack, "What is added to its d20.", (*engine.Monster).Attack),
		wholeStatField(state.Defence, "It is hit by a roll of this and 10.", (*engine.Monster).Defence),
		wholeStatField(state.Damage, "What its hits do.", (*engine.Monster).Damage),
		wholeStatField(state.Armour, "What is taken off each hit on it.", (*engine.Monster).Armour),
		wholeStatField(state.Color, "Its colour, from 0 to 15.", func(m *engine.Monster) int { return int(m.Color()) }),
		textStatField(state.Char, NameResult, "Its character.",
			func(m *engine.Monster) string { return string(m.Char()) }),
		wholeStatField(state.Sight, "How many steps far it sees.", (*engine.Monster).Sight),
		wholeStatField(state.Range, "How many steps far it can attack.", (*engine.Monster).Range),
		traitsField("race"),
		thingField("effects", EffectsResult, "The turns left of each of its effects, or `math.huge`. Read-only.",
			effectsOf),
		thingField("capacity", IntegerResult, "How many items it can carry.",
			func(_ *Context, t *Thing) int { return max(1, t.Monster.Race().Capacity) }),
		thingField("inventory", ItemsResult, "A new list of what it carries, oldest first.",
			func(c *Context, t *Thing) []*engine.Item {
				c.itemList = slices.AppendSeq(c.itemList[:0], t.Monster.Inventory())
				return c.itemList
			}),
		thingField("carrying", ItemResult, "The first of its `inventory`.",
			func(_ *Context, t *Thing) *engine.Item { return t.Monster.Carrying() }),
		thingField("param", ParamResult, "The `[param]` values of its race, read-only.",
			func(_ *Context, t *Thing) ReadOnly {
				const remedy = "It belongs to the race's file. Keep what changes in me.mem."
				return ReadOnly{t.Monster.Race().Param, "me.param", remedy}
			}),
		thingField("last", OutcomeResult,
			"How its latest action went: the action's name, whether it was carried out, and why not or why it waited.",
			func(_ *Context, t *Thing) engine.Outcome { return t.Monster.Last() }),
		thingField("mem", MemoryResult, "Its memory, for the monster itself and the rules.",
			func(c *Context, t *Thing) OpenMemory { return c.openOf(t, c.memoryOf(t)) }).
			assignedBy(func(c *Context, t *Thing, table Value) { c.replace(c.memoryOf(t), table) }),
	}
}

func itemFields() []*Field {
	return []*Field{
		thingField("kind", NameResult, "The name of its kind.",
			func(_ *Context, t *Thing) string { return t.Item.Kind().Name }),
		thingField("race", NilResult, "An item has none, and nor has a cell. So `if victim.race then` finds a monster.",
			func(*Context, *Thing) struct{} { return struct{}{} }),
		thingField("name", StringResult, "What messages call it. At first it is its kind's `name`."+rulesAssign,
			func(_ *Context, t *Thing) string { return t.Item.Name() }).assignedByRules(assignStat(state.Name)),
		thingField("char", NameResult, "Its character."+rulesAssign,
			func(_ *Context, t *Thing) string { return string(t.Item.Char()) }).assignedByRules(assignStat(state.Char)),
		thingField("color", IntegerResult, "Its colour, from 0 to 15."+rulesAssign,
			func(_ *Context, t *Thing) int { return int(t.Item.Color()) }).assignedByRules(assignStat(state.Color)),
		traitsField("kind"),
		thingField("hp", IntegerResult, "Its hit points.", func(_ *Context, t *Thing) int { return t.Item.HP() }),
		thingField("defence", IntegerResult, "Its kind's defence.",
			func(_ *Context, t *Thing) int { return t.Item.Kind().Defence }),
		thingField("armour", IntegerResult, "Its kind's armour.",
			func(_ *Context, t *Thing) int { return t.Item.Kind().Armour }),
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
	e := fault.Errorf("a monster has no field '%s', and none can be added", name)
	if c.Role.IsRules() {
		owner := whoParam
		if c.Role == Game {
			owner = engine.PlayerRace
		}
		stats := strings.Join(spawnStats(), ", ")
		return e.Fix("Keep it in the traits: %s.traits.%s. The stats are %s.", owner, name, stats)
	}
	return e.Fix("Keep it in the memory: me.mem.%s", name)
}

func monsterFieldIsReadOnly(name string) *fault.Error {
	return fault.Errorf("a monster's '%s' is read-only", name)
}

func placeIsReadOnly(c *Context, name string) *fault.Error {
	if c.Role.IsRules() {
		return monsterFieldIsReadOnly(name).Fix("To move it: place(who, x, y)")
	}
	return monsterFieldIsReadOnly(name).Fix("A mind proposes, and the rules move it: return step(dx, dy)")
}
