package app

import (
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

// gameScreen is the page on which one map is played. A restart makes a new one. The files named game_*.go have its
// commands, its keys, its moves, its drawing and its rounds.
type gameScreen struct {
	app     *App
	options session.Options
	replay  bool // options.File is a recording
	seed    uint64
	run     *session.Run // nil if the map did not load

	camera       view.Camera
	showGraph    bool
	graphPage    int
	messagesRead int // how many of the world's messages the player has seen

	pace        pace
	pauses      int          // counts the calls of pause, so that a loop of keys can see one
	typed       []engine.Key // in real time, for the ticks to come
	breakpoints breakpoints

	destination *engine.Point // that the game has given to travel during the latest key; zero is "explore"
	travelling  bool

	inspector *inspector
	params    *paramPanel
	history   *history
	reloader  *reloader
	saver     *saver

	failure    error  // the error that has stopped the game
	errorPopup popup  // shows the failure, until a reload mends it
	drawError  string // the last error of the game's draw function

	fromEditor       bool // F5 has started it, so leaving it leads back to the editor.
	errorsOpenEditor bool // F5 has led to it, so an error puts the editor's cursor on its line.
	wasRunning       bool // An error has stopped its clock, which goes on once that is mended.

	isNewRound      bool // The user has asked for a new game, and needs no offer to continue an old one.
	hasKeptProgress bool // It has written its own autosave while it was being played.

	// Each of these is told only once.
	endAnnounced, toldOfFullHistory bool
}

// newGame returns a game that is not loaded, and not on the stack.
func newGame(a *App, o session.Options, seed uint64) *gameScreen {
	g := &gameScreen{app: a, options: o, seed: seed, pace: newPace()}
	g.inspector = &inspector{game: g}
	g.params = &paramPanel{game: g, sliders: map[string]slider{}}
	g.history = &history{game: g}
	g.reloader = &reloader{game: g}
	g.saver = &saver{game: g}
	return g
}

// openFirstGame opens the game that the App's options name. playOpening does the rest, once there is a screen.
func openFirstGame(a *App) error {
	g := newGame(a, a.options.Options, a.options.Seed)
	g.replay = a.options.Replay
	g.camera.Reveal = a.options.Reveal
	g.failure = g.load()
	a.stack = stack{g}
	return g.failure
}

// playOpening plays the keys and turns that the options ask for. The screen is open by now, so they can be stopped.
func (g *gameScreen) playOpening(o Options) {
	if !g.loaded() {
		g.fail(g.failure)
		return
	}
	err := g.run.Follow(o.Keys, o.Turns, nil)
	g.breakpoints.clear()
	g.begin(err)
	if err == nil && (o.Replay || o.Running) {
		g.pace.start()
	}
	if o.Why != 0 && g.hasTools() {
		g.app.driver.showMonster(g, o.Why)
	}
}

// loadAndBegin is for a new game that is on the stack. If it does not load, it stays there and shows why.
func (g *gameScreen) loadAndBegin() {
	g.app.output.clear()
	g.begin(g.load())
}

// loadGame switches to another game. If that does not load, the screen stays, and offers the choices with the error.
func loadGame(a *App, o session.Options, otherwise ...command) {
	var presentSeed uint64
	if present := a.game(); present != nil {
		presentSeed = present.seed
	}
	g := newGame(a, o, a.driver.nextSeed(presentSeed))
	g.isNewRound = true
	if err := g.load(); err != nil {
		a.showError("The game was not loaded", err, otherwise...)
		return
	}
	a.switchTo(g)
	g.begin(nil)
}

// load reads the files. They are watched even if they have a fault, so that mending it starts the game.
func (g *gameScreen) load() error {
	run, err := g.newRun()
	if err == nil {
		g.run = run
		g.pause()
		g.messagesRead = g.messagesBeforeThisTurn()
		g.breakpoints.watchDeaths(run)
		g.camera.Reveal = g.camera.Reveal && g.hasTools()
		g.pace.useTicks(run.World.Rules().Ticks)
	}
	g.reloader.watchFiles()
	return err
}

func (g *gameScreen) newRun() (*session.Run, error) {
	runOptions := session.RunOptions{
		History:   g.app.options.History,
		Recording: g.app.options.Record != "",
		Pause:     g.breakpoints.onPause,
		Poll:      g.app.poll,
		Beep:      func() { g.app.beep = true },
		Travel:    func(to engine.Point) { g.destination = &to },
	}
	if g.replay {
		return session.Replay(g.options, runOptions)
	}
	setup, err := session.Load(g.options)
	if err == nil {
		setup, err = g.params.carryInto(setup)
	}
	if err != nil {
		return nil, err
	}
	return setup.Begin(g.seed, runOptions)
}

// begin comes when a new game is first on screen. err is how its loading went.
func (g *gameScreen) begin(err error) {
	if err != nil {
		g.fail(err)
		return
	}
	if warnings := g.run.AllWarnings(); len(warnings) > 0 {
		g.app.notify(strings.Join(warnings, " "))
	}
	g.afterMove(nil)
	atStart := !g.run.FromSave() && !g.run.HasPlayed()
	if atStart {
		g.offerToContinue()
	}
	if g.runsByItself() && atStart && g.app.stack.popup() == nil {
		g.pace.start()
	}
}

func (g *gameScreen) watched() *watcher { return g.reloader.files }

func (g *gameScreen) takeEdits() { g.reloader.takeEdits() }

// resume takes what has been saved in an editor.
func (g *gameScreen) resume() {
	g.errorsOpenEditor = false
	if g.reloader.hasOldMap {
		g.app.notify(mapChangedNotice)
	}
	g.reloader.lookForEdits()
	if !g.loaded() && g.app.stack.top() == layer(g) {
		g.fail(g.failure) // Nothing was changed, so the error comes back.
	}
}

func (g *gameScreen) loaded() bool { return g.run != nil }

// playable reports whether the game has loaded, and has not ended.
func (g *gameScreen) playable() bool { return g.loaded() && g.run.World.Status() == engine.Running }

func (g *gameScreen) replaying() bool { return g.loaded() && g.run.Replaying() }

// hasTools reports whether the inspector, and all else that is for the game's author, can be used.
func (g *gameScreen) hasTools() bool {
	return !g.loaded() || g.run.AllowsDebugging() || g.app.options.Debug || g.replaying() || g.isTrial()
}

// asking reports whether the game has a question open, for the user to answer.
func (g *gameScreen) asking() bool { return g.playable() && !g.replaying() && g.run.IsAsking() }

// realTime reports whether keys wait for the ticks of the game's own clock.
func (g *gameScreen) realTime() bool { return g.runsByItself() && !g.asking() }

// runsByItself reports whether the game has a clock of its own.
func (g *gameScreen) runsByItself() bool {
	return g.playable() && !g.replaying() && g.run.World.Rules().Ticks > 0 && g.app.driver.hasClock()
}

// inLesson reports whether the game is a chapter's map, with the lesson under it on the stack.
func (g *gameScreen) inLesson() bool {
	_, ok := find[*lessonScreen](g.app.stack)
	return ok
}

// isTrial reports whether the game is played only to try out a lesson's work, or a file in the editor.
func (g *gameScreen) isTrial() bool { return g.inLesson() || g.fromEditor }
