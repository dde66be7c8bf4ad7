package app

import (
	"strings"
	"time"

	"monsterm/engine"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// game is one map on screen.
type game struct {
	options    session.Options
	runOptions session.RunOptions
	replay     bool // options.File is a recording
	seed       uint64
	run        *session.Run // nil until the map has loaded without a fault
	files      watching
	savedAs    string
	savedHash  uint64 // of the world as it was last saved

	camera    view.Camera
	pace      pace
	retrying  bool         // the pace presses the undone keys in place of waits
	typed     []engine.Key // in real time, for the ticks to come
	drawFault string       // the last error of draw, which is told once
	chosen    inspection
	graph     bool           // of the populations is shown
	timeline  *view.Timeline // nil while it is closed

	read                      int  // the messages that the player has had a look at
	over                      bool // the ending has been announced
	toldOfDrift, toldOfForget bool
}

func (a *App) newGame(o session.Options, seed uint64) *game {
	g := &game{options: o, seed: seed, pace: newPace()}
	g.runOptions = session.RunOptions{History: a.options.History, Recording: a.options.Record != "", Pause: g.onPause, Poll: a.poll}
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

func (g *game) open() (*session.Run, error) {
	if g.replay {
		return session.Replay(g.options, g.runOptions)
	}
	setup, err := session.Load(g.options)
	if err != nil {
		return nil, err
	}
	return setup.Begin(g.seed, g.runOptions)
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

func (g *game) markRead() { g.read = g.run.World.MessageCount() }

func (g *game) saidBeforeThisTurn() int {
	w := g.run.World
	said := w.MessageCount()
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
	g.retrying, g.typed = false, nil
}

// tick plays the turns that are due, but stops in time for the next frame.
func (a *App) tick() {
	g := a.game
	said := g.run.World.MessageCount()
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
	case g.retrying:
		a.play(func() (engine.Key, bool, error) {
			key, err := g.run.Retry()
			return key, true, err
		})
		if len(g.run.Undone()) == 0 || !g.playable() {
			g.pause()
		}
	default:
		if a.offer(g.nextTyped()); g.run.World.Turn() == turn {
			g.pause()
		}
	}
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

// restart plays the same map from its start, reading the files again. If they have a fault, the game goes on.
func (a *App) restart(seed uint64) {
	old := a.game
	g := a.newGame(old.options, seed)
	g.replay, g.savedAs, g.pace, g.chosen, g.graph = old.replay, old.savedAs, old.pace, old.chosen, old.graph
	g.camera.Reveal = old.camera.Reveal
	a.failure = nil
	a.output.clear()
	err := g.load()
	if err == nil || !loaded(a) {
		a.leave()
		a.game = g
	}
	if err != nil {
		a.fail(err)
		if loaded(a) {
			a.forgive() // the game in progress has not failed
		}
		return
	}
	if a.previous == old && !a.plain() {
		a.notify("B, or the menu, goes back to the game that you left.")
	}
	a.greet()
}

// greet comes after a game has been loaded.
func (a *App) greet() {
	if warnings := a.game.run.AllWarnings(); len(warnings) > 0 {
		a.notify(strings.Join(warnings, " "))
	}
	if a.settle(nil); a.dialog == nil && realTime(a) && !a.game.run.FromSave() && !a.game.run.HasPlayed() {
		a.game.pace.start()
	}
}
