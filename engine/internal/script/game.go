package script

import (
	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/script/canvas"
)

// Game is a script that defines any of the callbacks.
type Game struct {
	script                 *script
	start, key, tick, draw *callback // nil if the script does not define it
	hooks                  []hook    // only those that it defines
	fields                 *rule     // runs the callbacks that are fields of game; nil if it has none
	misspelling            error     // of a callback's name, or nil
}

// hook is one of the API's hooks, with the script's function for it.
type hook struct {
	declared *api.Hook
	callback *callback
}

// KeyHint is one of a game's own keys, and what it does.
type KeyHint = api.KeyHint

// Game loads a game's script. It returns whatever it got to, even with an error.
func (rt *Runtime) Game(file content.File) (*Game, error) {
	program, err := rt.parse(file)
	if err != nil {
		return &Game{}, err
	}
	return rt.loadGame(program)
}

func (rt *Runtime) loadGame(program *rewrite.Program) (*Game, error) {
	g := &Game{}
	s, err := rt.load(program, api.Game, "")
	g.script = s
	if err != nil {
		return g, err
	}
	rt.game = g
	rt.env.Draw = g.Draw
	g.start = s.callback(api.Start)
	g.key = s.callback(api.Key)
	g.tick = s.callback(api.Tick)
	g.draw = s.callback(api.Draw)
	for _, declared := range api.Hooks {
		if c := s.callback(&declared.Callback); c != nil {
			g.hooks = append(g.hooks, hook{declared, c})
		}
	}
	if len(s.ctx.GameCallbacks) > 0 {
		fields := &rule{rt: rt, role: api.Game, program: program}
		if err := fields.addCopy(); err != nil {
			return g, err
		}
		g.fields = fields
	}
	g.misspelling = s.misspeltCallback()
	return g, g.misspelling
}

// Rules are those that the top level declared.
func (g *Game) Rules() engine.Rules { return g.script.ctx.Settings.Rules }

// Keys are the game's own, as the top level declared them.
func (g *Game) Keys() []KeyHint { return g.script.ctx.Settings.Keys }

// Prompt is line mode's, or "".
func (g *Game) Prompt() string { return g.script.ctx.Settings.Prompt }

// AllowsUndo is true unless the top level said otherwise.
func (g *Game) AllowsUndo() bool { return !g.script.ctx.Settings.NoUndo }

// AllowsDebugging is true unless the top level said otherwise.
func (g *Game) AllowsDebugging() bool { return !g.script.ctx.Settings.NoDebug }

// TakesClicks reports whether the game has a game.on_click.
func (g *Game) TakesClicks() bool { return g.hasField(api.OnClick) }

// Starts reports whether the game has a start.
func (g *Game) Starts() bool { return g.start != nil }

// Start calls the script's start.
func (g *Game) Start(w *engine.World) error { return g.call(w, g.start) }

// Tick calls the script's tick.
func (g *Game) Tick(w *engine.World) error { return g.call(w, g.tick) }

// Key calls the script's key. Without one, the arrows step.
func (g *Game) Key(w *engine.World, key engine.Key) (engine.Action, bool, error) {
	if g.key == nil {
		action, acts := key.Action()
		return action, acts, nil
	}
	g.script.enter(w, nil)
	action, acts, err := g.key.key(key)
	return action, acts, inCallback(err, g.key, w)
}

// Draw calls the script's draw and its game.status_line. It returns nil if there is neither.
func (g *Game) Draw(w *engine.World) (*canvas.Canvas, error) {
	if g.draw == nil && !g.hasField(api.StatusLine) {
		return nil, nil
	}
	drawing := canvas.New()
	g.script.ctx.Canvas = drawing
	err := g.call(w, g.draw)
	g.script.ctx.Canvas = nil
	if err != nil || g.fields == nil {
		return drawing, err
	}
	return drawing, g.fields.call(w, nil, api.StatusLine, func(c *callback) error {
		c.s.ctx.Canvas = drawing
		defer func() { c.s.ctx.Canvas = nil }()
		return c.ask(func(api.Results) {}, func(result, _ api.Value) {
			drawing.StatusLine = api.ReadStatusLine(result)
		})
	})
}

// hasField reports whether the game defines one of the callbacks that are fields of game.
func (g *Game) hasField(declared *api.Callback) bool {
	return g.fields != nil && g.fields.defines(declared)
}

// call runs a callback that takes and returns nothing, if the game has it.
func (g *Game) call(w *engine.World, c *callback) error {
	if c == nil {
		return nil
	}
	g.script.enter(w, nil)
	return inCallback(c.call(), c, w)
}

// hookFor returns nil if the script has no hook for that kind of event.
func (g *Game) hookFor(kind engine.EventKind) *hook {
	for i := range g.hooks {
		if g.hooks[i].declared.Event == kind {
			return &g.hooks[i]
		}
	}
	return nil
}

// Listens reports whether the script has a hook for that kind of event.
func (g *Game) Listens(kind engine.EventKind) bool { return g.hookFor(kind) != nil }

// longestChain is how many events may come of hooks, one after another.
const longestChain = 10_000

// Hear calls the hook for an event that the game Listens to. chained is how many events have led up to this one.
func (g *Game) Hear(w *engine.World, e engine.Event, chained int) error {
	h := g.hookFor(e.Kind)
	g.script.enter(w, nil)
	err := h.callback.hear(h.declared, &e)
	if err == nil {
		err = h.callback.endlessChain(chained)
	}
	return inCallback(err, h.callback, w)
}

// endlessChain is the error for a hook that has heard of so many chained events, or nil if those are few enough.
func (c *callback) endlessChain(chained int) error {
	if chained < longestChain {
		return nil
	}
	endless := c.place().Errorf("%d events have come of one another, and there is no end to them", chained)
	return inScript(endless.Fix("See that %s does not always cause another.", c.name))
}

// inCallback adds to an error which of the game's functions it came from. It is nil for nil.
func inCallback(err error, c *callback, w *engine.World) error {
	if err == nil {
		return nil
	}
	return withNote(err, "in the game's %s, turn %d", c.name, w.Turn())
}
