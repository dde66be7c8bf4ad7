package app

import (
	"fmt"
	"strings"
)

const movingHelp = `Move   Arrows, or   y k u   7 8 9   Home      PgUp
                    h . l   4 5 6
                    b j n   1 2 3   End       PgDn
Wait   Space, . or 5
Pan    Shift-arrows or H J K L; without a player, the arrows
Mouse  Click a monster to ask it why
`

const lobbyHelp = `Choose a map with the arrows; the picture is that map playing itself.
To make your own: monsterm new mygame
`

const lessonHelp = `Edit the file that the second line names, in any editor. Each time you
save, the checks run and your work moves. The arrows and PgDn scroll.
`

const lineHelp = `Type keys, with spaces between them, and then Enter:
  up down left right upleft upright downleft downright wait
or any one character, or one of the words below.
`

func (a *App) showHelp() {
	var help strings.Builder
	switch {
	case a.plain():
		help.WriteString(lineHelp)
	case inLesson(a):
		help.WriteString(lessonHelp)
	case a.lobby != nil:
		help.WriteString(lobbyHelp)
	default:
		help.WriteString(movingHelp)
	}
	for _, key := range a.gameKeys() {
		fmt.Fprintf(&help, "%-6s %s\n", key.Key, key.Label)
	}
	for _, c := range a.available() {
		keys, label := c.keyCaps(), c.label
		if a.plain() {
			keys = "  " + c.name + " " + arguments[c.name]
		}
		if c.name == "menu" {
			label = "The menu, for when a game takes the letters"
		}
		if label != "" {
			fmt.Fprintf(&help, "\n%-15s  %s", keys, label)
		}
	}
	a.open("Help", help.String())
}
