package app

import (
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
)

func TestAProjectGrowsFromAnEmptyFolderOrFromACheckpoint(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		const talks = "function start() print('to the author') message('to all') end"
		o := Options{Learn: &Learning{Course: "zoo"}, History: session.DefaultHistory}
		o.Disk = files.InMemory(map[string]string{
			"zoo/manifest.toml":   "project = 'park'\nending = 'All done.'\n[[chapter]]\nfolder = '1-pen'",
			"zoo/1-pen/README.md": "# A pen\n\n" + strings.Repeat("Words.\n\n", 30) + "## Your task\n\nMake a map.",
			"zoo/1-pen/checks.lua": `test {name = "a map", map = "@", finally = function()
				return must(#own_files("map") > 0, "There is none yet.") end}`,
			"zoo/1-pen/solution/maps/pen.map":           "+++\ngame = 'talk'\n+++\n@.#",
			"zoo/1-pen/solution/scripts/games/talk.lua": talks,
		})
		u := startUser(t, o).sees("A pen", "Not yet").lacks("Make a map.").lacks("p=Play")
		u.press("t").sees("Make a map.")
		u.press("e").sees("New...").press("ctrl-n", "down", "down", "down", "enter").enter("cage").sees("cage.map")
		u.press("f5").sees("Passed", "All done.", "p=Play")
		u.press("e").sees("cage.map", "Line ").press("ctrl-q")

		must(t, o.Disk.Remove("tutorial/zoo/park/maps/cage.map"))
		must(t, o.Disk.MkdirAll("tutorial/zoo/park/races", 0o777))
		u.write("tutorial/zoo/park/races/own.toml", "char = 'o'")
		u.sees("There is none yet.").press("s", "c", "y").sees("park.backup-1").press("esc")
		u.sees("Passed", "@.#", "print: to the author", "to all")
		backup := u.read("tutorial/zoo/park.backup-1/races/own.toml")
		if backup == "" || o.Disk.Exists("tutorial/zoo/park/races/own.toml") {
			t.Error("the reader's race has not moved to the backup")
		}
		u.quit()
	})
}
