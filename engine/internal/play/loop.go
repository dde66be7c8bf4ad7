// Package play is the controller: the draw-erase-move loop, and the table
// that turns keys into commands. It knows a Screen, and not whether that is a
// terminal or a pair of pipes.
package play

import (
	"time"

	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/sim"
	"monsterm/engine/internal/view"
)

// Options say what to play. Without a File the start screen asks.
type Options struct {
	sim.Options
	Seed   uint64   // of the first game
	Keys   sim.Keys // pressed before it is shown
	Turns  int      // played before it is shown
	Reveal bool
	// Report, if set, takes errors as they happen, in place of a dialog.
	Report func(error)
}

// App is one sitting: a start screen, and any number of games.
type App struct {
	options Options
	screen  Screen
	lobby   *lobby // the one of these two that is on screen
	game    *game
	dialog  *dialog
	output  output
	failure error // the error that stopped the present game
	done    bool
}

// New reads the first map, if there is one. An error in a data file is
// returned; one in a script is kept for the screen, where it can be retried.
func New(o Options) (*App, error) {
	a := &App{options: o}
	if a.options.Print == nil {
		a.options.Print = a.output.add
	}
	if o.File == "" {
		return a, a.openLobby()
	}
	a.game = newGame(a.options.Options, o.Seed)
	a.game.camera.Reveal = o.Reveal
	err := a.game.load()
	if err != nil && (o.Report != nil || !fault.InScripts(err)) {
		return nil, err
	} else if err == nil {
		err = a.game.run.Follow(o.Keys, o.Turns, nil)
	}
	if err != nil {
		a.fail(err)
	}
	return a, nil
}

// Loop plays until the user quits, and returns the error that the last game was stopped by, if any.
func (a *App) Loop(screen Screen) error {
	a.screen = screen
	frame := view.NewFrame(0, 0)
	for !a.done {
		if !screen.Behind() {
			frame = a.draw(frame)
			screen.Show(frame)
		}
		event := screen.Read(a.deadline())
		frame.Erase()
		a.move(event)
	}
	return a.failure
}

// plain reports whether the screen is lines of text.
func (a *App) plain() bool {
	width, _ := a.screen.Size()
	return width == 0
}

func (a *App) tooSmall() bool {
	width, height := a.screen.Size()
	return width > 0 && (width < view.MinWidth || height < view.MinHeight)
}

// draw returns the frame that it was given, unless it needs one of another size.
func (a *App) draw(f *view.Frame) *view.Frame {
	if a.plain() {
		return a.drawPlain()
	}
	if width, height := a.screen.Size(); f.Width != width || f.Height != height {
		f = view.NewFrame(width, height)
	}
	switch {
	case a.tooSmall():
		view.DrawTooSmall(f)
		return f
	case a.lobby != nil:
		a.lobby.Draw(f)
	case a.game.run != nil:
		a.game.scene().Draw(f, &a.game.camera, a.output.panel())
	}
	if a.dialog != nil {
		a.dialog.Draw(f)
	}
	view.DrawBar(f, a.hints())
	return f
}

// drawPlain shows each message once, and a dialog in place of the game.
func (a *App) drawPlain() *view.Frame {
	if a.dialog != nil {
		return a.dialog.Whole()
	}
	defer a.game.markRead()
	return a.game.scene().Whole(a.game.camera.Reveal)
}

// deadline is when something moves by itself, or zero if nothing will.
func (a *App) deadline() time.Time {
	switch {
	case a.dialog != nil || a.tooSmall():
		return time.Time{}
	case a.lobby != nil:
		return a.lobby.due
	}
	return a.game.pace.due
}

func (a *App) move(event Event) {
	switch {
	case event.End || event.Key == "ctrl-c":
		a.done = true
	case a.tooSmall():
	case event.Key != "":
		a.press(event.Key)
	}
	if due := a.deadline(); a.done || due.IsZero() || time.Now().Before(due) {
		return
	}
	if a.lobby != nil {
		a.lobby.tick()
	} else {
		a.settle(a.game.tick())
	}
}

func (a *App) press(key string) {
	if a.dialog != nil && a.pressInDialog(key) {
		return
	}
	if a.lobby != nil {
		a.pressInLobby(key)
	} else {
		a.pressInGame(key)
	}
}
