package app

import "monsterm/engine/internal/ui/screen"

// driver is a way of playing: in a window (window.go), or in line mode (linemode.go). All that differs between the
// two is behind this interface, so a screen says what has happened, and never asks which of them it has.
//
// A driver does no input or output of its own; that is the work of a screen.Screen. So any Screen that has cells and
// keys, such as a terminal or a browser's page, is played through the window driver.
type driver interface {
	// draw fills the frame that it is given, or returns another if it needs another size.
	draw(*screen.Frame) *screen.Frame
	// read waits for a reason to draw again.
	read() screen.Event
	// move acts on an event, and plays any turns that are due.
	move(screen.Event)

	// hasClock reports whether time can pass between keys. If not, each key is a tick of a real-time game.
	hasClock() bool
	// nextSeed is the seed of a new game. present is that of the game on screen, or 0.
	nextSeed(present uint64) uint64

	gameListener
	presenter
}

// gameListener is told how a game is going.
type gameListener interface {
	// keyTaken says that the game has acted on a key, before which it had written so many messages.
	keyTaken(g *gameScreen, messagesBefore int)
	// interrupted says that an error, a breakpoint or Esc has paused the game. who is the monster concerned, or 0.
	interrupted(g *gameScreen, who int)
	// recovered says that the game goes on in spite of its last error.
	recovered(*gameScreen)
}

// presenter tells the user things, and asks them.
type presenter interface {
	showBusy(sign string)
	// showTip tells of a key that the user may not know.
	showTip(tip string)
	// showError comes with the dialog that would show the error, which is not yet open.
	showError(error, *dialog)
	// showBrokenEdit tells of an edit that could not be taken.
	showBrokenEdit(error)
	showMapChanged(*gameScreen)
	showMonster(g *gameScreen, id int)
	// showEnding offers what to do after a game. The first of the choices is the likeliest.
	showEnding(g *gameScreen, choices commandTable)
	// offerToContinue asks whether to go on with the game that was left last time, or with the new one.
	offerToContinue(g *gameScreen, old, fresh func())
	// confirmOverwrite calls write if the user agrees. The warning names the file.
	confirmOverwrite(warning string, write func())
}
