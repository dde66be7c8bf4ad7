package term

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"monsterm/engine/internal/ui/screen"
)

// This file turns the input records of a Windows console into events. termbox's own translation drops Shift, and
// takes AltGr for Ctrl. There is no build tag, so that the tests run on every system.

// inputRecord has the layout of Windows' INPUT_RECORD. The kind says which member of the union is in use.
type inputRecord struct {
	kind  uint16
	_     uint16
	union [16]byte
}

// The kinds of inputRecord.
const (
	keyRecord    = 0x1
	mouseRecord  = 0x2
	resizeRecord = 0x4
)

// keyInput has the layout of KEY_EVENT_RECORD.
type keyInput struct {
	Down       uint32
	Repeats    uint16
	VirtualKey uint16
	ScanCode   uint16
	Char       uint16 // one UTF-16 code unit, or 0
	Modifiers  uint32
}

// The bits of Modifiers. Alt and Ctrl have one for the left key and one for the right.
const (
	altHeld   = 0x01 | 0x02
	ctrlHeld  = 0x04 | 0x08
	shiftHeld = 0x10
)

// mouseInput has the layout of MOUSE_EVENT_RECORD.
type mouseInput struct {
	X, Y      int16 // from 0
	Buttons   uint16
	Wheel     int16 // positive away from the user
	Modifiers uint32
	Flags     uint32
}

const (
	leftButton   = 0x1 // in Buttons
	mouseMoved   = 0x1 // in Flags
	mouseWheeled = 0x4 // in Flags
	wheelNotch   = 120 // what one notch adds to Wheel
)

// The virtual-key codes.
const (
	vkBackspace = 0x08
	vkTab       = 0x09
	vkClear     = 0x0c // the keypad's 5, with Num Lock off
	vkEnter     = 0x0d
	vkAlt       = 0x12
	vkEscape    = 0x1b
	vkSpace     = 0x20
	vkPageUp    = 0x21
	vkPageDown  = 0x22
	vkEnd       = 0x23
	vkHome      = 0x24
	vkLeft      = 0x25
	vkUp        = 0x26
	vkRight     = 0x27
	vkDown      = 0x28
	vkInsert    = 0x2d
	vkDelete    = 0x2e
	vkF1        = 0x70
	vkF12       = 0x7b
)

var virtualKeys = map[uint16]string{
	vkBackspace: "backspace", vkDelete: "delete", vkTab: "tab", vkEnter: "enter", vkEscape: "esc", vkClear: "wait",
	vkPageUp: "pgup", vkPageDown: "pgdn", vkEnd: "end", vkHome: "home", vkInsert: "insert",
	vkLeft: "left", vkUp: "up", vkRight: "right", vkDown: "down",
}

// newRecord packs the input into a record's union.
func newRecord[Input keyInput | mouseInput](kind uint16, input Input) inputRecord {
	record := inputRecord{kind: kind}
	_, _ = binary.Encode(record.union[:], binary.LittleEndian, input) // both types fill the union exactly
	return record
}

// unpack is the inverse of newRecord.
func unpack[Input keyInput | mouseInput](record inputRecord) (input Input) {
	_, _ = binary.Decode(record.union[:], binary.LittleEndian, &input)
	return input
}

// consoleDecoder gives the same events for a Windows console as decoder does for a Unix terminal.
type consoleDecoder struct {
	highSurrogate rune       // the first half of a character that takes two records, or 0
	lastMouse     mouseInput // the buttons and the cell, as last reported
	wheel         int        // movement that is still short of a notch, as a touchpad sends it
}

// feed returns the events that a record completes. It drops what it does not know.
func (d *consoleDecoder) feed(record inputRecord) []screen.Event {
	switch record.kind {
	case keyRecord:
		key := unpack[keyInput](record)
		if name := d.keyName(key); name != "" {
			return slices.Repeat([]screen.Event{{Key: name}}, max(1, int(key.Repeats)))
		}
	case mouseRecord:
		return d.mouseEvents(unpack[mouseInput](record))
	case resizeRecord:
		return []screen.Event{{Key: screen.Resized}}
	}
	return nil
}

// keyName returns "" for a record that is no key of ours.
func (d *consoleDecoder) keyName(key keyInput) string {
	ctrl, alt, shift := key.Modifiers&ctrlHeld != 0, key.Modifiers&altHeld != 0, key.Modifiers&shiftHeld != 0
	plainAlt := alt && !ctrl // Windows reports AltGr as Ctrl and Alt together, along with the character that it makes.
	name := virtualKeys[key.VirtualKey]
	if key.VirtualKey >= vkF1 && key.VirtualKey <= vkF12 {
		name = "f" + strconv.Itoa(int(key.VirtualKey-vkF1)+1)
	}
	switch {
	case key.Down == 0 && key.VirtualKey == vkAlt:
		return d.charName(key.Char) // a character typed as Alt and a number comes when Alt is let go
	case key.Down != 0 && plainAlt && key.Char >= 'a' && key.Char <= 'z':
		return "alt-" + d.charName(key.Char)
	case key.Down == 0 || plainAlt:
		return ""
	case key.VirtualKey == vkSpace && ctrl && !alt:
		return "ctrl-space"
	case name == "enter" || name == "esc":
		return name
	case name != "":
		return screen.WithModifiers(name, ctrl && !alt, false, shift && name != "backspace")
	}
	return d.charName(key.Char)
}

// asPaste makes one paste of keys that came together, if they are a text of several lines. A console does not mark
// a paste, and the editor would add its own indentation to each line.
func asPaste(events []screen.Event) []screen.Event {
	var pasted strings.Builder
	for _, event := range events {
		char := cmp.Or(map[string]string{"enter": "\n", "tab": "\t"}[event.Key], event.Key)
		if utf8.RuneCountInString(char) != 1 {
			return events
		}
		pasted.WriteString(char)
	}
	if !strings.Contains(strings.Trim(pasted.String(), "\n"), "\n") {
		return events
	}
	return []screen.Event{{Key: screen.Paste, Text: pasted.String()}}
}

// charName names the key that made a UTF-16 code unit.
func (d *consoleDecoder) charName(unit uint16) string {
	const firstLowSurrogate = 0xdc00
	char := rune(unit)
	switch {
	case char == 0:
		return ""
	case char == escape:
		return "esc"
	case utf16.IsSurrogate(char) && char < firstLowSurrogate:
		d.highSurrogate = char
		return ""
	case utf16.IsSurrogate(char):
		char = utf16.DecodeRune(d.highSurrogate, char)
		d.highSurrogate = 0
	}
	event, _ := decode([]byte(string(char)))
	return event.Key
}

// mouseEvents finds a click by comparing with the last record, since the console reports only which buttons are down.
func (d *consoleDecoder) mouseEvents(now mouseInput) []screen.Event {
	if now.Flags&mouseWheeled != 0 {
		return d.wheelEvents(now)
	}
	last := d.lastMouse
	d.lastMouse = now
	key := ""
	switch moved := now.Flags&mouseMoved != 0; {
	case now.Buttons&leftButton == 0:
		return nil
	case !moved && last.Buttons&leftButton == 0:
		key = "click"
	case moved && (now.X != last.X || now.Y != last.Y):
		key = "drag"
	default:
		return nil
	}
	return []screen.Event{{Key: key, X: int(now.X) + 1, Y: int(now.Y) + 1}}
}

// wheelEvents returns one event for each whole notch.
func (d *consoleDecoder) wheelEvents(now mouseInput) []screen.Event {
	d.wheel += int(now.Wheel)
	notches := d.wheel / wheelNotch
	d.wheel %= wheelNotch
	key := "wheel-up"
	if notches < 0 {
		key, notches = "wheel-down", -notches
	}
	return slices.Repeat([]screen.Event{{Key: key, X: int(now.X) + 1, Y: int(now.Y) + 1}}, notches)
}
