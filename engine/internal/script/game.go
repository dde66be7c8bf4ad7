package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/rewrite"
)

// game is a script that defines any of the callbacks.
type game struct {
	*script
	callbacks map[string]*lua.LFunction
}

// Game loads a game's script.
func (rt *Runtime) Game(file content.File) (engine.Game, error) {
	g, err := rt.loadGame(file)
	if err != nil {
		return nil, err
	}
	return g, nil
}

// loadGame returns whatever it got to, even with an error.
func (rt *Runtime) loadGame(file content.File) (g *game, err error) {
	g = &game{callbacks: map[string]*lua.LFunction{}}
	program, err := rewrite.Compile(file.Name, file.Text)
	if err != nil {
		return g, err
	}
	if g.script, err = rt.load(program, asGame); err != nil {
		return g, err
	}
	var missing []string
	for _, c := range callbacks {
		if c.only != asGame {
			continue
		}
		if g.callbacks[c.name] = g.vm.Entry(c.name); g.callbacks[c.name] == nil {
			missing = append(missing, c.name)
		}
	}
	return g, g.misspelt(missing)
}

// misspelt finds a function that nothing calls, with nearly the name of a missing callback.
func (g *game) misspelt(missing []string) error {
	for _, use := range g.program.Writes {
		called := slices.ContainsFunc(g.program.Reads, func(read rewrite.Use) bool { return read.Name == use.Name })
		if near := fault.Nearest(use.Name, missing); near != "" && !called && g.callbacks[use.Name] == nil && g.vm.Entry(use.Name) != nil {
			e := g.program.Place(use.Line).Errorf("nothing calls the function '%s'", use.Name).Fix("Did you mean '%s'?", near)
			e.Script = true
			return e
		}
	}
	return nil
}

// call runs a callback, if the game has it.
func (g *game) call(w *engine.World, name string, use func(lua.LValue), args ...lua.LValue) error {
	fn := g.callbacks[name]
	if fn == nil {
		return nil
	}
	g.enter(w, nil)
	var arg lua.LValue
	if len(args) > 0 {
		arg = args[0]
	}
	if err := g.vm.Call(fn, arg, use); err != nil {
		return noted(err, "in the game's %s, turn %d", name, w.Turn())
	}
	return nil
}

func ignore(lua.LValue) {}

func (g *game) Start(w *engine.World) error { return g.call(w, "start", ignore) }

func (g *game) Tick(w *engine.World) error { return g.call(w, "tick", ignore) }

func (g *game) Key(w *engine.World, key engine.Key) (engine.Action, bool, error) {
	action, acts := key.Action()
	err := g.call(w, "key", func(result lua.LValue) { action, acts = actionOf("key", result) }, lua.LString(key))
	return action, acts, err
}
