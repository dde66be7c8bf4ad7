package api

import (
	"slices"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
)

// The classes of the globals team and game.
var (
	TeamClass = globalClass("Team", "team", teamFields())
	GameClass = globalClass("Game", "game", slices.Concat(gameFields(), settingFields(), callbackFields()))
)

// Classes are all the classes, in the reference's order.
var Classes = []*Class{MonsterClass, ItemClass, TeamClass, GameClass}

// StatusResult is whether the game has ended, and how.
var StatusResult = Output[engine.Status]{newType(statusLuaLS), func(results Results, s engine.Status) {
	results.Name(s.String())
}}

const statusLuaLS = `"running"|"won"|"lost"|"stopped"`

func globalClass(name, global string, fields []*Field) *Class {
	const useMem = "Keep values of your own in its mem."
	return newClass(Class{
		Name: name, Noun: "'" + global + "'", Doc: "The global `" + global + "`.", Fields: fields,
		newFieldError: func(_ *Context, class *Class, field string) *fault.Error {
			return class.unknownField(field).Fix(useMem)
		},
		readOnlyError: func(_ *Context, class *Class, field string) *fault.Error {
			return fault.Errorf("the '%s' of %s is read-only", field, class.Noun).Fix(useMem)
		},
	})
}

func teamFields() []*Field {
	return []*Field{
		globalField("name", StringResult, "The team's name.", (*Context).team),
		globalField("mem", MemoryResult, "What its members remember together.",
			func(c *Context) OpenMemory { return c.open(c.teamMemory()) }).
			assignedBy(func(c *Context, _ *Thing, table Value) { c.replace(c.teamMemory(), table) }),
	}
}

// team is the running monster's team. For a game it is the player's.
func (c *Context) team() string {
	c.needWorld("team")
	if c.Me == nil {
		return engine.PlayerRace
	}
	return c.Me.Team()
}

func gameFields() []*Field {
	mem := globalField("mem", MemoryResult, "The game's memory. Minds may read it.", openGameMemory).
		assignedBy(replaceGameMemory)

	param := globalField("param", ParamResult, "The map's `[param]` values, read-only.", gameParam)

	score := globalField("score", NumberResult, "Starts at 0. The rules may set it.", func(c *Context) float64 {
		c.needWorld("game.score")
		return c.World.Score()
	}).assignedBy(setScore)

	status := globalField("status", StatusResult, "Whether the game has ended, and how.",
		func(c *Context) engine.Status {
			c.needWorld("game.status")
			return c.World.Status()
		})
	status.readOnlyError = func(*Context, string) *fault.Error {
		return fault.Errorf("game.status is read-only").Fix("A game ends by calling win() or lose().")
	}
	return []*Field{mem, param, score, status}
}

func gameParam(c *Context) ReadOnly {
	return ReadOnly{c.Param, "game.param", "It belongs to the map's file. Keep what changes in game.mem."}
}

func setScore(c *Context, _ *Thing, value Value) {
	if c.Role == Mind {
		panic(fault.Errorf("only the game may set game.score").Fix("Count in me.mem or team.mem."))
	}
	score := value.Scalar()
	if !isFinite(score) {
		panic(fault.Errorf("game.score must be a finite number, not %s", value.Describe()))
	}
	c.noteChange("game.score")
	c.World.SetScore(score.Number())
}
