package app

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/tutorials"
)

// withNoDisk runs a test in an empty folder, which is also the home and the temporary folder. It fails if a file is
// made there, even for a moment. Nothing is there to read, so a read of the real disk fails the test by itself.
func withNoDisk(t *testing.T, test func(*testing.T)) {
	dir := t.TempDir()
	t.Chdir(dir)
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData", "TMPDIR", "TMP", "TEMP"} {
		t.Setenv(name, dir)
	}
	longAgo := time.Date(2001, 1, 1, 0, 0, 0, 0, time.UTC)
	must(t, os.Chtimes(dir, longAgo, longAgo))

	synctest.Test(t, test)

	left, err := os.ReadDir(dir)
	must(t, err)
	info, err := os.Stat(dir)
	must(t, err)
	if len(left) > 0 || !info.ModTime().Equal(longAgo) {
		t.Errorf("the real disk was written to, and has %v", left)
	}
}

const wolfMind = "function think(me)\n  return attack(player) or %s(player)\nend\n"

// denOptions open the start screen of a project in which a wall stands between a wolf and the player.
func denOptions() Options {
	disk := files.InMemory(map[string]string{
		"maps/den.map":     "..........\n@....#...w\n..........",
		"races/wolf.toml":  "char = 'w'\nai = 'wolf'",
		"scripts/wolf.lua": fmt.Sprintf(wolfMind, "toward"),
	})
	return Options{Options: session.Options{Disk: disk}, History: session.DefaultHistory, Autosaves: "auto"}
}

func TestPlayingNeedsNoDisk(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := denOptions()
		o.Record = "den.rec"
		u := startUser(t, o).sees(" Maps ", "den").lacks("Continue")
		u.press("enter").sees("Turn 0 ", "@....#...w")
		u.press(" ", " ", " ", " ", " ").sees("Turn 5 ", "@....#w...")
		u.press("i").sees("toward(player)  no: blocked by wall")
		u.press("z", "z", "z").sees("Turn 2 ")

		u.write("scripts/wolf.lua", "function think(")
		u.sees("the old code still runs", "wolf.lua:1:")
		u.editor = func(place fault.Place) { u.write(place.File, fmt.Sprintf(wolfMind, "path_to")) }
		u.press("E").sees("Reloaded wolf.lua").lacks("old code")
		u.press("Y").sees("Turn 5 ", "path_to(player)  step (-1,0)")
		u.press("esc").sees("\n....w.....\n")

		u.press("T").enter("Round the wall").sees("Kept as " + filepath.Join("tests", "round_the_wall_test.lua"))
		if kept := u.read("tests/round_the_wall_test.lua"); !strings.Contains(kept, "Round the wall") {
			t.Errorf("the kept test is\n%s", kept)
		}
		u.press("S").enter("five").sees("Saved to five.sav")
		u.press("S", "enter").sees("Overwrite?").press("y").sees("Saved to five.sav")
		u.press(" ").sees("Turn 6 ")
		u.press("O").enter("five").sees("Turn 5 ")
		u.press("B").sees("Turn 6 ", "the game that you left").press(" ")
		if end := u.cutOff(); !strings.HasSuffix(end.Autosave, "-turn7.sav") {
			t.Errorf("the autosave is %q", end.Autosave)
		}

		o.Record = ""
		u = startUser(t, o).sees("Continue: den, turn 7")
		u.press("enter", " ").sees("Turn 8 ").quit()

		o.File, o.Replay = "den.rec", true
		u = startUser(t, o).sees("Replay: den", "The recording ends here", "Turn 7 ")
		u.press("left", "left").sees("Turn 5 ", "\n....w.....\n")
		u.press("p").sees("It is your game now").lacks("Replay").quit()
	})
}

func TestLearningNeedsNoDisk(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		const work = "tutorial/05-pursuit/scripts/hunter.lua"
		solution, err := fs.ReadFile(tutorials.Files, "05-pursuit/solution/scripts/hunter.lua")
		must(t, err)
		o := Options{Learn: &Learning{Chapter: "5"}, History: session.DefaultHistory}
		o.Disk = files.InMemory(nil)
		u := startUser(t, o).sees("Chapter 5 of", "Edit "+filepath.FromSlash(work), "Not yet")
		starter := u.read(work)
		u.press("tab").sees("the starter has been laid out")
		u.press("h").sees("Hint 1 of").press("esc", "h").sees("Hint 2 of").press("esc")

		u.write(work, string(solution))
		u.sees("Well done").lacks("Not yet")
		u.press("p", " ").sees("Turn 1 ", "<q=Lesson>").press("q").sees("Chapter 5 of", "Well done")
		u.press("c").sees("√ 5. ").press("esc")

		u.press("r", "y").sees("Started afresh", "05-pursuit.backup-1").press("esc").sees("Not yet")
		backup := u.read("tutorial/05-pursuit.backup-1/scripts/hunter.lua")
		if u.read(work) != starter || backup != string(solution) {
			t.Errorf("after a reset the work is\n%s\nand its backup is\n%s", u.read(work), backup)
		}
		u.press("n").sees("Chapter 6 of").quit()

		o.Learn = nil
		u = startUser(t, o).sees(" Maps ").press("down", "down").sees("Enter goes on with chapter 6").press("enter")
		u.sees("Chapter 6 of").quit()
	})
}
