package app

import (
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// dialog is a popup with a text, choices, or both. It takes every key while it is open.
type dialog struct {
	view.Dialog
	app     *App
	choices commandTable

	// instead is set if there is nothing behind the dialog to go back to. Then Esc does not close it, and if it has
	// no choices, any key calls this.
	instead func()
	// ignoreKeysUntil keeps the keys that were meant for a real-time game from answering the dialog.
	ignoreKeysUntil time.Time
}

// choice is a command that only a dialog offers.
func choice(label string, do func(), keys ...string) command {
	return command{keys: keys, label: label, when: always, do: do}
}

// closeChoice is the choice that does nothing but close the dialog.
func closeChoice(label string) command { return choice(label, func() {}, "esc") }

func newDialog(a *App, title, text string, choices ...command) *dialog {
	d := &dialog{Dialog: view.Dialog{Title: title, Text: text}, app: a, choices: choices}
	for _, c := range choices {
		d.Items = append(d.Items, view.Hint{Key: c.keyCaps(), Label: c.label})
	}
	return d
}

func openDialog(a *App, title, text string, choices ...command) *dialog {
	d := newDialog(a, title, text, choices...)
	a.stack.push(d)
	return d
}

func errorDialog(a *App, title string, err error, choices ...command) *dialog {
	var reports []string
	for _, e := range fault.All(err) {
		reports = append(reports, e.Error())
	}
	return newDialog(a, title, strings.Join(reports, "\n\n"), choices...)
}

func (d *dialog) commands() commandTable {
	hasChoices := len(d.choices) > 0
	table := commandTable{
		{barKey: "↑↓", bar: "Scroll", when: !hasChoices},
		{barKey: "↑↓", bar: "Choose", when: hasChoices},
		{keys: keys("enter"), bar: "OK", when: hasChoices, do: func() { d.choose(d.Chosen) }},
	}
	for i, c := range d.choices {
		table = append(table, command{keys: c.keys, when: always, do: func() { d.choose(i) }})
	}
	return append(table, command{keys: keys("esc"), bar: "Close", when: d.instead == nil, do: d.app.stack.closePopup})
}

func (d *dialog) press(event screen.Event) bool {
	clicked := event.Key == "click" && d.Click(event.X, event.Y)
	switch {
	case time.Now().Before(d.ignoreKeysUntil):
	case clicked:
		d.choose(d.Chosen)
	case d.commands().run(event.Key):
	case listMoves[event.Key] != 0:
		d.move(listMoves[event.Key])
	case len(d.choices) > 0: // It waits for one of them.
		d.moveToInitial(event.Key)
	case d.instead != nil:
		d.instead()
	case event.Key != "drag":
		d.app.stack.closePopup()
	}
	return true
}

func (d *dialog) choose(i int) {
	d.app.stack.closePopup()
	d.choices[i].do()
}

// moveToInitial goes to the next choice that starts with a letter, if the choices have no keys of their own.
func (d *dialog) moveToInitial(key string) {
	if len(key) != 1 || slices.ContainsFunc(d.choices, func(c command) bool { return c.keys != nil }) {
		return
	}
	for i := range d.choices {
		next := (d.Chosen + 1 + i) % len(d.choices)
		if strings.HasPrefix(strings.ToLower(d.choices[next].label), strings.ToLower(key)) {
			d.Move(next - d.Chosen)
			return
		}
	}
}

// move goes through the choices or scrolls the text. If there are both, only the long moves scroll.
func (d *dialog) move(by int) {
	long := by < -1 || by > 1
	if len(d.choices) == 0 || d.Text != "" && long {
		d.Scroll += by
	} else {
		d.Move(by)
	}
}

func (d *dialog) keyBar() []view.Hint { return d.commands().keyBar() }

func (d *dialog) drawOver(f *screen.Frame) { d.Draw(f) }

func (d *dialog) text() string { return d.Text }
