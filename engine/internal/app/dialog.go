package app

import (
	"errors"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// dialog is a box that takes the keys while it is open.
type dialog struct {
	view.Dialog
	choices   []*command
	answer    func(typed string) // takes its Input
	question  string             // in line mode, where it then waits for one of the choices' keys
	stays     bool               // Esc does not close it, since there is nothing behind it
	deafUntil time.Time          // so that keys meant for a real-time game do not answer it
	failure   bool               // it shows an error, which a reload may mend
}

// closing is the choice that does nothing else.
func closing(label string) *command {
	return &command{label: label, keys: []string{"esc"}, do: func(*App) {}}
}

func (a *App) open(title, text string, choices ...*command) {
	a.dialog = &dialog{Dialog: view.Dialog{Title: title, Text: text}, choices: choices}
	for _, c := range choices {
		a.dialog.Items = append(a.dialog.Items, view.Hint{Key: c.keyCaps(), Label: c.label})
	}
}

// named returns those of the commands that can be used now.
func (a *App) named(names ...string) (found []*command) {
	for _, name := range names {
		if c := a.commandFor(name); c != nil {
			found = append(found, c)
		}
	}
	return found
}

func (d *dialog) hints() []view.Hint {
	hints := []view.Hint{{Key: "↑↓", Label: "Scroll"}}
	if d.answer != nil && len(d.Items) == 0 {
		hints = []view.Hint{{Key: "Enter", Label: "OK"}}
	} else if len(d.Items) > 0 {
		hints = []view.Hint{{Key: "↑↓", Label: "Choose"}, {Key: "Enter", Label: "OK"}}
	}
	if !d.stays {
		hints = append(hints, view.Hint{Key: "Esc", Label: "Close"})
	}
	return hints
}

// listMoves are the keys that move through a list or a text.
var listMoves = map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "tab": 1, "shift-tab": -1, "wheel-up": -1, "wheel-down": 1, "pgup": -10, "pgdn": 10, "home": -1 << 20, "end": 1 << 20}

func (a *App) pressInDialog(event screen.Event) {
	d, key := a.dialog, event.Key
	if d.answer != nil {
		a.pressInPrompt(event)
		return
	}
	chosen := slices.IndexFunc(d.choices, func(c *command) bool { return slices.Contains(c.keys, key) })
	if key == "enter" && len(d.choices) > 0 || key == "click" && d.Click(event.X, event.Y) {
		chosen = d.Chosen
	}
	switch by := listMoves[key]; {
	case time.Now().Before(d.deafUntil):
	case chosen >= 0:
		a.dialog = nil
		d.choices[chosen].do(a)
	case by != 0 && (len(d.choices) == 0 || d.Text != "" && max(by, -by) > 1):
		d.Scroll += by
	case by != 0:
		d.Move(by)
	case d.stays && len(d.choices) == 0:
		a.fail(a.failure)
	case !d.stays && (key == "esc" || len(d.choices) == 0 && key != "drag"):
		a.dialog = nil
	}
}

func (a *App) showMenu() {
	choices := slices.DeleteFunc(a.available(), func(c *command) bool { return c.label == "" })
	a.open("Menu", "", append([]*command{closing("Go on")}, choices...)...)
}

func (a *App) showMessages() {
	a.open("Messages", view.MessageLog(a.game.run.World))
	a.dialog.Scroll = listMoves["end"]
}

// fail pauses the game at an error. It never ends the program.
func (a *App) fail(err error) {
	if errors.Is(err, session.ErrStopped) && loaded(a) {
		a.stopped()
		return
	}
	a.failure, a.words = err, nil
	a.game.pause()
	choices := []*command{commandNamed("restart"), commandNamed("maps"), commandNamed("quit")}
	if a.lesson != nil {
		choices[1] = commandNamed("lesson")
	}
	if !a.game.replay {
		choices = append([]*command{{label: "Edit the file", keys: []string{"E"}, do: (*App).edit}}, choices...)
	}
	if a.game.run != nil {
		choices = append([]*command{closing("Look at the map, as it was before")}, choices...)
	}
	if a.complain("Error", err, choices...); a.dialog != nil {
		a.dialog.failure = true
	}
}

// forgive forgets an error once the game has got past it. Line mode keeps it, for the exit code.
func (a *App) forgive() {
	if !a.plain() {
		a.failure = nil
	}
}

// complain shows an error.
func (a *App) complain(title string, err error, choices ...*command) {
	if a.plain() {
		a.options.Report(err)
		return
	}
	var reports []string
	for _, e := range fault.All(err) {
		reports = append(reports, e.Error())
	}
	a.open(title, strings.Join(reports, "\n\n"), choices...)
	a.dialog.stays = inGame(a) && !loaded(a)
}

func commandNamed(name string) *command {
	return commands[slices.IndexFunc(commands, func(c *command) bool { return c.name == name })]
}
