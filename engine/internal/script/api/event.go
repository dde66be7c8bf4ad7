package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/script/why"
)

// EventKey is one key of the table that game.narrate is given.
type EventKey struct {
	Name, Doc string
	Type      *Type
	value     func(why.Event) data.Value // the nil value if the event lacks it
}

// EventKeys are those of --events, with handles for the monsters and the item.
var EventKeys = []EventKey{
	{"turn", "The turn.", newType("integer"), func(e why.Event) data.Value { return whole(e.Turn) }},
	textKeyOfEvent("event", "string", "Its kind, such as `\"hit\"`.", func(e why.Event) string { return e.Event }),
	{"actor", "Who did it.", newType("Monster"), func(e why.Event) data.Value { return handleOf(e.Actor) }},
	{"target", "To whom.", newType("Monster"), func(e why.Event) data.Value { return handleOf(e.Target) }},
	{"item", "To or with what.", newType("Item"), func(e why.Event) data.Value { return handleOf(e.Item) }},
	textKeyOfEvent("terrain", "string?", "The terrain that was hit or set.",
		func(e why.Event) string { return e.Terrain }),
	{"x", "Its column.", newType("integer"), func(e why.Event) data.Value { return coordinate(e.X) }},
	{"y", "Its row.", newType("integer"), func(e why.Event) data.Value { return coordinate(e.Y) }},
	{"amount", "Hit points, or an effect's turns.", newType("integer?"), func(e why.Event) data.Value {
		return wholeOrNil(e.Amount)
	}},
	textKeyOfEvent("action", "string?", "The name of an action.", func(e why.Event) string { return e.Action }),
	{"args", "The arguments of a user's action.", newType("any[]?"), func(e why.Event) data.Value {
		if data.Table(e.Args).Count() == 0 {
			return data.Value{}
		}
		return data.Nested(data.Table(e.Args))
	}},
	{"dx", "Of a step.", newType("integer?"), func(e why.Event) data.Value { return wholeOrNil(e.DX) }},
	{"dy", "Of a step.", newType("integer?"), func(e why.Event) data.Value { return wholeOrNil(e.DY) }},
	{"ok", "Whether an action is carried out.", newType("boolean?"), func(e why.Event) data.Value {
		if e.OK == nil {
			return data.Value{}
		}
		return data.Bool(*e.OK)
	}},
	textKeyOfEvent("effect", "string?", "The name of an effect.", func(e why.Event) string { return e.Effect }),
	textKeyOfEvent("area", "string?", "The area that is entered.", func(e why.Event) string { return e.Area }),
	textKeyOfEvent("was", "string?", "The race before `become`.", func(e why.Event) string { return e.Was }),
	textKeyOfEvent("text", "string?", "A reason, or how the game ended.", func(e why.Event) string { return e.Text }),
}

func textKeyOfEvent(name, luaLS, doc string, of func(why.Event) string) EventKey {
	return EventKey{name, doc, newType(luaLS), func(e why.Event) data.Value {
		if of(e) == "" {
			return data.Value{}
		}
		return data.String(of(e))
	}}
}

func handleOf(thing *why.Named) data.Value {
	if thing == nil {
		return data.Value{}
	}
	return data.Handle(thing.ID)
}

func coordinate(n int) data.Value {
	if n == 0 {
		return data.Value{}
	}
	return whole(n)
}

func wholeOrNil(n *int) data.Value {
	if n == nil {
		return data.Value{}
	}
	return whole(*n)
}

// WriteEvent hands over the argument of Narrate, as the last of several values. Those before it are the handles of all
// that it names, so that their fields can be read even if they have just died.
func (c *Context) WriteEvent(results Results, e engine.Event) {
	c.wording = nil
	writeReadable(results, MonsterThing(e.Actor))
	writeReadable(results, MonsterThing(e.Target))
	writeReadable(results, ItemThing(e.Item))
	told := why.EventOf(c.World, e)
	var table data.Table
	for _, key := range EventKeys {
		table = table.With(data.String(key.Name), key.value(told))
	}
	results.Data(data.Nested(table))
}
