package app

import (
	"slices"
	"strings"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// menu is a title of a menu bar, with its commands.
type menu struct {
	title    string
	commands commandTable
}

func menuTitles(menus []menu) (titles []string) {
	for _, m := range menus {
		titles = append(titles, m.title)
	}
	return titles
}

// menuBar is the popup of one menu that has been pulled down.
type menuBar struct {
	view.List
	app     *App
	menus   []menu
	open    int
	choices commandTable // one for each item of the list
}

func openMenuBar(a *App, menus []menu, open int) {
	b := &menuBar{app: a, menus: menus}
	b.pullDown(open)
	a.stack.push(b)
}

func (b *menuBar) pullDown(open int) {
	b.open, b.List = open, view.List{}
	b.choices = b.menus[open].commands.available()
	for _, c := range b.choices {
		item := view.Hint{Label: c.label}
		if len(c.keys) > 0 {
			item.Key = keyCap(c.keys[0])
		}
		b.Items = append(b.Items, item)
	}
}

func (b *menuBar) commands() commandTable {
	turn := func(by int) func() { return func() { b.pullDown(view.Moved(b.open, by, len(b.menus))) } }
	return commandTable{
		{barKey: "Arrows", bar: "Choose", when: always},
		{keys: keys("left"), when: always, do: turn(-1)},
		{keys: keys("right"), when: always, do: turn(1)},
		{keys: keys("enter"), bar: "OK", when: len(b.choices) > 0, do: b.choose},
		{keys: keys("esc", "f10", "f12"), bar: "Close", when: always, do: b.app.stack.closePopup},
	}
}

// press takes a letter for the first item that starts with it, and an item's own key for that item.
func (b *menuBar) press(event screen.Event) bool {
	key := event.Key
	title := view.MenuAt(menuTitles(b.menus), event.X, event.Y)
	item := slices.IndexFunc(b.choices, func(c command) bool {
		return strings.EqualFold(c.label[:1], key) || slices.Contains(c.keys, key)
	})
	switch {
	case b.commands().run(key):
	case item >= 0:
		b.Chosen = item
		b.choose()
	case key == "click" && b.Click(event.X, event.Y):
		b.choose()
	case key == "click" && title >= 0 && title != b.open:
		b.pullDown(title)
	case key == "click":
		b.app.stack.closePopup()
	default:
		b.Move(listMoves[key])
	}
	return true
}

func (b *menuBar) choose() {
	b.app.stack.closePopup()
	b.choices[b.Chosen].do()
}

func (b *menuBar) keyBar() []view.Hint { return b.commands().keyBar() }

func (b *menuBar) drawOver(f *screen.Frame) { view.DrawMenu(f, menuTitles(b.menus), b.open, &b.List) }
