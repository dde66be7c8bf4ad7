// Package app is the interactive program: the draw-erase-move loop, and the stack of screens that it runs.
//
// App (app.go) owns the loop, the stack, and what outlives a game. Each screen has a file of its own, with its table
// of keys and its drawing: start, game, inspector, timeline, dialog, prompt, lesson, editor and manual.
// stack.go says how to add one.
// A driver (driver.go) stands between the screens and the user, and is either a window or line mode.
//
// The package knows no terminal and no operating system. Frames go to a screen.Screen, and files to a files.Disk.
package app

import (
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

// Options say what to play. Without a File the start screen asks.
type Options struct {
	session.Options
	Replay  bool         // File is a recording
	Seed    uint64       // of the first game
	Keys    session.Keys // pressed before it is shown
	Turns   int          // played before it is shown
	Learn   *Learning    // opens a course, unless it is nil
	Edit    string       // opens the editor on this file or project, unless it is ""
	Reveal  bool         // lifts the fog
	Debug   bool         // keeps the tools in a game that says game.debug = false
	Running bool         // the game runs by itself from the start
	Why     int          // the id of a monster to open the inspector on, or 0

	History   int64  // the bytes that undo may take
	Record    string // the file for a recording of the last game, or ""
	Autosaves string // the folder for games that are left or cut off
	Drafts    string // the folder for the editor's unsaved text
	ProcessID int    // keeps the names of two programs' autosaves apart
	Scripted  bool   // the keys come from a file or a pipe, so a game that is left needs no autosave

	// These two are for a browser, whose page may be closed or reloaded without warning.
	Continues bool // Every game has one autosave of its own, which its next start offers.
	OwnDisk   bool // Files change only by an event, so there is no need to look for edits while none comes.
}

// Learning is where to open a course. Each may be "", for the usual.
type Learning struct{ Course, Dir, Chapter string }

// Ending is what there is to tell when the loop has ended.
type Ending struct {
	Failure  error  // that the last game was stopped by
	Autosave string // the file that it was kept in
	Unsaved  error  // why the recording, or the autosave of a game that was cut off, was not written
	NotKept  error  // why the autosave of a game that the user left was not written

	Drafts []string // the files whose unsaved text has been kept for the editor
}

// App is one run of the program, with any number of games.
type App struct {
	options   Options
	display   screen.Screen // nil until the loop starts
	driver    driver
	stack     stack
	notice    string // is shown under the game's messages until the next key
	busy      busy
	beep      bool   // The next frame rings the bell.
	clipboard string // The next frame hands this to the system, unless it is "".
	done      bool
	cutOff    bool // the end came from a signal or a lost terminal, and not from the user

	// These outlive a game.
	editor    *editorScreen
	output    output
	autosaves autosaves
	recorder  recorder
	previous  stack // the game that was left last, with its panels, or nil
}

// New prepares to play in a window, and reads the first map if there is one. An error in a data file is returned.
// One in a script is kept for the screen, where it can be mended.
func New(o Options) (*App, error) {
	a := newApp(o)
	a.driver = &window{app: a}
	switch {
	case o.Learn != nil:
		return a, openCourse(a, *o.Learn)
	case o.Edit != "":
		return a, openFirstEditor(a, o.Edit)
	case o.File == "":
		return a, openStart(a, o.Dir)
	}
	if err := openFirstGame(a); err != nil && (o.Replay || !fault.InScripts(err)) {
		return nil, err
	}
	return a, nil
}

// NewLineMode prepares to play o.File in line mode. Later errors go to report as they happen.
func NewLineMode(o Options, report func(error)) (*App, error) {
	a := newApp(o)
	a.driver = &lineMode{app: a, report: report}
	if err := openFirstGame(a); err != nil {
		return nil, err
	}
	return a, nil
}

func newApp(o Options) *App {
	a := &App{
		options:   o,
		autosaves: autosaves{disk: o.Disk, dir: o.Autosaves, processID: o.ProcessID},
		recorder:  recorder{path: o.Record},
	}
	if o.Print == nil {
		a.options.Print = a.output.add
	}
	a.editor = newEditor(a)
	return a
}

// Loop draws, reads a key, erases and moves, until the user quits.
func (a *App) Loop(display screen.Screen) Ending {
	a.display = display
	if g := a.game(); g != nil {
		g.playOpening(a.options)
	}
	frame := screen.NewFrame(0, 0)
	for !a.done {
		a.busy.reset()
		if !display.Behind() {
			frame = a.driver.draw(frame)
			frame.Beep, a.beep = a.beep, false
			frame.Clipboard, a.clipboard = a.clipboard, ""
			display.Show(frame)
		}
		event := a.driver.read()
		frame.Erase()
		a.move(event)
	}
	return a.end()
}

func (a *App) move(event screen.Event) {
	a.busy.reset()
	if event.End || event.Key == "ctrl-c" && !a.editing() {
		a.cutOff = event.CutOff
		a.quit()
		return
	}
	if event.Key == screen.Keep {
		a.keepWork()
		return
	}
	a.driver.move(event)
}

// keepWork writes what end would, and goes on.
func (a *App) keepWork() {
	_, err := a.editor.files.keepDrafts()
	if g := a.game(); g != nil && g.progressFile() != "" && g.run.HasPlayed() {
		err = fault.Join(err, g.keepProgress())
	}
	if err != nil {
		a.notify(fault.All(err)[0].Message())
	}
}

func (a *App) quit() { a.done = true }

// end keeps the last game, and any text that has not been saved.
func (a *App) end() (end Ending) {
	var draftErr error
	end.Drafts, draftErr = a.editor.files.keepDrafts()
	a.editor.files.drafts.Release()
	if g := a.game(); g != nil {
		end.Failure = g.failure
		if a.cutOff && g.playable() && !g.replaying() && !g.fromEditor {
			end.Autosave, end.Unsaved = a.autosaves.write(g)
		}
	}
	a.leaveGame()
	if end.Autosave == "" && end.Unsaved == nil {
		end.Autosave, end.NotKept = a.autosaves.latest, a.autosaves.latestErr
	}
	end.Unsaved = fault.Join(end.Unsaved, a.recorder.err, draftErr)
	return end
}

// game is the one on the stack, or nil.
func (a *App) game() *gameScreen {
	g, _ := find[*gameScreen](a.stack)
	return g
}

// switchTo leaves the present page for a game, with any panels over it.
func (a *App) switchTo(layers ...layer) {
	a.leaveGame()
	a.stack.replacePage(layers...)
}

// leaveGame comes before the game on screen goes. It writes the recording, and keeps a game that has been played,
// both as an autosave and, with its history, for goBack. A trial is not worth keeping.
func (a *App) leaveGame() {
	g := a.game()
	if g == nil || !g.loaded() {
		return
	}
	a.recorder.write(g.run)
	if !g.run.HasPlayed() || g.isTrial() {
		return
	}
	if g.saver.hasUnsavedPlay() && !a.options.Scripted {
		a.autosaves.latest, a.autosaves.latestErr = a.autosaves.write(g)
	}
	g.pause()
	g.failure = nil
	a.previous = a.stack.pageAndPanels()
}

// goBack swaps what is on screen for the game that was left last.
func (a *App) goBack() {
	previous := a.previous
	a.previous = nil
	a.switchTo(previous...)
	a.notify("This is the game that you left.")
}

func (a *App) notify(notice string) { a.notice = notice }

func (a *App) showError(title string, err error, choices ...command) {
	a.driver.showError(err, errorDialog(a, title, err, choices...))
}

// poll is called all through the scripts' work. It shows the busy sign, and reports whether the user wants to stop.
func (a *App) poll(running script.Callback) (stop bool) {
	stoppable := a.busy.sample(running)
	if a.display == nil || !stoppable {
		return false
	}
	if sign, due := a.busy.nextSign(); due {
		a.driver.showBusy(sign)
	}
	return a.display.Stopping()
}
