package api

import (
	"fmt"
	"math"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/state"
)

const rulesAssign = " The rules may assign it."

func wholeStatField(stat *state.Stat, doc string, get func(*engine.Monster) int) *Field {
	read := func(_ *Context, t *Thing) int { return get(t.Monster) }
	return thingField(stat.Name, IntegerResult, doc+rulesAssign, read).assignedByRules(assignStat(stat))
}

func textStatField(stat *state.Stat, out Output[string], doc string, get func(*engine.Monster) string) *Field {
	read := func(_ *Context, t *Thing) string { return get(t.Monster) }
	return thingField(stat.Name, out, doc+rulesAssign, read).assignedByRules(assignStat(stat))
}

func assignStat(stat *state.Stat) func(*Context, *Thing, Value) {
	return func(c *Context, t *Thing, assigned Value) {
		c.noteWorldChange(stat.Name)
		c.Charge(20)
		c.Allocate(512)
		value := statValue(c, stat, assigned)
		if t.Item != nil {
			c.World.Inside(state.Access).SetItemStat(t.Item, stat, value)
			return
		}
		if stat == state.Speed && t.Monster == c.World.Player() {
			checkPlayerSpeed(value)
		}
		c.World.Inside(state.Access).SetStat(t.Monster, stat, value)
	}
}

func checkPlayerSpeed(speed data.Value) {
	if speed == whole(0) {
		panic(fault.Errorf("the player's speed must be 1 or more, or no key would ever be asked for again").
			Fix(`To hold the player still for a while: add_effect(player, "sleep", 3)`))
	}
}

// statValue checks a script's value for a stat, and converts it to the form in which it is stored.
func statValue(c *Context, stat *state.Stat, given Value) data.Value {
	value := given.Scalar()
	if stat.Form == state.ColorStat && value.Kind() == data.KindString {
		c.Charge(20)
		color, err := colorNamed(value.Text())
		if err != nil {
			panic(fault.Of(err))
		}
		return whole(int(color))
	}
	if value.Kind() == data.KindString {
		value = data.String(c.compose(value.Text()))
	} else if value.Kind() == data.KindNumber && value.Number() == 0 {
		value = data.Number(0) // not -0, which would have another hash
	}
	if !stat.Accepts(value) {
		panic(fault.Errorf("'%s' must be %s, not %s", stat.Name, stat.Wants(), given.Describe()).
			Fix("%s", statRemedy(stat, value)))
	}
	return value
}

func statRemedy(stat *state.Stat, value data.Value) string {
	switch n := value.Number(); {
	case stat.Form == state.TextStat:
		return fmt.Sprintf(`For example: %s = "red"`, stat.Name)
	case stat.Form == state.CharStat:
		return `For example: char = "b"`
	case stat.Form == state.ColorStat:
		return `For example: color = "light red"`
	case value.Kind() != data.KindNumber:
		return "Give it a number."
	case n != math.Trunc(n):
		return "math.floor rounds down."
	case n < float64(stat.Least):
		return fmt.Sprintf("Keep it in range with math.max(%d, n).", stat.Least)
	}
	return fmt.Sprintf("Keep it in range with math.min(%d, n).", stat.Most)
}

// hitPoints reads a whole number, and caps it at the most that anyone can have.
func hitPoints(given Value) int {
	value := given.Scalar()
	if !isWholeBetween(value, math.Inf(-1), math.Inf(1)) {
		panic(fault.Errorf("'hp' must be a whole number, not %s", given.Describe()).
			Fix("%s", statRemedy(state.MaxHP, value)))
	}
	return int(max(0, min(value.Number(), state.MostPoints)))
}

// assignHP is hurt or heal, so that it has their events, and hooks hear of a death.
func assignHP(c *Context, t *Thing, assigned Value) {
	c.noteWorldChange("hp")
	workBefore := c.work()
	if change := hitPoints(assigned) - t.Monster.HP(); change < 0 {
		c.World.Hurt(t.Monster, -change)
	} else {
		c.World.Heal(t.Monster, change)
	}
	c.settle(workBefore)
}

// EffectsResult is the turns that are left of each effect, by its name.
var EffectsResult = Output[ReadOnly]{newType("table<string, number>"), Results.ReadOnly}

func effectsOf(c *Context, t *Thing) ReadOnly {
	var table data.Table
	for _, effect := range c.World.Inside(state.Access).Effects(t.Monster) {
		c.Charge(8)
		turns := whole(effect.Turns)
		if effect.Turns == 0 {
			turns = data.Number(math.Inf(1))
		}
		table = table.With(data.String(effect.Name), turns)
	}
	return ReadOnly{table, "a monster's effects", "The rules change them with add_effect and remove_effect."}
}

// traitsField declares the traits of monsters or of items. sort is what their kinds are called.
func traitsField(sort string) *Field {
	doc := "Plain data that starts as the `[traits]` of its " + sort + ". The rules write it, and anyone may read it."
	open := func(c *Context, t *Thing) OpenMemory {
		memory := c.traitsOf(t)
		if c.Role == Mind {
			return OpenMemory{memory, "Only the rules write traits. Keep values of your own in me.mem."}
		}
		return c.openOf(t, memory)
	}
	return thingField("traits", MemoryResult, doc, open).assignedByRules(func(c *Context, t *Thing, table Value) {
		c.replace(c.traitsOf(t), table)
	})
}
