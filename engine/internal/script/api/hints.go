package api

import (
	"fmt"
	"iter"
	"strings"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// Names yields the globals that the script has, for spelling suggestions.
func (c *Context) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, f := range functions {
			if f.Allows(c.Role) && !yield(f.Name) {
				return
			}
		}
		for _, g := range Globals {
			if !yield(g.Name) {
				return
			}
		}
	}
}

// MemoryName is where the script should keep the values that must outlast a call.
func (c *Context) MemoryName() string {
	switch c.Role {
	case Mind:
		return "me.mem"
	case Action:
		return "who.traits"
	case Effect:
		return "data"
	}
	return "game.mem"
}

// WhyUndefined explains a name of the API that the script has no value for. It returns nil for any other name, and
// for a global that is rightly nil.
func (c *Context) WhyUndefined(name string) *fault.Error {
	switch f := FunctionNamed(name); {
	case f != nil && f.Only == Test:
		return fault.Errorf("'%s' is for tests alone", name).Fix("Give the file a name that ends in _test.lua.")
	case f != nil && c.Role == Test:
		return fault.Errorf("only a game may call '%s'", name).
			Fix("A test only looks; give it a map, settings or a game that set the scene.")
	case f != nil && f.Draws:
		return fault.Errorf("only a game may call '%s'", name).Fix("Draw in the game's draw().")
	case f != nil:
		return fault.Errorf("only a game, an action or an effect may call '%s'", name).
			Fix("A mind changes the world by the action that it returns, and speaks with say. " +
				"Write one of your own in scripts/actions/, and return act(name).")
	case GlobalNamed(name) != nil && c.Loading():
		return c.tooEarly(name)
	case name == thinkParam && c.Role == Mind:
		return fault.Errorf("'me' is not defined here").
			Fix("It is think's parameter: write function think(me), and pass it on to other functions.")
	case name == thinkParam && (c.Role == Action || c.Role == Effect):
		return fault.Errorf("only a mind has a 'me'").Fix("Here the monster is the function's parameter, such as who.")
	case name == thinkParam:
		return fault.Errorf("only a mind has a 'me'").Fix("Use player, or one of monsters().")
	}
	return nil
}

func (c *Context) tooEarly(what string) *fault.Error {
	e := fault.Errorf("'%s' cannot be used at the top level, which runs once, before there is a world", what)
	switch c.Role {
	case Mind:
		return e.Fix("Move this into think(me).")
	case Game:
		return e.Fix("Move this into start() or another function.")
	case Action:
		return e.Fix("Move this into check or perform.")
	case Effect:
		return e.Fix("Move this into start(who) or another function.")
	}
	return e.Fix("Move this into one of a test's functions.")
}

// WhyNil is the remedy for an expression of the script's being nil, or "" if the API has nothing to do with that.
func (c *Context) WhyNil(expression string) string {
	const setParam = "Set %s under [param] in the %s, or write (%s or 0)."
	if expression == Player.Name {
		return "This map has no player: test it first with 'if player then', or use nearest_foe()."
	}
	if key, ok := strings.CutPrefix(expression, "me.param."); ok && c.ownParam().Count() == 0 {
		return fmt.Sprintf(setParam, key, "race's file", expression)
	}
	if key, ok := strings.CutPrefix(expression, "game.param."); ok && c.Param.Count() == 0 {
		return fmt.Sprintf(setParam, key, "map's front matter", expression)
	}
	name, _, isCall := strings.Cut(expression, "(")
	switch f := FunctionNamed(name); {
	case f == nil || !isCall || !strings.HasSuffix(expression, ")"):
		return ""
	case f.Result == nil:
		return name + " returns nothing. All that it is given must be inside one pair of brackets."
	}
	return name + " gives nil when it finds none: keep the result in a local, and test it with 'if' first."
}

// ownParam is the [param] table of the running monster's race, or else of the map.
func (c *Context) ownParam() data.Table {
	if c.Me != nil {
		return c.Me.Race().Param
	}
	return c.Param
}
