// Package screen is what the application and its drivers share: a Frame of cells goes out, and Events come in.
// It knows neither a game nor a terminal.
package screen

import (
	"time"

	"monsterm/engine/internal/base/fault"
)

// Screen is where a game is shown, and where its keys come from.
type Screen interface {
	// Size is the window's, in cells. It is 0 by 0 for plain text, which has room for anything.
	Size() (width, height int)
	// Show must not keep the frame, which is erased and used again.
	Show(*Frame)
	// Behind reports whether keys are waiting, so that drawing now would be wasted.
	Behind() bool
	// Read waits for an event, until the deadline unless that is zero.
	Read(deadline time.Time) Event
	// Stopping reports, without waiting, whether the user has asked to stop the work that is under way.
	Stopping() bool
	// Edit opens a file at a line in the user's editor, and returns when they have left it.
	Edit(fault.Place) error
}

// Resized is the Key of an Event that only asks for a new frame.
const Resized = "resized"

// Event is a key, a line of words, or the end. The zero Event says that the time is up.
type Event struct {
	// Key is one character, or a name in small letters: "up", "shift-up", "f1", "enter", "ctrl-c".
	Key    string
	Line   string // in place of a key, in line mode
	X, Y   int    // the cell of the keys "click" and "drag"
	End    bool   // nothing more will come
	CutOff bool   // and the user did not ask for that: the terminal has gone, or the system has sent a signal
}
