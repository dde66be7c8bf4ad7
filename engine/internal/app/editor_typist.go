package app

import (
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/edit/document"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

const readOnlyNotice = "This file is read-only. To change it, choose Save as in the File menu (Esc)."

// typist takes the keys that move the cursor and change the text.
type typist struct {
	editor    *editorScreen
	clipboard string
	wholeLine bool // The clipboard has a line that was taken without a selection, so it is pasted above the cursor's.
	lastClick click
}

// With Shift, these keys select as they move.
var (
	motionKeys = map[string]buffer.Motion{
		"left": buffer.Left, "right": buffer.Right, "home": buffer.Home, "end": buffer.LineEnd,
		"ctrl-left": buffer.WordLeft, "ctrl-right": buffer.WordRight,
		"ctrl-home": buffer.Top, "ctrl-end": buffer.Bottom,
		"alt-left": buffer.WordLeft, "alt-right": buffer.WordRight,
	}
	lineKeys = map[string]int{"up": -1, "down": 1}
	pageKeys = map[string]int{"pgup": -1, "pgdn": 1}
)

var deleteKeys = map[string]buffer.Motion{
	"delete": buffer.Right, "ctrl-delete": buffer.WordRight,
	"ctrl-w": buffer.WordLeft, "ctrl-backspace": buffer.WordLeft, "alt-backspace": buffer.WordLeft,
}

func (t *typist) press(event screen.Event) {
	key, f := event.Key, t.editor.file()
	switch {
	case t.move(key):
	case key == "insert":
		f.toggled = !f.toggled
	case key == screen.Paste:
		t.paste(event.Text)
	case utf8.RuneCountInString(key) == 1:
		t.change(func() { t.typeChar(key) })
	case key == "enter":
		t.change(t.enter)
	case key == "tab":
		t.change(t.tab)
	case key == "shift-tab":
		t.change(func() { f.Outdent(f.Unit()) })
	case (key == "backspace" || key == "delete") && t.isInsideRow(key):
		t.change(func() { t.eraseCell(key) })
	case key == "backspace":
		t.change(f.Backspace)
	case deleteKeys[key] != nil:
		t.change(func() { f.Delete(deleteKeys[key]) })
	}
}

// move reports whether a key is one that moves the cursor.
func (t *typist) move(key string) bool {
	f := t.editor.file()
	selecting := strings.Contains(key, "shift-")
	key = strings.Replace(key, "shift-", "", 1)
	switch selection := f.Selection(); {
	case key == "left" && !selecting && !selection.IsEmpty():
		f.MoveTo(selection.From, false)
	case key == "right" && !selecting && !selection.IsEmpty():
		f.MoveTo(selection.To, false)
	case motionKeys[key] != nil:
		f.Move(motionKeys[key], selecting)
	case lineKeys[key] != 0:
		f.MoveLines(lineKeys[key], selecting)
	case pageKeys[key] != 0:
		lines := pageKeys[key] * max(1, f.viewport.Height()-1)
		f.MoveLines(lines, selecting)
		f.viewport.Top = max(0, min(f.viewport.Top+lines, f.LineCount()-f.viewport.Height()))
	default:
		return false
	}
	return true
}

// change makes an edit, unless the file cannot be changed.
func (t *typist) change(edit func()) {
	switch f := t.editor.file(); {
	case f.isWelcome:
		t.editor.notify("Make a file with Ctrl-N first, or open one with Ctrl-O.")
	case f.ReadOnly:
		t.editor.notify(readOnlyNotice)
	default:
		edit()
	}
}

func (t *typist) typeChar(char string) {
	switch f := t.editor.file(); {
	case f.overwrites():
		f.Overwrite(char)
	case f.Language == syntax.Lua:
		f.TypeIndenting(char)
	default:
		f.Type(char, func() {})
	}
}

// enter never cuts a map's row in two. From the middle of one it goes to the next.
func (t *typist) enter() {
	f := t.editor.file()
	cursor := f.Cursor()
	switch inMiddle := cursor.Byte > 0 && cursor != f.LineEnd(cursor.Line) && f.Selection().IsEmpty(); {
	case f.overwrites() && inMiddle:
		f.MoveTo(f.WholeLine(cursor.Line).To, false)
	case f.InGrid(cursor.Line):
		f.Insert("\n")
	default:
		f.BreakLine()
	}
}

func (t *typist) tab() {
	const cellsToTab = 8 // A map cannot have a tab in it, so there the key moves the cursor.
	f := t.editor.file()
	switch selection := f.Selection(); {
	case f.InGrid(selection.From.Line):
		f.MoveTo(f.At(f.Cursor().Line, f.Column(f.Cursor())+cellsToTab), false)
	case selection.From.Line != selection.To.Line:
		f.Indent(f.Unit())
	default:
		f.Insert(f.Unit())
	}
}

// isInsideRow reports whether Backspace or Delete would pull the rest of a map's row out of line.
func (t *typist) isInsideRow(key string) bool {
	f := t.editor.file()
	cursor := f.Cursor()
	hasCell := key == "delete" || cursor.Byte > 0
	return f.InGrid(cursor.Line) && f.overwrites() && f.Selection().IsEmpty() && hasCell &&
		cursor != f.LineEnd(cursor.Line)
}

// eraseCell turns a cell into floor, and leaves the cursor on it.
func (t *typist) eraseCell(key string) {
	f := t.editor.file()
	if key == "backspace" {
		f.Move(buffer.Left, false)
	}
	floor := " " // In a file of Sokoban levels, a dot is a goal.
	if strings.HasSuffix(strings.ToLower(f.Path), content.Maps.Extension) {
		floor = "."
	}
	f.Overwrite(floor)
	f.Move(buffer.Left, false)
}

// copy takes the selection, or else the cursor's line, and returns its range.
func (t *typist) copy() buffer.Range {
	f := t.editor.file()
	taken := f.Selection()
	t.wholeLine = taken.IsEmpty()
	t.clipboard = f.Text(taken)
	if t.wholeLine {
		taken = f.WholeLine(f.Cursor().Line)
		t.clipboard = f.Line(f.Cursor().Line) + "\n"
	}
	t.editor.app.clipboard = t.clipboard
	return taken
}

func (t *typist) cut() { t.change(func() { t.editor.file().Replace(t.copy(), "") }) }

func (t *typist) pasteOwn() {
	if t.clipboard == "" {
		t.editor.notify("Nothing has been copied here. To paste from another program, use your terminal's own paste.")
		return
	}
	t.paste(t.clipboard)
}

// paste inserts a text as it is, without what no text file can hold.
func (t *typist) paste(text string) {
	f := t.editor.file()
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\x00", "")
	place := f.Selection()
	if t.wholeLine && text == t.clipboard && place.IsEmpty() {
		place.From.Byte, place.To.Byte = 0, 0
	}
	if len(text)+len(f.String()) > document.MaxBytes {
		t.editor.notify("That is too much to paste: the editor takes files of up to 4 MB.")
		return
	}
	t.change(func() {
		if f.overwrites() && place.IsEmpty() && !strings.ContainsAny(text, "\r\n") {
			place.To = f.At(place.From.Line, f.Column(place.From)+utf8.RuneCountInString(text))
		}
		f.Replace(place, text)
	})
}

// askForSymbol is for a map's symbols that no keyboard has.
func (t *typist) askForSymbol() {
	var choices []pickerChoice
	for _, symbol := range t.editor.file().review.Symbols {
		char := string(symbol.Char)
		choices = append(choices, pickerChoice{view.Hint{Label: char + " " + symbol.Name}, func() {
			t.clipboard, t.wholeLine = char, false
			t.editor.notify("Ctrl-V types it again.")
			t.paste(char)
		}})
	}
	openPicker(t.editor.app, "Symbols", "Choose a symbol, or type a part of its name.", choices, func(string) {})
}

func (t *typist) undo() {
	if !t.editor.file().Undo() {
		t.editor.notify("There is nothing to undo.")
	}
}

func (t *typist) redo() {
	if !t.editor.file().Redo() {
		t.editor.notify("There is nothing to redo.")
	}
}
