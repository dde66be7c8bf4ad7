package mapfile

import (
	"fmt"
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

func buildText(t *testing.T, text string, settings ...string) (*Map, *engine.World, error) {
	project, err := content.Open(files.Disk{}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	level, err := Read(project, content.File{Name: "m.map", Text: text}, settings)
	if err != nil {
		return nil, nil, err
	}
	w, err := level.Build(1)
	return level, w, err
}

func mustBuild(t *testing.T, text string, settings ...string) *engine.World {
	t.Helper()
	_, w, err := buildText(t, text, settings...)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// census lists the size, and everything on a map in id order.
func census(w *engine.World) string {
	out := fmt.Sprintf("%dx%d", w.Width(), w.Height())
	for id := 1; w.Monster(id) != nil || w.Item(id) != nil; id++ {
		if m := w.Monster(id); m != nil {
			out += fmt.Sprint(" ", m.Race().Name, m.Pos())
		} else {
			out += fmt.Sprint(" ", w.Item(id).Kind().Name, w.Item(id).Pos())
		}
	}
	return out
}

func TestFormats(t *testing.T) {
	for _, c := range []struct{ text, game, want string }{
		{"\n\n#@ C  \n#\nRc\n\n", "classic", "4x3 player(2,1) carrot(4,1) rabbit(1,3) cake(2,3)"},
		{"5 3\n#@.R\n\n C\n", "rogue", "5x3 player(2,1) dust(3,1) rabbit(4,1) carrot(2,3)"},
		{"3 2\n\n@\n\n\n", "rogue", "3x2 player(1,2)"},
		{"3 2\n\n@\n###\n", "rogue", "3x2 player(1,1)"},
		{"+++\ngame = 'classic'\n+++\n2 1\n.@", "classic", "2x1 dust(1,1) player(2,1)"},
		{"type octile\nheight 2\nwidth 3\nmap\n@GS\nOTW\n", "classic", "3x2"},
	} {
		level, w, err := buildText(t, c.text)
		if err != nil || census(w) != c.want || level.game.Name != c.game {
			t.Fatalf("%q: %v; got %s", c.text, err, census(w))
		}
	}
}

func TestFaultsOfMaps(t *testing.T) {
	for text, want := range map[string]string{
		"3 3\n###\n":                         "m.map:1: the header says that there are 3 rows, and there are 1",
		"3 1\n###\n###\n":                    "m.map:3: the header says that there are 1 rows, and this is one more",
		"3 1\n####\n":                        "m.map:2: this row has 4 cells, and the header says 3",
		"99999 99999999999999999999999\n":    "m.map:1: the map is larger than the limit",
		"0 3\n":                              "m.map:1: the map is empty",
		"type octile\nheight 2\nmap\n..\n..": "m.map:3: the header of this Moving AI map is incomplete",
		"title = \"x\"\n@.":                  "m.map:1: this looks like a setting",
		"My first level\n@.":                 "m.map:1: this looks like a title",
		"@\t.":                               "m.map:1: there is a tab in column 2",
		"+++\ngenerate = 'cave'\n+++":        "m.map:2: 'generate' must be one of \"caves\", \"rooms\", \"maze\"",
		"+++\ngenerate = 'maze'\n+++\n@":     "m.map:2: a generated map has no grid of its own",
		"+++\nwidth = 9\n+++\n@":             "m.map:2: 'width' and 'height' are for generated maps",
		"+++\n[legend]\nbat = 'x'\n+++\n@": "m.map:3: \"bat\" is not one character. " +
			"The symbol comes first: \"x\" = \"bat\"",
		"+++\n[param]\ngame = 'x'\n+++\n@": "m.map:3: 'game' stands below [param]",
		"+++\nrace.bat.health = 3\n+++\n@": "m.map:2: unknown key 'health'. Did you mean 'hp'?",
		"+++\n[spawn]\ncarrot = 2\n+++\n@C.#": "m.map:3: there is no room to spawn 2 of 'carrot': " +
			"the number of free cells is 1",
		"+++\n[spawn]\nwall = 2\n+++\n@": "m.map:3: 'wall' is in races/terrain/, and here it takes a race or item",
	} {
		if _, _, err := buildText(t, text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestAGeneratedMapHasAPlayerUnlessItSaysNot(t *testing.T) {
	const text = "+++\ngenerate = 'caves'\nwidth = 30\n[spawn]\nbat = 1\n+++"
	if got := census(mustBuild(t, text)); !strings.HasPrefix(got, "30x20 player(") || !strings.Contains(got, " bat(") {
		t.Error(got)
	}
	if w := mustBuild(t, text, "spawn.player=0"); w.Player() != nil {
		t.Error(census(w))
	}
}

func TestMonstersThatAreNotSolidShareCellsOnceNoneIsEmpty(t *testing.T) {
	const text = "+++\nrace.moth.solid = false\n+++\n#@...\n....."
	const open = 8
	filled := mustBuild(t, text, "spawn.moth=8")
	crowded := mustBuild(t, text, "spawn.moth=50", "spawn.bat=8")
	cells := map[engine.Point]bool{}
	for m := range filled.Monsters() {
		cells[m.Pos()] = true
		if got := crowded.Monster(m.ID()).Pos(); got != m.Pos() {
			t.Errorf("%v is at %v on the crowded map, and at %v on the other", m, got, m.Pos())
		}
	}
	if len(cells) != open || crowded.MonsterCount() != 58 {
		t.Errorf("8 moths have %d cells, and the crowded map has %d monsters", len(cells), crowded.MonsterCount())
	}
	if got := census(mustBuild(t, text, "spawn.moth=9", "spawn.carrot=8")); strings.Count(got, "carrot") != open {
		t.Error(got)
	}
	for _, settings := range [][]string{{"spawn.moth=9", "spawn.bat=9"}, {"spawn.bat=8", "spawn.moth=1"}} {
		if _, _, err := buildText(t, text, settings...); err == nil || !strings.Contains(err.Error(), "no room") {
			t.Errorf("%v: got %v", settings, err)
		}
	}
}
