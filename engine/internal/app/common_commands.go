package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/internal/session"
)

// These commands are in the tables of several pages, each of which puts them where it likes.

func helpCommand(a *App) command {
	return command{
		name: "help", keys: keys("f1", "?"), label: "Help", bar: "Help", pinned: true,
		when: always, do: func() { openHelp(a, a.stack.page().helpIntro(), a.stack.commands(), command.keyCaps) },
	}
}

// openHelp lists the commands that can be used now. howToAsk says what to press or type for one.
func openHelp(a *App, intro string, table commandTable, howToAsk func(command) string) {
	var help strings.Builder
	help.WriteString(intro)
	for _, c := range table.available() {
		if label := cmp.Or(c.help, c.label); label != "" {
			fmt.Fprintf(&help, "\n%-15s  %s", cmp.Or(howToAsk(c), "In the menu"), label)
		}
	}
	openDialog(a, "Help", help.String())
}

func menuCommand(a *App) command {
	return command{
		name: "menu", keys: keys("esc", "f12"), help: "The menu, for when a game takes the letters",
		bar: "Menu", pinned: true,
		when: always, do: func() { openMenu(a) },
	}
}

func openMenu(a *App) {
	choices := slices.DeleteFunc(a.stack.commands().available(), func(c command) bool { return c.label == "" })
	openDialog(a, "Menu", "", slices.Insert(choices, 0, closeChoice("Go on"))...)
}

func loadCommand(a *App) command {
	return command{name: "load", keys: keys("f10", "O"), label: "Load", when: always, do: func() { askToLoad(a) }}
}

func askToLoad(a *App) {
	o := a.options
	saves := slices.Concat(savesIn(o.Disk, "."), savesIn(o.Disk, o.Autosaves))
	for i, path := range saves {
		saves[i] = shortPath(o.Disk, path)
	}
	p := openPrompt(a, "Load", "Load which file?", "", func(typed string) {
		chosen := saveOptions(a, savePath(o.Disk, typed))
		chosen.Dir = o.Dir
		loadGame(a, chosen)
	})
	p.suggest(saves, 0)
}

// saveOptions open a save, which finds its own project.
func saveOptions(a *App, path string) session.Options {
	o := a.options
	return session.Options{File: path, Disk: o.Disk, Limits: o.Limits, Embedded: o.Embedded, Print: o.Print}
}

func goBackCommand(a *App) command {
	_, inLesson := find[*lessonScreen](a.stack)
	return command{
		name: "go-back", keys: keys("B"), label: "Back to the game that you left",
		when: a.previous != nil && !inLesson, do: a.goBack,
	}
}

func quitCommand(a *App) command {
	return command{name: "quit", keys: keys("q", "ctrl-c"), label: "Quit", bar: "Quit", when: always, do: a.quit}
}
