package script

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/sandbox"
)

// signature is a function as the manual and editors show it. The types are LuaLS's.
type signature struct {
	name    string
	params  string // as in "x: integer, who?: Monster"
	returns string // as in "Action?, string?"
	doc     string
	only    role // 0 for all
}

func (s signature) allows(r role) bool { return s.only == 0 || s.only == r }

// function is one of the API's functions.
type function struct {
	signature
	// example is run by the tests, as the body of think, or of start if only a
	// game may call the function. Each "-->" is followed by what its line prints.
	example  string
	pure     bool     // needs no world, so the top level may call it
	draws    bool     // is for draw alone
	traced   bool     // the inspector shows its calls, as it does those that propose
	literals literals // what check asks of the arguments that are written out
	run      func(s *script, c sandbox.Call) int
}

func (f *function) proposes() bool { return strings.HasPrefix(f.returns, "Action") }

// refuseExtra keeps rnd(1, 6) from quietly meaning rnd(1). Values that a call spreads, as in say(s:gsub(...)), are let through.
func (f *function) refuseExtra(c sandbox.Call, most int) {
	if c.Written() <= most {
		return
	}
	e := fault.Errorf("%s takes at most %s, and was given %d", f.name, text.Count(most, "argument"), c.Written())
	switch {
	case f.name == "rnd":
		panic(e.Fix("For a number from a to b: math.random(a, b)"))
	case strings.HasSuffix(f.params, ": string"):
		panic(e.Fix("To join pieces of text, write '..' between them."))
	}
	panic(e.Fix("Write: %s", f.call()))
}

// section is a heading of the reference.
type section struct {
	title, intro string
	functions    []*function
}

// variable is one of the API's globals that is no function.
type variable struct {
	name, luaType, doc string
	fixed              func(s *script) lua.LValue // nil for one that changes between calls
}

// The API. These are filled by init, since the functions in them refer back to them.
var (
	sections      []section
	functionNamed = map[string]*function{}
	variableNamed = map[string]*variable{}
)

func init() {
	sections = []section{actionFunctions(), tacticFunctions(), itemFunctions(), mapFunctions(), senseFunctions(), otherFunctions(), debugFunctions(), gameFunctions(), drawFunctions(), testFunctions()}
	for _, section := range sections {
		for _, f := range section.functions {
			functionNamed[f.name] = f
		}
	}
	for _, v := range variables {
		variableNamed[v.name] = v
	}
	callbacks = append(callbacks, hookList()...)
	monsterClass.define(monsterFields())
	itemClass.define(itemFields())
	teamClass.define(teamFields())
	gameClass.define(append(gameFields(), settingFields()...))
}

// callbacks are the functions that a script defines and the engine calls.
var callbacks = []signature{
	{"think", "me: Monster", "Action?", "Decides what a monster does, once for each of its actions. Returning nothing waits.", asMind},
	{"start", "", "", "Runs once, before the first turn.", asGame},
	{"key", "k: string", "Action?", "Turns a key into the player's action. If it returns nothing, no turn passes. Without it the arrows step. `k` is `\"up\"`, `\"upleft\"` or one of their fellows, `\"wait\"`, `\"enter\"`, `\"backspace\"`, or one character, such as `\" \"`. In real time it is called for every tick, with `\"wait\"` if no key was pressed.", asGame},
	{"tick", "", "", "Runs once a turn, after the monsters.", asGame},
	{"draw", "", "", "[Draws](#drawing) over the map, for each frame. It can change nothing.", asGame},
}

var variables = []*variable{
	{"player", "Monster?", "The player, or nil on a map without one.", nil},
	{"turn", "integer", "The number of the turn being played. In `start` it is 0, and in `key` it is the last turn's.", nil},
	{"width", "integer", "The number of the map's columns.", func(s *script) lua.LValue { return sandbox.Int(s.level.Width) }},
	{"height", "integer", "The number of the map's rows.", func(s *script) lua.LValue { return sandbox.Int(s.level.Height) }},
	{"team", "Team", "The running monster's team. In a game it is the player's.", func(s *script) lua.LValue { return s.vm.Object(singleton{&teamClass, s}) }},
	{"game", "Game", "The game.", func(s *script) lua.LValue { return s.vm.Object(singleton{&gameClass, s}) }},
}

// class is a type of object, with the fields that scripts see of a T.
type class[T any] struct {
	name   string // in LuaLS annotations
	noun   string // in messages
	doc    string
	fields []*field[T]
	named  map[string]*field[T]
}

type field[T any] struct {
	name, luaType, doc string
	get                func(T) lua.LValue
	set                func(T, lua.LValue) // nil if it is read-only
}

func (c *class[T]) define(fields []*field[T]) {
	c.fields, c.named = fields, map[string]*field[T]{}
	for _, f := range fields {
		c.named[f.name] = f
	}
}

func (c *class[T]) field(name string) *field[T] {
	f := c.named[name]
	if f == nil {
		panic(c.unknown(name))
	}
	return f
}

func (c *class[T]) names() []string {
	names := make([]string, len(c.fields))
	for i, f := range c.fields {
		names[i] = f.name
	}
	return names
}

// isMisspeltForWriting reports whether an assignment to a name that is no field was meant for one. A likeness to
// a read-only field is mere chance, as that of "dir" to "id", unless only the letter case differs.
func (c *class[T]) isMisspeltForWriting(name string) bool {
	near := fault.Nearest(name, c.names())
	return near != "" && (c.named[near].set != nil || strings.EqualFold(near, name))
}

// unknown is the error for a name that is no field, or nil.
func (c *class[T]) unknown(name string) *fault.Error {
	if c.named[name] != nil {
		return nil
	}
	e := fault.Errorf("%s has no field '%.60s'", c.noun, name)
	if f := functionNamed[name]; f != nil {
		return e.Fix("That is a plain function: %s", f.call())
	}
	return e.Fix("%s", fault.Suggest(name, c.names()))
}
