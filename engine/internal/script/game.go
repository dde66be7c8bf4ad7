package script

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/lua/sandbox"
)

// Game is a script that defines any of the callbacks.
type Game struct {
	*script
	callbacks map[string]*entry
	hooked    [engine.EventBump + 1]*entry
	slip      error // a misspelt callback, or nil
}

// Game loads a game's script. It returns whatever it got to, even with an error.
func (rt *Runtime) Game(file content.File) (g *Game, err error) {
	g = &Game{callbacks: map[string]*entry{}}
	program, err := rewrite.Compile(file.Name, file.Text)
	if err != nil {
		return g, err
	}
	if g.script, err = rt.load(program, asGame, ""); err != nil {
		return g, err
	}
	rt.game = g
	var missing []string
	for _, c := range callbacks {
		if c.only != asGame {
			continue
		}
		if g.callbacks[c.name] = g.entry(c.name); g.callbacks[c.name] == nil {
			missing = append(missing, c.name)
		}
	}
	for kind, h := range hooks {
		if h != nil {
			g.hooked[kind] = g.callbacks[h.name]
		}
	}
	g.slip = g.misspelt(missing)
	return g, g.slip
}

// otherNames are what other engines call the callbacks.
var otherNames = map[string]string{"update": "tick", "on_tick": "tick", "init": "start", "setup": "start", "keypressed": "key", "on_key": "key", "render": "draw", "on_draw": "draw", "on_move": "on_step", "on_kill": "on_death"}

// misspelt finds a function that nothing calls, with nearly the name of a missing callback.
func (g *Game) misspelt(missing []string) error {
	for _, use := range g.program.Writes {
		called := slices.ContainsFunc(g.program.Reads, func(read rewrite.Use) bool { return read.Name == use.Name })
		near := fault.Nearest(use.Name, missing)
		if near == "" && strings.HasPrefix(use.Name, "on_") && otherNames[use.Name] == "" && !called && g.callbacks[use.Name] == nil && g.vm.Entry(use.Name) != nil {
			e := g.program.Place(use.Line).Unknown("hook", use.Name, slices.DeleteFunc(slices.Clone(missing), func(name string) bool { return !strings.HasPrefix(name, "on_") }))
			e.Script = true
			return e
		}
		if slices.Contains(missing, otherNames[use.Name]) {
			near = otherNames[use.Name]
		}
		if near != "" && !called && g.callbacks[use.Name] == nil && g.vm.Entry(use.Name) != nil {
			e := g.program.Place(use.Line).Errorf("nothing calls the function '%s'", use.Name).Fix("Did you mean '%s'?", near)
			e.Script = true
			return e
		}
	}
	return nil
}

// call runs a callback, if the game has it.
func (g *Game) call(w *engine.World, name string, use func(lua.LValue), arguments ...lua.LValue) error {
	fn := g.callbacks[name]
	if fn == nil {
		return nil
	}
	g.enter(w, nil)
	push := func(stack sandbox.Stack) { fn.push(g.script, stack, nil, arguments) }
	if err := g.run(fn, push, use); err != nil {
		return noted(err, "in the game's %s, turn %d", name, w.Turn())
	}
	return nil
}

// nothing is for the callbacks whose result is not used. Dropping an action there would be a silent mistake.
func nothing(result lua.LValue) {
	if a, ok := asAction(result); ok {
		panic(fault.Errorf("nobody carries out the %v that this returns", a.Action).Fix("Only key returns an action. To move someone from here: place(who, x, y)"))
	}
}

// Rules are those that the top level declared.
func (g *Game) Rules() engine.Rules { return g.settings.rules }

// Keys are the game's own, as the top level declared them.
func (g *Game) Keys() []KeyHint { return g.settings.keys }

// Prompt is line mode's, or "".
func (g *Game) Prompt() string { return g.settings.prompt }

// AllowsUndo is true unless the top level said otherwise.
func (g *Game) AllowsUndo() bool { return !g.settings.final }

// Start calls the script's start.
func (g *Game) Start(w *engine.World) error { return g.call(w, "start", nothing) }

// Tick calls the script's tick.
func (g *Game) Tick(w *engine.World) error { return g.call(w, "tick", nothing) }

// Key calls the script's key. Without one, the arrows step.
func (g *Game) Key(w *engine.World, key engine.Key) (engine.Action, bool, error) {
	action, acts := key.Action()
	err := g.call(w, "key", func(result lua.LValue) { action, acts = actionOf("key", result) }, lua.LString(key))
	return action, acts, err
}

// Starts reports whether the game has a start.
func (g *Game) Starts() bool { return g.callbacks["start"] != nil }
