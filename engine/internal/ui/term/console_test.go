package term

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unsafe"

	"monsterm/engine/internal/ui/screen"
)

const (
	altGr     = 0x01 | 0x08 // the right Alt and the left Ctrl
	leftAlt   = 0x02
	leftCtrl  = 0x08
	numLockOn = 0x20
)

func pressed(virtualKey, char uint16, modifiers uint32) inputRecord {
	return newRecord(keyRecord, keyInput{Down: 1, Repeats: 1, VirtualKey: virtualKey, Char: char, Modifiers: modifiers})
}

func released(virtualKey, char uint16) inputRecord {
	return newRecord(keyRecord, keyInput{Repeats: 1, VirtualKey: virtualKey, Char: char})
}

func pointed(x, y int16, buttons uint16, flags uint32) inputRecord {
	return newRecord(mouseRecord, mouseInput{X: x, Y: y, Buttons: buttons, Flags: flags})
}

func wheeled(movement int16) inputRecord {
	return newRecord(mouseRecord, mouseInput{Wheel: movement, Flags: mouseWheeled})
}

func TestConsoleRecordsBecomeEvents(t *testing.T) {
	const capsLock, f13, rightButton, doubleClick, sideways = 0x14, 0x7c, 0x2, 0x2, 0x8
	type records = []inputRecord
	for name, c := range map[string]struct {
		records records
		want    string
	}{
		"letters":    {records{pressed('A', 'a', 0), released('A', 'a'), pressed('Z', 'Z', shiftHeld)}, "a Z"},
		"unused":     {records{pressed(capsLock, 0, 0), pressed(f13, 0, 0), {kind: 0x10}}, ""},
		"functions":  {records{pressed(vkF1, 0, 0), pressed(vkF12, 0, 0)}, "f1 f12"},
		"arrows":     {records{pressed(vkUp, 0, numLockOn), pressed(vkLeft, 0, leftCtrl)}, "up ctrl-left"},
		"shifted":    {records{pressed(vkUp, 0, shiftHeld), pressed(vkHome, 0, shiftHeld)}, "shift-up shift-home"},
		"tabs":       {records{pressed(vkTab, '\t', 0), pressed(vkTab, '\t', shiftHeld)}, "tab shift-tab"},
		"keypad":     {records{pressed(vkClear, 0, 0), pressed(0x65, '5', numLockOn)}, "wait 5"},
		"editing":    {records{pressed(vkBackspace, 8, 0), pressed(vkEnter, '\r', 0)}, "backspace enter"},
		"Esc":        {records{pressed(vkEscape, 27, 0), pressed(vkEscape, 0, 0), pressed(0, 27, 0)}, "esc esc esc"},
		"Ctrl":       {records{pressed('C', 3, leftCtrl), pressed('3', 0, leftCtrl)}, "ctrl-c"},
		"AltGr":      {records{pressed('2', '@', altGr), pressed('3', '#', altGr), pressed('8', '[', altGr)}, "@ # ["},
		"Alt":        {records{pressed('Q', 'q', leftAlt), released(vkAlt, 0)}, "alt-q"},
		"Alt code":   {records{pressed(vkEnd, 0, leftAlt), released(vkAlt, 'é')}, "é"},
		"dead key":   {records{pressed(0xdd, 0, 0), pressed('E', 'ê', 0)}, "ê"},
		"surrogates": {records{pressed(0, 0xd835, 0), released(0, 0xd835), pressed(0, 0xdd38, 0)}, "𝔸"},
		"half":       {records{pressed(0, 0xdd38, 0), pressed(0, 0xffff, 0), pressed('A', 'a', 0)}, "a"},
		"held":       {records{newRecord(keyRecord, keyInput{Down: 1, Repeats: 3, VirtualKey: vkUp})}, "up up up"},
		"resize":     {records{{kind: resizeRecord}}, "resized"},
		"wheel":      {records{wheeled(120), wheeled(-240)}, "wheel-up(1,1) wheel-down(1,1) wheel-down(1,1)"},
		"touchpad":   {records{wheeled(50), wheeled(50), wheeled(50), wheeled(50)}, "wheel-up(1,1)"},
		"sideways":   {records{newRecord(mouseRecord, mouseInput{Wheel: 120, Flags: sideways})}, ""},
		"no click":   {records{pointed(1, 1, 0, mouseMoved), pointed(1, 1, rightButton, 0)}, ""},
		"two clicks": {
			records{pointed(0, 4, leftButton, 0), pointed(0, 4, 0, 0), pointed(0, 4, leftButton, doubleClick)},
			"click(1,5) click(1,5)",
		},
		"drag": {
			records{
				pointed(2, 3, leftButton, 0), pointed(2, 3, leftButton, mouseMoved),
				pointed(3, 3, leftButton, mouseMoved), pointed(3, 3, 0, 0), pointed(4, 3, 0, mouseMoved),
			},
			"click(3,4) drag(4,4)",
		},
	} {
		var d consoleDecoder
		var keys []string
		for _, record := range c.records {
			for _, event := range d.feed(record) {
				if event.X != 0 {
					event.Key += fmt.Sprintf("(%d,%d)", event.X, event.Y)
				}
				keys = append(keys, event.Key)
			}
		}
		if got := strings.Join(keys, " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestConsoleRecordsHaveWindowsLayout(t *testing.T) {
	record := inputRecord{union: [16]byte{1, 0, 2, 0, 3, 0, 0x88, 0xff, 5, 0, 6, 0, 7, 0, 0, 0}}
	if unsafe.Sizeof(record) != 20 || unsafe.Offsetof(record.union) != 4 {
		t.Error("inputRecord is not laid out as INPUT_RECORD is")
	}
	if binary.Size(keyInput{}) != len(record.union) || binary.Size(mouseInput{}) != len(record.union) {
		t.Error("a member does not fill the union")
	}
	wantKey := keyInput{Down: 0x20001, Repeats: 3, VirtualKey: 0xff88, ScanCode: 5, Char: 6, Modifiers: 7}
	if got := unpack[keyInput](record); got != wantKey {
		t.Errorf("the key is %+v", got)
	}
	wantMouse := mouseInput{X: 1, Y: 2, Buttons: 3, Wheel: -120, Modifiers: 0x60005, Flags: 7}
	if got := unpack[mouseInput](record); got != wantMouse {
		t.Errorf("the mouse is %+v", got)
	}
}

func TestKeysThatComeTogetherAreAPasteIfTheyHaveLines(t *testing.T) {
	for keys, want := range map[string]string{"a enter tab b": "a\n\tb", "a b enter": "", "a enter up b": ""} {
		var events []screen.Event
		for key := range strings.FieldsSeq(keys) {
			events = append(events, screen.Event{Key: key})
		}
		if got := asPaste(events); got[0].Text != want || want == "" && len(got) != len(events) {
			t.Errorf("%s gives %v", keys, got)
		}
	}
}
