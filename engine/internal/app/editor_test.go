package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/ui/screen"
)

const wolfFile = "scripts/wolf.lua"

// editOptions open a file of the den in the editor.
func editOptions(path string) Options {
	o := denOptions()
	o.Edit, o.Drafts = filepath.FromSlash(path), "drafts"
	return o
}

func (u *user) hasWritten(path, want string) *user {
	u.t.Helper()
	if got := u.read(path); got != want {
		u.t.Fatalf("%s has %q, and not %q", path, got, want)
	}
	return u
}

func (u *user) leave() Ending {
	u.t.Helper()
	return u.press("ctrl-q").ended()
}

func TestAnErrorLeadsToItsLineAndBackToTheSameGame(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := denOptions()
		o.File = "den"
		u := startUser(t, o).press(" ", " ", "i", "E").sees(" File  Edit ", "Line 2, column 3")
		u.enter("if turn > 3 then").enter("me.mem.n = me.mem.n + 1").enter("end").sees("\n│  3     me.mem.n = ")
		u.press("f5").sees("Turn 2 ", "Reloaded wolf.lua", "toward(player)")
		u.press(" ", " ").sees("3►    me.mem.n", "Line 3, column 5", "wolf #2 at (7,2), turn 4")
		u.press("ctrl-x", "f5", " ").sees("Turn 4 ")

		u.press("E").types("retrun ").press("f5").sees("►", "1 fault").lacks("Turn 4")
		u.press("ctrl-q").sees("the old code still runs", "Turn 4 ").quit()
	})
}

func TestFaultsAreMarkedWithoutSaving(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		u := startUser(t, editOptions(wolfFile)).press("down").enter("say(playr)").sees("2►", "Line 2: 'playr' is not")
		u.press("f8").sees("Did you mean 'player'?").hasWritten(wolfFile, fmt.Sprintf(wolfMind, "toward"))
		u.press("ctrl-x")
		time.Sleep(time.Second)
		u.lacks("fault").press("ctrl-q", "d").ended()
	})
}

func TestCompletionAndHelp(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		u := startUser(t, editOptions(wolfFile)).sees("wolf.lua")
		u.press("end", "enter").types("local n = #mon").sees(" monster_at ", " monsters ", "<Tab=Complete>")
		u.press("down", "enter").types(`("wo`).sees("The race races/wolf.toml").press("tab").types(`")`)
		u.sees(`local n = #monsters("wolf")`).types(" + me.ma").press("tab").sees("+ me.max_hp")
		u.press("f1").sees("The manual: reference", "►max_hp").press("esc")
		u.types(" + tur").press("enter").sees("+ tur ").types("step(").sees("step(dx, dy)").press("f1").sees("►step")
		u.press("/").enter("bracketed nonsense").sees("No page has").press("left", "c", "enter").sees("<←=Back>")
		u.press("esc", "ctrl-q", "d").ended()
	})
}

func TestFindReplaceAndTheClipboard(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := editOptions("notes.txt")
		u := startUser(t, o).sees("(not saved yet)")
		u.send(screen.Event{Key: screen.Paste, Text: "a wolf\r  Wolf wolf\rwolf"}).press("ctrl-f").enter("wolf")
		u.sees("Match 1 of 4").press("shift-f3").sees("Match 4 of 4", "Line 3, column 5")
		u.press("ctrl-r", "enter").enter("wolf cub").press("y", "n").sees("All 2 that")
		u.press("a").sees("Replaced 3 times")
		u.press("ctrl-s").hasWritten("notes.txt", "a wolf cub\n  Wolf wolf cub\nwolf cub")
		u.press("ctrl-z", "ctrl-g").enter("2").press("ctrl-shift-right", "ctrl-c", "ctrl-home", "ctrl-v", "ctrl-s")
		u.hasWritten("notes.txt", "Wolfa wolf cub\n  Wolf wolf\nwolf")

		click := screen.Event{Key: "click", X: 13, Y: 3}
		u.send(click).send(click).types("x")
		u.send(screen.Event{Key: "click", X: 6, Y: 4}).send(screen.Event{Key: "drag", X: 8, Y: 5}).press("delete")
		u.press("ctrl-s").hasWritten("notes.txt", "Wolfa x cub\nlf").leave()
		if u.copied != "Wolf" {
			t.Errorf("the system's clipboard has %q", u.copied)
		}
	})
}

func TestTypingInAMapOverwrites(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		u := startUser(t, editOptions("maps/den.map")).sees(" Symbols ", " w  wolf", "Overwrite", "x = 1, y = 1")
		u.types("###").press("backspace", "enter", "right", "ctrl-space").enter("tree").press("ctrl-v").types("Q")
		u.sees("unknown symbol 'Q'").press("backspace", "f5").sees("##........\n@♣♣..#", "Running").press("q")
		u.hasWritten("maps/den.map", "##........\n@♣♣..#...w\n..........").leave()
	})
}

func TestABuiltInFileOpensAsACopy(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := denOptions()
		u := startUser(t, o).press("E").sees("maps"+string(filepath.Separator)+"den.map", " Symbols ")
		u.press("ctrl-o").types("kobold.l").sees("built in").press("enter").sees("a copy of a built-in")
		u.sees("not saved yet")
		if o.Disk.Exists("scripts/kobold.lua") {
			t.Error("looking at it has made a file")
		}
		u.press("f5").sees("<q=Editor>").press("q", "ctrl-n", "down", "down", "down", "enter").enter("My Cave")
		u.sees("my_cave.map").press("ctrl-q").sees(" Maps ", "my_cave").quit()
		if !strings.Contains(u.read("scripts/kobold.lua"), "function think") {
			t.Error("running it has not saved the copy")
		}
	})
}

func TestAMindWithoutAMapIsOfferedOne(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		u := startUser(t, editOptions("scripts/imp.lua")).enter("function think(me)").enter("return step(-1, 0)")
		u.press("f5").sees("has no 'end'").press("ctrl-end").types("end").press("f5")
		u.sees("No map is known to use imp.lua").press("enter").sees("#i....", "Running").press("q").leave()
	})
}

func TestATestFileIsRun(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		u := startUser(t, editOptions(wolfFile)).press("ctrl-n", "up", "up", "enter").enter("walk").press("f5")
		u.sees("All pass: 1 of 1").press("ctrl-f").enter("right").types("down").press("f5")
		u.sees(" Tests ").press("esc").sees("3►test {", "not as expected").leave()
	})
}

func TestChangesAreNeverDroppedUnasked(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		u := startUser(t, editOptions(wolfFile)).sees("wolf.lua")
		u.write(wolfFile, "-- theirs\n")
		u.sees("this is the new text", "-- theirs").types("-- mine ")
		u.write(wolfFile, "-- theirs again\n")
		u.sees("you can choose").press("ctrl-s").sees("Changed on disk").press("enter")
		u.hasWritten(wolfFile, "-- theirs again\n").press("ctrl-s", "t").sees("-- theirs again").press("ctrl-z")
		u.press("ctrl-c", "ctrl-q").sees("Save the changes?").press("esc").sees("-- mine -- theirs")
		u.press("ctrl-o").enter("wolf.toml").types("#").press("ctrl-q").sees("wolf.lua", "wolf.toml").press("s").ended()
		u.hasWritten(wolfFile, "-- mine -- theirs\n").hasWritten("races/wolf.toml", "#char = 'w'\nai = 'wolf'")
	})
}

func TestTextThatWasCutOffIsOfferedAgain(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := editOptions(wolfFile)
		first := startUser(t, o).enter("-- lost?")
		time.Sleep(time.Second)
		startUser(t, o).sees("function think").lacks("Unsaved text").leave() // The first is still at work.
		if end := first.types("-- no ").cutOff(); !slices.Equal(end.Drafts, []string{o.Edit}) {
			t.Errorf("the drafts are of %v", end.Drafts)
		}

		o.Edit = "."
		startUser(t, o).sees("Unsaved text").press("esc").leave()
		u := startUser(t, o).sees("Unsaved text").press("enter").sees("-- lost?", "-- no ").press("ctrl-s")
		u.hasWritten(wolfFile, "-- lost?\n-- no "+fmt.Sprintf(wolfMind, "toward")).leave()
		if left := o.Disk.List("drafts"); len(left) > 0 {
			t.Errorf("%v are left", left)
		}
	})
}

func TestAGameRunsBesideAndNeverTakesTheKeys(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := denOptions()
		o.File = "den"
		u := startUser(t, o)
		u.width.Store(140)
		u.press("E", "f6").sees("function think", "Turn 9 ", "@....#w...")
		u.press("ctrl-f").enter("toward").types("error").press("ctrl-s").sees("The game has stopped at", "2►")
		u.press("ctrl-w").types("path_to").press("ctrl-s").sees("Running", "@w...#....")
		u.press("ctrl-q").sees("<F5=Pause>").quit()
	})
}

func TestALessonIsEditedAndChecked(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := Options{Learn: &Learning{Chapter: "5"}}
		o.Disk = files.InMemory(nil)
		u := startUser(t, o).press("e").sees("hunter.lua", "<F6=Text>").press("f6").sees("Chapter 5 of").press("esc")
		u.press("ctrl-a").enter("function think(me)").enter("return step(sgn(player.x - me.x), sgn(player.y - me.why))")
		u.types("end").press("f5").sees("2►", "no field 'why'")
		u.width.Store(150)
		u.press("ctrl-f").enter("why").types("y").press("esc", "esc", "ctrl-s")
		u.sees("Passed: all", "function think", "F5 leaves the editor")
		u.press("f6").sees("The goal").press("alt-down", "alt-down").lacks("The goal")
		u.press("f5").sees("Tab goes back").lacks("Search")

		u.press("n", "e", "ctrl-o").sees("maps/lesson.map").lacks("hunter.lua").press("esc", "ctrl-q").quit()
	})
}

func TestAFileIsTakenOutOfTheProjectAndItsTextKept(t *testing.T) {
	withNoDisk(t, func(t *testing.T) {
		o := denOptions()
		o.File = "den"
		u := startUser(t, o).press("E", "ctrl-n", "r", "enter").enter("stray").sees("races/stray.toml")
		u.types("#").press("alt-f", "up", "up", "enter", "y").sees("kept in races/stray.toml~")
		if o.Disk.Exists("races/stray.toml") || !strings.HasPrefix(u.read("races/stray.toml~"), "#char") {
			t.Error("it has not moved with its change")
		}
		u.press("ctrl-o").lacks("stray").press("esc", "ctrl-q").quit()
	})
}

// typingScreen types and erases a name, and draws after each key.
type typingScreen struct {
	user
	b    *testing.B
	keys int
}

func (s *typingScreen) Show(*screen.Frame) {}

func (s *typingScreen) Read(time.Time) screen.Event {
	keys := []string{"enter", "s", "a", "y", "(", "backspace", "ctrl-w", "ctrl-z", "ctrl-z", "ctrl-z"}
	s.keys++
	return screen.Event{Key: keys[s.keys%len(keys)], End: !s.b.Loop()}
}

// BenchmarkEditorKey is one key in the middle of a script, and the frame that follows it.
func BenchmarkEditorKey(b *testing.B) {
	const piece = "local function f%d(me)\n  -- It waits.\n  return attack(nearest_foe()) or wait(\"no foe\")\nend\n\n"
	for _, kilobytes := range []int{2, 256} {
		b.Run(fmt.Sprint(kilobytes, "KB"), func(b *testing.B) {
			var script strings.Builder
			for i := 0; script.Len() < kilobytes<<10-len(piece); i++ {
				fmt.Fprintf(&script, piece, i)
			}
			o := Options{Edit: wolfFile, Drafts: "drafts"}
			o.Disk = files.InMemory(map[string]string{wolfFile: script.String()})
			a, err := New(o)
			if err != nil {
				b.Fatal(err)
			}
			f := a.editor.file()
			f.setReview(f.place.Review(script.String(), nil))
			f.reviewed = f.Revision()
			a.editor.goToLine(f.LineCount() / 2)
			a.Loop(&typingScreen{b: b})
		})
	}
}
