// Package screen is what the application and its drivers share: a Frame of cells goes out, and Events come in.
// It knows neither a game nor a terminal.
package screen

import (
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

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
	// Edit opens a file at a line in the user's own editor, and returns when they have left it.
	Edit(fault.Place) error
}

// ErrNoEditor is Edit's error if the user has named no editor of their own.
var ErrNoEditor = errors.New("no editor is set")

// The Keys of the events that are no keys.
const (
	Resized = "resized" // only asks for a new frame
	Paste   = "paste"   // has a Text
	Keep    = "keep"    // asks for the game and any unsaved text to be written, since the end may come without warning
)

// Event is a key, a line of words, or the end. The zero Event says that the time is up.
type Event struct {
	// Key is one character, or a name in small letters: "up", "shift-up", "f1", "enter", "ctrl-c".
	// Modifiers come in the order "ctrl-alt-shift-".
	Key    string
	Text   string // that has been pasted
	Line   string // in place of a key, in line mode
	X, Y   int    // the cell of the mouse's keys, such as "click", "drag" and "wheel-up"
	End    bool   // nothing more will come
	CutOff bool   // and the user did not ask for that: the terminal has gone, or the system has sent a signal
}

// WithModifiers is the Key for a named key, such as "left", that is pressed with others.
func WithModifiers(name string, ctrl, alt, shift bool) string {
	if shift {
		name = "shift-" + name
	}
	if alt {
		name = "alt-" + name
	}
	if ctrl {
		name = "ctrl-" + name
	}
	return name
}

var keptWhole = []string{"shift-up", "shift-down", "shift-left", "shift-right", "shift-tab"}

// Simplified is a key as the screens that edit no text know it. They make nothing of Alt with a character, and
// take Ctrl-Left for Left.
func Simplified(key string) string {
	name := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(key, "ctrl-"), "alt-"), "shift-")
	isCharacter := utf8.RuneCountInString(name) == 1 || name == "space"
	switch {
	case isCharacter && strings.Contains(key, "alt-"):
		return ""
	case isCharacter || slices.Contains(keptWhole, key):
		return key
	}
	return name
}
