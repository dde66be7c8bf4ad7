package mapfile

import (
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/state"
)

func TestBoxDrawingWallsPlayAsPlainOnes(t *testing.T) {
	boxed, plain := mustBuild(t, "┌──╗\n│@\u00a0║\n█══╝"), mustBuild(t, "####\n#@.#\n####")
	if boxed.Hash() != plain.Hash() {
		t.Error("the hashes differ")
	}
}

func TestBoxDrawingWallsFollowAReloadedWall(t *testing.T) {
	level, w, err := buildText(t, "┌@")
	if err != nil {
		t.Fatal(err)
	}
	edited := content.FromFiles(map[string]string{"races/terrain/wall.toml": "char = 'X'\nhp = 7"})
	reloaded, err := Reopen(edited, level.Rulebook(), ReopenOptions{})
	if err != nil {
		t.Fatal(err)
	}
	w, err = engine.Restore(w.Inside(state.Access).State(), reloaded.Kinds.Engine(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if wall := w.TerrainAt(engine.Point{X: 1, Y: 1}); wall.Name != "wall" || wall.Char != '┌' || wall.HP != 7 {
		t.Errorf("got %+v", wall)
	}
}

// readSaved reads a map, with one race beside it, from the bytes of their files.
func readSaved(grid, race string) error {
	project := content.FromFiles(map[string]string{"maps/m.map": grid, "races/imp.toml": race})
	file, err := project.Read(content.Maps, "m")
	if err == nil {
		_, err = Read(project, file, nil)
	}
	return err
}

func TestAFileThatIsNotUTF8IsToldSoOnce(t *testing.T) {
	for name, c := range map[string]struct{ grid, race, want string }{
		"walls in CP437": {
			grid: "\xc9\xcd\xbb\n\xba@\xba\n\xc8\xcd\xbc",
			want: "maps/m.map:1: the file is not UTF-8",
		},
		"a char that fits no cell": {
			grid: "@ü", race: "char = '\x81\x81'\ncolor = '\x82'",
			want: "races/imp.toml:1: the file is not UTF-8",
		},
		"a char that is misread": {
			grid: "@Ω", race: "char = '\xea'",
			want: "races/imp.toml is not UTF-8, so its char was read as 'ê'",
		},
		"a fault of another sort": {
			grid: "@i", race: "# caf\xe9\nchar = 'i'\nsped = 1",
			want: "races/imp.toml:3: unknown key 'sped'. Did you mean 'speed'?",
		},
	} {
		err := readSaved(c.grid, c.race)
		if err == nil || !strings.Contains(err.Error(), c.want) || strings.Count(err.Error(), "iconv") != 1 {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if faults := fault.All(readSaved("\xc9\xcd\xbb\n\xba@\xba", "")); len(faults) != 1 {
		t.Errorf("got %v", faults)
	}
}

func TestWindows1252Opens(t *testing.T) {
	if err := readSaved("@\xe9\xa0.", "char = '\xe9'"); err != nil {
		t.Error(err)
	}
}
