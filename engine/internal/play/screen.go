package play

import (
	"time"

	"monsterm/engine/internal/view"
)

// Screen is where a game is shown, and where its keys come from.
type Screen interface {
	// Size is the window's, in cells. It is 0 by 0 for plain text, which has room for anything and no clock.
	Size() (width, height int)
	Show(*view.Frame)
	// Behind reports whether keys are waiting, so that drawing now would be wasted.
	Behind() bool
	// Read waits for an event, until the deadline unless that is zero.
	Read(deadline time.Time) Event
}

// Event is a key, or the end. The zero Event only asks for a new frame: the time is up, or the window has changed.
type Event struct {
	// Key is one character, or a name in small letters: "up", "shift-up", "f1", "enter", "ctrl-c".
	Key string
	End bool // nothing more will come
}
