package app

import (
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// ask opens a dialog with a line to type in. The arrows go through the suggestions. In line mode the rest of the line is the answer, or else the next line.
func (a *App) ask(title, question, proposed string, suggestions []string, answer func(typed string)) {
	a.open(title, question)
	a.dialog.Input, a.dialog.answer = &view.Input{Text: proposed, Proposed: true}, answer
	for _, s := range suggestions {
		a.dialog.Items = append(a.dialog.Items, view.Hint{Label: s})
	}
}

func (a *App) pressInPrompt(event screen.Event) {
	d, key := a.dialog, event.Key
	in := d.Input
	switch {
	case key == "esc":
		a.dialog = nil
	case key == "enter" && strings.TrimSpace(in.Text) != "":
		a.dialog = nil
		d.answer(strings.TrimSpace(in.Text))
	case utf8.RuneCountInString(key) == 1 && in.Proposed:
		*in = view.Input{Text: key}
	case utf8.RuneCountInString(key) == 1:
		in.Text += key
	case key == "backspace":
		_, size := utf8.DecodeLastRuneInString(in.Text)
		*in = view.Input{Text: in.Text[:len(in.Text)-size]}
	case key == "ctrl-u":
		*in = view.Input{}
	case len(d.Items) > 0 && (listMoves[key] != 0 || key == "click" && d.Click(event.X, event.Y)):
		d.Move(listMoves[key])
		*in = view.Input{Text: d.Items[d.Chosen].Label, Proposed: true}
	default:
		in.Proposed = false
	}
}
