package app

import (
	"testing"
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

func inBrowser() Options {
	o := Options{Autosaves: "autosaves", Continues: true, OwnDisk: true, History: session.DefaultHistory}
	o.File = "hall"
	o.Disk = files.InMemory(map[string]string{
		"maps/hall.map":           "+++\ngame = 'short'\n+++\n@....",
		"scripts/games/short.lua": "function tick() if turn == 3 then win() end end",
	})
	return o
}

func TestAGameThatHasBeenKeptIsOfferedUntilItEnds(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := inBrowser()
		u := startUser(t, o).press("right", screen.Keep)
		startUser(t, o).sees("Continue").press("c").sees(".@...")
		u.press("right", "right").sees("The game ended").press(screen.Keep)
		startUser(t, o).sees("@....").lacks("Continue")
	})
}

func TestOnItsOwnDiskItLooksForEditsOnlyAfterAnEvent(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		u := startUser(t, inBrowser()).press("right")
		time.Sleep(time.Second)
		u.write("maps/hall.map", "@.")
		time.Sleep(time.Minute)
		u.lacks("The map has changed").press(screen.Resized).sees("The map has changed")
	})
}
