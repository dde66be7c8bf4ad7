// Package app is the controller: the draw-erase-move loop, and the table
// that turns keys into commands. It knows a Screen, and not whether that is a
// terminal or a pair of pipes.
package app

import (
	"strconv"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// Options say what to play. Without a File the start screen asks.
type Options struct {
	session.Options
	Replay  bool         // File is a recording
	Seed    uint64       // of the first game
	Keys    session.Keys // pressed before it is shown
	Turns   int          // played before it is shown
	Learn   *Learning    // opens the tutorial, unless it is nil
	Reveal  bool
	Running bool // by itself, from the start
	Why     int  // the id of a monster to open the inspector on, or 0

	History   int64  // the bytes that undo may take
	Record    string // the file for a recording of the last game, or ""
	Autosaves string // the folder for games that are left or cut off
	ProcessID int    // keeps the names of two programs' autosaves apart
	Scripted  bool   // the keys come from a file or a pipe, so a game that is left needs no autosave
	// Report, if set, takes errors as they happen, in place of a dialog.
	Report func(error)
}

// Learning is where to open the tutorial. Either may be "", for the usual.
type Learning struct{ Dir, Chapter string }

// App is one sitting: a start screen, and any number of games.
type App struct {
	options Options
	screen  screen.Screen
	lobby   *lobby // the one of these two that is on screen
	game    *game
	lesson  *lesson // is on screen if neither is
	dialog  *dialog
	output  output
	words   []string // the rest of the line, in line mode
	notice  string   // stays until the next key

	failure  error         // the error that stopped the present game
	previous *game         // the last that was left, or nil
	shown    *screen.Frame // what the busy sign is drawn over
	busy     busy
	loadErr  error // of the first game, to be shown when the screen is open

	kept       autosaveResult
	autosaved  int // how many autosaves this sitting has made
	recorded   bool
	unrecorded error
	done       bool
	cutOff     bool
}

// New reads the first map, if there is one. An error in a data file is
// returned; one in a script is kept for the screen, where it can be retried.
func New(o Options) (*App, error) {
	a := &App{options: o}
	if a.options.Print == nil {
		a.options.Print = a.output.add
	}
	if o.Learn != nil {
		return a, a.openCourse(o.Learn.Dir, o.Learn.Chapter)
	} else if o.File == "" {
		return a, a.openLobby()
	}
	a.game = a.newGame(a.options.Options, o.Seed)
	a.game.replay, a.game.camera.Reveal = o.Replay, o.Reveal
	err := a.game.load()
	if err != nil && (o.Report != nil || o.Replay || !fault.InScripts(err)) {
		return nil, err
	}
	a.loadErr = err
	return a, nil
}

// begin plays the keys and turns that the options ask for. The screen is open by now, so they can be stopped.
func (a *App) begin() {
	o, err := a.options, a.loadErr
	if err == nil {
		err = a.game.run.Follow(o.Keys, o.Turns, nil)
	}
	if a.game.chosen.stop = nil; err != nil {
		a.fail(err)
	} else if a.greet(); o.Replay || o.Running {
		a.game.pace.start()
	}
	if o.Why != 0 && loaded(a) && a.plain() {
		a.explain(strconv.Itoa(o.Why))
	} else if o.Why != 0 && loaded(a) {
		a.game.inspect(o.Why)
	}
}

// Ending is how a sitting ended.
type Ending struct {
	Failure  error  // that the last game was stopped by
	Autosave string // the file that it was kept in
	Unsaved  error  // why the recording, or the autosave of a game that was cut off, was not written
	NotKept  error  // why the autosave of a game that the user left was not written
}

// Loop plays until the user quits.
func (a *App) Loop(display screen.Screen) Ending {
	a.screen = display
	a.shown = screen.NewFrame(display.Size())
	if a.game != nil {
		a.begin()
	}
	frame := screen.NewFrame(0, 0)
	for !a.done {
		a.busy = busy{}
		if !display.Behind() {
			frame = a.draw(frame)
			display.Show(frame)
			a.shown = frame.Clone()
		}
		event := a.read()
		frame.Erase()
		a.busy = busy{}
		a.move(event)
	}
	return a.end()
}

// end keeps the last game.
func (a *App) end() Ending {
	end := Ending{Failure: a.failure}
	if a.cutOff && playable(a) && live(a) {
		end.Autosave, end.Unsaved = a.autosave()
	}
	a.leave()
	if end.Autosave == "" && end.Unsaved == nil {
		end.Autosave, end.NotKept = a.kept.path, a.kept.err
	}
	end.Unsaved = fault.Join(end.Unsaved, a.unrecorded)
	return end
}

// plain reports whether the screen is lines of text.
func (a *App) plain() bool { return a.options.Report != nil }

func (a *App) tooSmall() bool {
	width, height := a.screen.Size()
	return !a.plain() && (width < view.MinWidth || height < view.MinHeight)
}

func (a *App) notify(notice string) { a.notice = notice }

// deadline is when something moves by itself, or zero if nothing will.
func (a *App) deadline() time.Time {
	switch {
	case a.dialog != nil || a.tooSmall():
		return time.Time{}
	case a.lobby != nil:
		return a.lobby.preview.due
	case inLesson(a):
		return a.lesson.preview.due
	}
	return a.game.pace.due
}

// read waits for a reason to draw again: a key, a turn that is due, or an edited file.
func (a *App) read() screen.Event {
	for {
		due, files := a.deadline(), a.watched()
		if files == nil || a.plain() || !due.IsZero() && due.Before(files.due) && time.Now().Before(files.due) {
			return a.screen.Read(due)
		}
		event := a.screen.Read(files.due)
		if !time.Now().Before(files.due) && files.poll() {
			a.busy = busy{}
			a.takeEdits()
			return event
		} else if event != (screen.Event{}) {
			return event
		}
	}
}

func (a *App) move(event screen.Event) {
	switch {
	case event.End || event.Key == "ctrl-c":
		a.done, a.cutOff = true, event.CutOff
	case a.tooSmall():
	case event.Line != "":
		a.pressLine(event.Line)
	case event.Key != "" && event.Key != screen.Resized:
		a.press(event)
	}
	if due := a.deadline(); a.done || due.IsZero() || time.Now().Before(due) {
		return
	}
	if a.lobby != nil {
		a.lobby.tick()
	} else if inLesson(a) {
		a.lesson.noteFault(a.lesson.preview.tick())
	} else {
		a.tick()
	}
}
