package app

import (
	"unicode/utf8"

	"monsterm/engine/internal/base/buffer"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/edit/assist"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// completer is the list of names under the cursor. It opens by itself, so it keeps out of the way: Enter starts
// a new line as ever, unless the user has asked for the list or moved in it.
type completer struct {
	editor *editorScreen
	assist.Completion
	list     view.List
	isWanted bool
	wasOpen  bool // before the key that is being pressed
}

func (c *completer) isOpen() bool { return len(c.Names) > 0 }

func (c *completer) close() { *c = completer{editor: c.editor} }

// shown returns the list, or nil, and the columns that the typed start of its names takes.
func (c *completer) shown() (*view.List, int) {
	if !c.isOpen() {
		return nil, 0
	}
	return &c.list, len(text.Cells(c.Typed))
}

// summary explains the chosen name, or is "".
func (c *completer) summary() string {
	if !c.isOpen() {
		return ""
	}
	return c.Names[c.list.Chosen].Summary()
}

func (c *completer) show(completion assist.Completion) {
	c.Completion, c.list = completion, view.List{}
	for _, name := range c.Names {
		c.list.Items = append(c.list.Items, view.Hint{Label: name.Text})
	}
}

func (c *completer) ask() {
	c.show(c.editor.file().helper().Complete())
	c.isWanted = true
	if !c.isOpen() {
		c.editor.notify("No name that monsterm knows fits here.")
	}
}

// press reports whether the list has used a key. Any other key closes it, until follow opens it again.
func (c *completer) press(event screen.Event) bool {
	switch key := event.Key; {
	case !c.isOpen():
		c.close()
		return false
	case key == "up" || key == "down":
		c.list.Move(listMoves[key])
		c.isWanted = true
	case key == "tab" || key == "enter" && c.isWanted || key == "click" && c.list.Click(event.X, event.Y):
		c.accept()
	case key == "esc":
		c.close()
	case key == "f1" && c.Names[c.list.Chosen].Topic.Page != "":
		openManual(c.editor.app, c.Names[c.list.Chosen].Topic)
	default:
		*c = completer{editor: c.editor, wasOpen: true}
		return false
	}
	return true
}

func (c *completer) accept() {
	f := c.editor.file()
	typed := buffer.Range{From: f.Cursor(), To: f.Cursor()}
	typed.From.Byte -= len(c.Typed)
	f.Replace(typed, c.Names[c.list.Chosen].Text)
	c.close()
}

// follow comes after a key has changed the text.
func (c *completer) follow(key string) {
	f := c.editor.file()
	isTyping := utf8.RuneCountInString(key) == 1 || key == "backspace" && c.wasOpen
	if !isTyping || f.WordAt(f.Cursor()).To != f.Cursor() {
		return
	}
	if completion := f.helper().Complete(); completion.IsDue {
		c.show(completion)
	}
}
