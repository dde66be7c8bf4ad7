package api

import (
	"monsterm/engine"
	"monsterm/engine/internal/state"
)

// Global is one of the API's globals that is no function. It is read as a field is, with no owner.
type Global struct {
	*Field
	Lifetime Lifetime
	Class    *Class // nil if it has no fields
}

// Lifetime is how long a global keeps its value.
type Lifetime uint8

// The lifetimes.
const (
	PerCall   Lifetime = iota // It needs a world, so the top level cannot read it.
	PerArea                   // It changes only with the area. The top level sees the first area's.
	Singleton                 // It is the one object of its class, and has no Get.
)

// The globals that change between calls. Whoever runs a script keeps them up to date.
var (
	Player = &Global{
		Class: MonsterClass,
		Field: globalField("player", MonsterResult, "The player, or nil on a map without one.",
			func(c *Context) *engine.Monster { return c.World.Player() }),
	}
	Turn = &Global{
		Field: globalField("turn", IntegerResult,
			"The number of the turn being played. In `start` it is 0, and in `key` it is the last turn's.",
			func(c *Context) int { return c.World.Turn() }),
	}
)

// AreaGlobal is the one global that the first release lacks.
const AreaGlobal = "area"

// Globals are all the globals, in the reference's order.
var Globals = []*Global{
	Player,
	Turn,
	mapGlobal("width", "The number of the map's columns.", func(c *Context) int { return c.Size().Width }),
	mapGlobal("height", "The number of the map's rows.", func(c *Context) int { return c.Size().Height }),
	{
		Lifetime: PerArea,
		Field: globalField(AreaGlobal, NameResult,
			"The name of the present [area](areas.md). The first is `\"start\"`.",
			func(c *Context) string {
				if c.World == nil {
					return state.StartArea
				}
				return c.World.Area()
			}),
	},
	singleton("team", TeamClass, "The running monster's team. In a game it is the player's."),
	singleton("game", GameClass, "The game."),
}

func mapGlobal(name, doc string, get func(*Context) int) *Global {
	return &Global{Field: globalField(name, IntegerResult, doc, get), Lifetime: PerArea}
}

func singleton(name string, class *Class, doc string) *Global {
	return &Global{Field: &Field{Name: name, Doc: doc, Type: newType(class.Name)}, Lifetime: Singleton, Class: class}
}

// GlobalNamed returns nil if the API has no such global.
func GlobalNamed(name string) *Global {
	for _, g := range Globals {
		if g.Name == name {
			return g
		}
	}
	return nil
}
