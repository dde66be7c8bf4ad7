package save_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

func TestAnAssignedCharInThePictureNeverTurnsIntoTerrain(t *testing.T) {
	const game = `function start()
		local bats = monsters()
		bats[1].char, bats[2].char, bats[3].char = "#", "=", " "
	end`
	disk := files.InMemory(map[string]string{"maps/hall.map": "#b.b..b", "scripts/games/hide.lua": game})
	run := open(t, session.Options{Disk: disk, File: "hall", Game: "hide"}, session.RunOptions{})
	must(t, run.Save("a.sav"))
	contents, err := fs.ReadFile(disk.Sub("."), "a.sav")
	must(t, err)
	saved := regexp.MustCompile(`(?m)^end \w+$`).ReplaceAllString(string(contents), "end unchecked")
	for _, c := range []struct {
		edits []string // in pairs of the old text and the new
		want  string
	}{
		{[]string{"##.=..b", "##.=..b"}, "##.=.."},
		{[]string{`race="bat" x=2`, `race="bat" x=3`}, "#.#=.."},
		{[]string{`race="bat" x=4`, `race="bat" x=5`, "##.=..b", "##..=.b"}, "##..=."},
		{[]string{`"char":"="`, `"char":"%"`, `{"char":"#"}`, `{"char":"&"}`}, "#&.%.."},
		{[]string{"##.=..b", "##.=.#b"}, "##.=.#"},
	} {
		if !strings.Contains(saved, c.edits[0]) {
			t.Fatalf("%q is not in\n%s", c.edits[0], saved)
		}
		must(t, disk.Replace("b.sav", []byte(strings.NewReplacer(c.edits...).Replace(saved))))
		w := open(t, session.Options{Disk: disk, File: "b.sav"}, session.RunOptions{}).World
		if got, _, _ := strings.Cut(view.Scene{World: w}.Whole(true).String(), "\n"); got != c.want {
			t.Errorf("after %q the map is %q, and not %q", c.edits, got, c.want)
		}
	}
}
