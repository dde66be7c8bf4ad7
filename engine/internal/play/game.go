package play

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/view"
)

// game is one map on screen.
type game struct {
	options sim.Options
	keeping sim.Keeping
	replay  bool // options.File is a recording
	seed    uint64
	run     *sim.Run // nil until the map has loaded without a fault
	files   watching
	savedAs string

	camera    view.Camera
	pace      pace
	queue     []engine.Key // for the pace to press in place of waits
	typed     []engine.Key // in real time, for the ticks to come
	drawFault string       // the last error of draw, which is told once
	chosen    inspection
	graph     bool           // of the populations is shown
	timeline  *view.Timeline // nil while it is closed

	read                      int  // the messages that the player has had a look at
	over                      bool // the ending has been announced
	toldOfDrift, toldOfForget bool
}

func (a *App) newGame(o sim.Options, seed uint64) *game {
	g := &game{options: o, seed: seed, pace: newPace()}
	g.keeping = sim.Keeping{History: a.options.History, Recording: a.options.Record != "", Pause: g.onPause}
	return g
}

// load starts from the files as they are now. If they have a fault, the run so far is kept.
func (g *game) load() error {
	run, err := g.open()
	if err == nil {
		g.pause()
		g.run, g.camera, g.timeline, g.over = run, view.Camera{Reveal: g.camera.Reveal}, nil, false
		g.read, g.toldOfForget = g.saidBeforeThisTurn(), false
		g.watchDeaths()
		if ticks := run.World.Rules().Ticks; ticks > 0 && !g.pace.changed {
			g.pace.rate, g.pace.realTime = ticks, true
		}
	}
	if err == nil || g.run == nil {
		g.watch()
	}
	return err
}

func (g *game) open() (*sim.Run, error) {
	if g.replay {
		return sim.Replay(g.options, g.keeping)
	}
	setup, err := sim.Load(g.options)
	if err != nil {
		return nil, err
	}
	return setup.Begin(g.seed, g.keeping)
}

func (g *game) scene() view.Scene {
	scene := view.Scene{World: g.run.World, Title: g.run.Map.Title, Pace: g.pace.String(), Read: g.read, Timeline: g.timeline}
	if !g.playable() && g.pace.realTime && !g.run.Replaying() {
		scene.Pace = ""
	}
	if g.run.Replaying() {
		scene.Title = "Replay: " + scene.Title
	}
	return scene
}

func (g *game) markRead() { g.read = g.run.World.Said() }

func (g *game) saidBeforeThisTurn() int {
	w := g.run.World
	said := w.Said()
	for _, m := range w.Messages() {
		if m.Turn == w.Turn() {
			said--
		}
	}
	return said
}

func (g *game) playable() bool { return g.run != nil && g.run.World.Status() == engine.Running }

func (g *game) pause() {
	g.pace.pause()
	g.queue, g.typed = nil, nil
}

// tick plays the turns that are due, but stops in time for the next frame.
func (a *App) tick() {
	g := a.game
	said := g.run.World.Said()
	for start := time.Now(); time.Since(start) < frameTime && g.pace.take(time.Now()); {
		a.playNext()
	}
	g.read = said
}

// playNext plays one step by itself: of a recording, of a retry, or else a wait.
func (a *App) playNext() {
	g := a.game
	switch turn := g.run.World.Turn(); {
	case g.run.Replaying():
		if _, present, last := g.run.Span(); present == last {
			a.endReplay()
		} else {
			a.arrive(g.run.GoTo(present + 1))
			a.heedBreakpoint()
		}
	case len(g.queue) > 0:
		key := g.queue[0]
		if g.queue = g.queue[1:]; len(g.queue) == 0 {
			g.pause()
		}
		a.offer(key)
	default:
		if a.offer(g.nextTyped()); g.run.World.Turn() == turn {
			g.pause()
		}
	}
}

// pressInGame offers a character to the game before taking it for a shortcut, since some games need all the letters.
func (a *App) pressInGame(name string) {
	g := a.game
	key, forGame := sim.ParseKey(name)
	if by, isArrow := key.Direction(); isArrow && key != engine.KeyWait && a.arrowsPan() {
		g.camera.Pan(by)
		return
	}
	if len(g.queue) > 0 {
		g.pause()
	}
	// The inspector's Enter is not the game's.
	if forGame = forGame && key != sim.KeyUndo && key != sim.KeyRedo && (key != engine.KeyEnter || !g.chosen.open); forGame && a.hand(name, key) {
		return
	}
	if c := a.commandFor(name); c != nil {
		c.do(a)
	} else if alias, ok := aliases[name]; ok {
		a.pressInGame(string(alias))
	} else if by, ok := panKeys[name]; ok {
		g.camera.Pan(by)
	} else if a.plain() && !slices.Contains(sim.KeyNames(), name) && utf8.RuneCountInString(name) > 1 {
		a.takeWord(name)
	}
}

// hand reports whether the game has taken a key, now or for its next tick.
func (a *App) hand(name string, key engine.Key) bool {
	if realTime(a) {
		return a.typeKey(name, key)
	}
	return a.offer(key)
}

func (a *App) arrowsPan() bool {
	g := a.game
	return g.run != nil && !g.run.Replaying() && g.run.World.Player() == nil && g.camera.Scrolls(g.run.World)
}

// offer reports whether the game did anything with the key.
func (a *App) offer(key engine.Key) bool {
	g := a.game
	if !g.playable() || g.run.Replaying() {
		return false
	}
	said, turn := g.run.World.Said(), g.run.World.Turn()
	taken, err := g.run.Press(key)
	if taken && !a.plain() {
		g.read = said
	}
	if g.run.World.Turn() > turn {
		if a.forgive(); key != engine.KeyWait {
			g.camera.Follow()
		}
	}
	a.settle(err)
	return taken
}

// settle deals with how a move came out: an error, a breakpoint, or the game's end.
func (a *App) settle(err error) {
	g := a.game
	if err != nil {
		g.chosen.stop = nil
		a.fail(err)
		return
	}
	if g.run.HasForgotten() && !g.toldOfForget {
		g.toldOfForget = true
		a.notify("The history is full, so undo is forgetting the oldest turns.")
	}
	if a.heedBreakpoint(); !g.playable() && !g.over {
		g.over = true
		g.pause()
		a.announceEnd()
	}
}

func (a *App) restart(seed uint64) {
	a.leave()
	a.game.seed, a.failure = seed, nil
	a.output.clear()
	if err := a.game.load(); err != nil {
		a.fail(err)
		if loaded(a) {
			a.forgive() // the game in progress has not failed
		}
		return
	}
	a.greet()
}

// greet comes after a game has been loaded.
func (a *App) greet() {
	if warnings := append(a.game.run.Warnings, a.game.run.IdleSettings()...); len(warnings) > 0 {
		a.notify(strings.Join(warnings, " "))
	}
	if a.settle(nil); a.dialog == nil && realTime(a) && !a.game.run.FromSave() && !a.game.run.HasPlayed() {
		a.game.pace.start()
	}
}
