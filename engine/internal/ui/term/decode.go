package term

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"monsterm/engine/internal/ui/screen"
)

// termbox's own decoder turns many sequences into a false Esc and junk, and
// sticks for good after a byte that is not UTF-8. This one drops what it does not know.

const (
	escape = 0x1b
	// longestSequence bounds what is held back while waiting for a sequence's end.
	longestSequence = 32
	// A terminal that has been asked to puts these round a paste.
	pasteStart, pasteEnd = "\x1b[200~", "\x1b[201~"
)

var (
	controlKeys = map[byte]string{
		'\r': "enter", '\n': "enter", '\t': "tab", 0x7f: "backspace", '\b': "backspace", escape: "esc",
		0: "ctrl-space",
	}
	// finalKeys are told by the last byte of ESC [ or ESC O.
	finalKeys = map[byte]string{
		'A': "up", 'B': "down", 'C': "right", 'D': "left", 'H': "home", 'F': "end", 'E': "wait", 'G': "wait",
		'M': "enter", 'Z': "shift-tab", 'P': "f1", 'Q': "f2", 'R': "f3", 'S': "f4",
		'a': "shift-up", 'b': "shift-down", 'c': "shift-right", 'd': "shift-left", // rxvt
	}
	// tildeKeys are told by the number in ESC [ n ~.
	tildeKeys = map[string]string{
		"1": "home", "7": "home", "4": "end", "8": "end", "5": "pgup", "6": "pgdn", "2": "insert", "3": "delete",
		"11": "f1", "12": "f2", "13": "f3", "14": "f4", "15": "f5",
		"17": "f6", "18": "f7", "19": "f8", "20": "f9", "21": "f10", "23": "f11", "24": "f12",
	}
	// linuxConsoleKeys are told by the byte after ESC [ [.
	linuxConsoleKeys = map[byte]string{'A': "f1", 'B': "f2", 'C': "f3", 'D': "f4", 'E': "f5"}
)

// decoder turns a terminal's bytes into events.
type decoder struct {
	held        []byte
	joinsPastes bool // If not, the marks round a paste are dropped, and its text is keys.
	pasting     bool // held is the start of a paste
	searched    int  // how much of that is known not to start its end
	// macWords takes ESC b and ESC f for moves by words, which is what the terminals of macOS send for Option-arrows.
	macWords bool
}

// feed returns the events that are complete. The start of another is held back.
func (d *decoder) feed(input []byte) (events []screen.Event) {
	d.held = append(d.held, input...)
	for len(d.held) > 0 {
		event, length := d.next()
		if length == 0 {
			break
		}
		d.held = d.held[length:]
		if event != (screen.Event{}) {
			events = append(events, event)
		}
	}
	return events
}

var macWordKeys = map[string]string{"alt-b": "ctrl-left", "alt-f": "ctrl-right"}

// next is decode for what is held, which may be in a paste.
func (d *decoder) next() (screen.Event, int) {
	if d.pasting {
		return d.endOfPaste()
	}
	if d.joinsPastes && bytes.HasPrefix(d.held, []byte(pasteStart)) {
		d.pasting, d.searched = true, 0
		return screen.Event{}, len(pasteStart)
	}
	event, length := decode(d.held)
	if d.macWords {
		event.Key = cmp.Or(macWordKeys[event.Key], event.Key)
	}
	return event, length
}

func (d *decoder) endOfPaste() (screen.Event, int) {
	at := bytes.Index(d.held[d.searched:], []byte(pasteEnd))
	if at < 0 {
		d.searched = max(0, len(d.held)-len(pasteEnd))
		return screen.Event{}, 0
	}
	d.pasting = false
	size := d.searched + at
	return screen.Event{Key: screen.Paste, Text: string(d.held[:size])}, size + len(pasteEnd)
}

// flush is for when no more has come: an escape alone is the Esc key, a paste has ended, and the start of anything
// else is dropped.
func (d *decoder) flush() (events []screen.Event) {
	if d.pasting {
		events = []screen.Event{{Key: screen.Paste, Text: string(d.held)}}
	} else if len(d.held) == 1 && d.held[0] == escape {
		events = []screen.Event{{Key: "esc"}}
	}
	d.held, d.pasting = nil, false
	return events
}

// decode reads one event, and says how many bytes it took: 0 if it is not all there yet.
func decode(b []byte) (screen.Event, int) {
	switch first := b[0]; {
	case first == escape:
		return decodeEscape(b)
	case controlKeys[first] != "":
		return screen.Event{Key: controlKeys[first]}, 1
	case first >= 1 && first <= 26:
		return screen.Event{Key: "ctrl-" + string('a'+rune(first)-1)}, 1
	case !utf8.FullRune(b):
		return screen.Event{}, 0
	}
	char, length := utf8.DecodeRune(b)
	isText := strconv.IsGraphic(char) || unicode.Is(unicode.Join_Control, char)
	if char == utf8.RuneError || !isText {
		return screen.Event{}, length
	}
	return screen.Event{Key: string(char)}, length
}

func decodeEscape(b []byte) (screen.Event, int) {
	switch {
	case len(b) == 1:
		return screen.Event{}, 0
	case b[1] < ' ':
		return screen.Event{Key: "esc"}, 1
	case b[1] != '[' && b[1] != 'O':
		event, length := decode(b[1:])
		if length == 0 {
			return screen.Event{}, 0
		}
		if event.Key != "" {
			event.Key = "alt-" + event.Key
		}
		return event, 1 + length
	case bytes.HasPrefix(b, []byte("\x1b[M")): // the mouse, on a terminal that knows only the oldest form
		if len(b) < 6 {
			return screen.Event{}, 0
		}
		return mouse(int(b[3])-' ', int(b[4])-' ', int(b[5])-' '), 6
	case bytes.HasPrefix(b, []byte("\x1b[[")): // the Linux console's F1 to F5
		if len(b) < 4 {
			return screen.Event{}, 0
		}
		return screen.Event{Key: linuxConsoleKeys[b[3]]}, 4
	}
	for i := 2; i < len(b); i++ {
		switch {
		case b[i] < ' ' || b[i] > '~' || i == longestSequence:
			return screen.Event{}, i
		case b[i] >= '@':
			return decodeSequence(b[1], string(b[2:i]), b[i]), i + 1
		}
	}
	return screen.Event{}, 0
}

func decodeSequence(introducer byte, parameters string, final byte) screen.Event {
	number, modifier, _ := strings.Cut(parameters, ";")
	key := finalKeys[final]
	switch {
	case introducer == '[' && (final == 'M' || final == 'm'):
		return decodeMouse(parameters, final)
	case final == '~':
		key = tildeKeys[number]
	case introducer == 'O' && final >= 'j' && final <= 'y':
		key = string(rune(final - 'j' + '*')) // the keypad, in the mode that termbox puts it in
	}
	if n, err := strconv.Atoi(modifier); err == nil && n > 1 && len(key) > 1 && !strings.Contains(key, "-") {
		const shift, alt, ctrl = 1, 2, 4 // the bits of the number less one
		key = screen.WithModifiers(key, (n-1)&ctrl != 0, (n-1)&alt != 0, (n-1)&shift != 0)
	}
	return screen.Event{Key: key}
}

// decodeMouse reads SGR's form, which starts with < and ends with m for a release, and rxvt's.
func decodeMouse(parameters string, final byte) screen.Event {
	numbers, isSGR := strings.CutPrefix(parameters, "<")
	var button, x, y int
	if _, err := fmt.Sscanf(numbers, "%d;%d;%d", &button, &x, &y); err != nil || final == 'm' {
		return screen.Event{}
	}
	if !isSGR {
		button -= ' '
	}
	return mouse(button, x, y)
}

var mouseKeys = map[int]string{0: "click", 4: "shift-click", 32: "drag", 64: "wheel-up", 65: "wheel-down"}

func mouse(button, x, y int) screen.Event {
	if key := mouseKeys[button]; key != "" {
		return screen.Event{Key: key, X: x, Y: y}
	}
	return screen.Event{}
}
