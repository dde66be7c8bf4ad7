package scenario

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/store/save"
)

// Capture is the two files of a test that was made from a moment of play.
type Capture struct{ Test, Save string }

// CaptureIn returns the paths of such a test's files in a project. stem is their name without its ending.
func CaptureIn(project, stem string) Capture {
	base := filepath.Join(project, "tests", stem)
	return Capture{base + "_test.lua", base + save.DefaultExtension}
}

// mostKeptCells keeps a test's map within the size of a script.
const mostKeptCells = 40_000

// Write makes a test of the last few steps of a run: where they start, their keys, and how they end.
// chosen is the id of a monster whose place and hit points the test checks too, or 0.
func (c Capture) Write(run *session.Run, name string, chosen int) error {
	start, keys, end, err := run.LeadUp()
	if err != nil {
		return err
	}
	lines := []string{
		"-- A moment of play. It starts from the save beside this file, with the scripts and races as they are now.",
		"-- Put ? in the cells that do not matter, and change what should go otherwise.",
		"test {",
		"  name = " + luaString(name) + ",",
		"  map = " + luaString(filepath.Base(c.Save)) + ",",
		"  keys = " + luaString(keys.String()) + ",",
	}
	lines = slices.Concat(lines, expectLines(end), finallyLines(end.World, chosen), []string{"}", ""})
	if err := run.Disk.MkdirAll(filepath.Dir(c.Test), 0o777); err != nil {
		return fault.Unwritable(filepath.Dir(c.Test), err)
	}
	if err := start.SaveInProject(c.Save); err != nil {
		return err
	}
	return run.Disk.Replace(c.Test, []byte(strings.Join(lines, "\n")))
}

// expectLines are the test's expected map, or nil if the map is too large.
func expectLines(end *session.Run) []string {
	if end.World.Width()*end.World.Height() > mostKeptCells {
		return nil
	}
	picture := luaLongString(strings.Join(mapRows(end), "\n"))
	return strings.Split("  expect = "+strings.ReplaceAll(picture, "\n", "\n  ")+",", "\n")
}

// luaLongString writes some lines in long brackets, indented.
func luaLongString(lines string) string {
	equals := "" // enough of them that nothing in the lines closes the string
	for strings.Contains(lines, "]"+equals+"]") {
		equals += "="
	}
	return "[" + equals + "[\n" + indent(lines) + "]" + equals + "]"
}

func finallyLines(w *engine.World, chosen int) []string {
	lines := []string{
		"  finally = {",
		fmt.Sprintf("    function() return game.status == %q and game.score == %v end,", w.Status(), w.Score()),
	}
	if m := w.Monster(chosen); m != nil {
		lines = append(lines,
			"    function() -- "+m.String(),
			fmt.Sprintf("      local it = monster_at(%d, %d)", m.Pos().X, m.Pos().Y),
			fmt.Sprintf("      return it and it.race == %s and it.hp == %d", luaString(m.Race().Name), m.HP()),
			"    end,")
	}
	return append(lines, "  },")
}

var luaEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

func luaString(s string) string { return `"` + luaEscapes.Replace(s) + `"` }
