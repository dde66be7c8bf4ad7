// Package api is the table of all that a script can use: the functions, the fields of handles, the globals, a game's
// settings, and the callbacks. It must not know Lua's values or the sandbox.
//
// An entry declares the types of its parameters and its result, and its body is plain Go over the engine. The
// reference, the editor's definitions, the checks of arguments and the review of literals all follow from those types.
// Whatever runs a script implements [Arguments] and [Results], and uses [Function.Runner].
//
// A script's mistake is reported by a panic with a *fault.Error, to which the caller adds the line.
//
// To add a function, add an entry to its section in one of the functions_*.go files, and then run
// go test ./engine/internal/script -update, which also runs the entry's example.
package api

import (
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// Role is what a script is for, and so which part of the API it has.
type Role uint8

// The roles. AnyRole is that of an entry which every script has.
const (
	AnyRole Role = iota
	Mind
	Game
	Test
	Action
	Effect
)

// IsRules reports whether a script of that role is one of the rules, which may change the world.
func (r Role) IsRules() bool { return r == Game || r == Action || r == Effect }

// Section is a heading of the reference, with its functions.
type Section struct {
	Title, Intro string
	Functions    []*Function
}

// Sections hold all the functions, in the reference's order.
var Sections = []Section{
	actionFunctions(), tacticFunctions(), itemFunctions(), mapFunctions(), senseFunctions(),
	numberAndTextFunctions(), debugFunctions(), gameFunctions(), ruleFunctions(), areaFunctions(),
	layerFunctions(), simulationFunctions(), playerFunctions(), drawFunctions(), testFunctions(),
}

// These are filled by init, because some of the functions refer to them.
var (
	functions      []*Function
	functionByName = map[string]*Function{}
)

func init() {
	for _, section := range Sections {
		for _, f := range section.Functions {
			functions = append(functions, f)
			functionByName[f.Name] = f
		}
	}
}

// Functions returns every function, in the reference's order.
func Functions() []*Function { return functions }

// FunctionNamed returns nil if the API has no such function.
func FunctionNamed(name string) *Function { return functionByName[name] }

// Function is one of the API's functions.
type Function struct {
	Name string
	Doc  string
	// Example is run by the tests, as the body of think, or of start or draw if only a game may call the function.
	// Each "-->" is followed by what its line prints.
	Example string

	Only      Role // Game stands for all the rules, unless the function Draws.
	Pure      bool // It needs no world, so the top level may call it.
	Draws     bool // Only a game's draw may call it.
	Changes   bool // It changes the run. That goes without saying for a game's function that is not Pure or Draws.
	LooksBack bool // It reads Context.Before, which is kept only for the tests that need it.
	Speaks    bool // It only adds a message, so game.narrate may call it.
	Shares    bool // The engine itself reads or writes traits or effects' data in it, so the script's are stored first.
	Newer     bool // The first release lacks it, so a script may have a global of its own by that name.
	Tracing   Tracing

	tooManyHint string // the remedy for too many arguments, if the usual one would mislead

	Body
}

// Tracing is what the inspector shows of a function's calls.
type Tracing uint8

// The kinds of tracing.
const (
	TraceIfProposes Tracing = iota // the call and its result, if that is an action
	TraceCall                      // the call and its result
	TracePath                      // those, and the steps that are left to its target
	TraceScent                     // those, and the scent of the race that its first argument names
)

// Allows reports whether a script of that role has the function.
func (f *Function) Allows(role Role) bool {
	return f.Only == AnyRole || f.Only == role || f.Only == Game && role.IsRules() && !f.Draws
}

// Traced reports whether the inspector shows the function's calls.
func (f *Function) Traced() bool { return f.Tracing != TraceIfProposes || f.Proposes() }

// Usage is a call with the parameters' names, such as "step(dx, dy)".
func (f *Function) Usage() string { return f.usage(f.Name) }

// Runner is what makes a Function's calls.
type Runner func(*Context, Arguments, Results)

// Runner returns what checks and converts the arguments, runs the body, hands over its result, and charges for the
// engine's work.
//
//go:noinline
func (f *Function) Runner() Runner {
	run := f.run
	if f.Pure {
		return run
	}
	onlyLooks := !f.Draws && !f.Changes && !f.Speaks && f.Only != Game
	return func(c *Context, args Arguments, results Results) {
		if c.World == nil || !onlyLooks {
			f.checkAllowed(c)
		}
		workBefore := c.work()
		if f.Shares {
			runSharing(run, c, args, results, workBefore)
			return
		}
		run(c, args, results)
		c.settle(workBefore)
	}
}

func runSharing(run Runner, c *Context, args Arguments, results Results, workBefore int64) {
	c.Flush()
	defer c.Refresh()
	run(c, args, results)
	c.settle(workBefore)
}

// checkAllowed checks that a function which is not Pure may be called now.
func (f *Function) checkAllowed(c *Context) {
	c.needWorld(f.Name)
	switch {
	case f.Draws && c.Canvas == nil:
		panic(notDrawing(f.Name))
	case f.Changes, f.Speaks:
		c.noteChange(f.Name)
	case f.Only == Game && !f.Draws:
		c.noteWorldChange(f.Name)
	}
}

const joinText = "To join pieces of text, write '..' between them."

// TooMany is the error for a call with more arguments than parameters. It keeps rnd(1, 6) from meaning rnd(1).
func (f *Function) TooMany(given int) *fault.Error {
	most := text.Count(len(f.LuaParams()), "argument")
	e := fault.Errorf("%s takes at most %s, and was given %d", f.Name, most, given)
	switch {
	case f.tooManyHint != "":
		return e.Fix("%s", f.tooManyHint)
	case len(f.Params) > 0 && f.Params[len(f.Params)-1].Type.isString:
		return e.Fix(joinText)
	}
	return e.Fix("Write: %s", f.Usage())
}
