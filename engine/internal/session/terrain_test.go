package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"monsterm/engine"
)

// hall has a door and then mud to the right of a player who opens doors.
const hall = `+++
[legend]
"+" = "door"
"%" = "mud"
[race.player]
opens_doors = true
+++
@+%.`

func secondCell(run *Run) string { return run.World.TerrainAt(engine.Point{X: 2, Y: 1}).Name }

func TestADoorOpensIntoWhatTheFilesAndTheSettingsSay(t *testing.T) {
	for setting, want := range map[string]string{
		"terrain.doorway.cost=100":      "doorway",
		"terrain.door.opens=Grass":      "grass",
		"race.player.opens_doors=false": "door",
		`terrain.door.opens=""`:         "door",
	} {
		dir := t.TempDir()
		write(t, dir, "maps/hall.map", hall)
		run := begin(t, Options{File: "hall", Dir: dir, Set: []string{setting}}, 1, undoAndRecord)
		press(t, run, "right")
		first, hash := secondCell(run), run.World.Hash()
		press(t, run, "undo")
		must(t, run.Reload())
		press(t, run, "right")
		if first != want || secondCell(run) != want || run.World.Hash() != hash {
			t.Errorf("%s: got %s, and after a reload %s", setting, first, secondCell(run))
		}
	}
}

func TestASaveKeepsADoorWhoseFilesAreGone(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	write(t, dir, "maps/hall.map", strings.Replace(hall, `"door"`, `"gate"`, 1))
	write(t, dir, "races/terrain/gate.toml", "blocks = 'all'\nstops_shots = true\nopens = 'rubble'")
	write(t, dir, "races/terrain/rubble.toml", "cost = 200")
	run := begin(t, Options{File: "hall", Dir: dir}, 1, undoAndRecord)
	path := filepath.Join(elsewhere, "hall.sav")
	must(t, run.Save(path))
	must(t, os.RemoveAll(filepath.Join(dir, "races")))
	loaded := begin(t, Options{File: path, Dir: elsewhere}, 1, undoAndRecord)
	sameAtFirst := loaded.World.Hash() == run.World.Hash()
	press(t, loaded, "right right")
	if !sameAtFirst || secondCell(loaded) != "rubble" || loaded.World.Turn() != 3 {
		t.Errorf("got %s by turn %d; the hash held: %v", secondCell(loaded), loaded.World.Turn(), sameAtFirst)
	}
}

func TestAReloadChangesWhatADoorOpensInto(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "maps/hall.map", hall)
	run := begin(t, Options{File: "hall", Dir: dir}, 1, undoAndRecord)
	write(t, dir, "races/terrain/door.toml", "blocks = 'all'\nopens = 'gras'")
	if err := run.Reload(); err == nil || !strings.Contains(err.Error(), "door.toml:2") {
		t.Errorf("got %v", err)
	}
	write(t, dir, "races/terrain/door.toml", "blocks = 'all'\nopens = 'grass'")
	must(t, run.Reload())
	press(t, run, "right")
	if secondCell(run) != "grass" {
		t.Errorf("it opened into %s", secondCell(run))
	}
}

func TestAFaultInWhatADoorOpensIntoHasItsPlace(t *testing.T) {
	for _, c := range []struct{ file, text, place, words string }{
		{"door", "blocks = 'all'\nopens = 'dorway'", "door.toml:2", "Did you mean 'doorway'?"},
		{"door", "opens = 'door'", "door.toml:1", "cannot open into itself"},
		{"door", "opens = 'bat'", "door.toml:1", "takes a terrain"},
		{"door", "opens = true", "door.toml:1", `opens = "doorway"`},
		{"doorway", "cost = 0", "doorway.toml:1", "cost"},
		{"doorway", "opens = 'gras'", "doorway.toml:1", "Did you mean 'grass'?"},
	} {
		dir := t.TempDir()
		write(t, dir, "maps/hall.map", hall)
		write(t, dir, "races/terrain/"+c.file+".toml", c.text)
		_, err := Load(Options{File: "hall", Dir: dir})
		if err == nil || !strings.Contains(err.Error(), c.place) || !strings.Contains(err.Error(), c.words) {
			t.Errorf("%q: got %v", c.text, err)
		}
	}
}

func TestAProjectsOwnKindsComeBeforeTheBuiltInDoorsAndMud(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "races/mud.toml", "char = 'M'")
	write(t, dir, "races/items/doorway.toml", "char = \"'\"")
	write(t, dir, "races/terrain/door.toml", "char = '+'")
	const front = "[legend]\n1 = 'mud'\n2 = 'doorway'\n[spawn]\nmud = 1\ndoorway = 1\n"
	write(t, dir, "maps/own.map", "+++\n"+front+"+++\n@+12'....")
	run := begin(t, Options{File: "own", Dir: dir}, 1, undoAndRecord)
	w := run.World
	items := 0
	for range w.Items() {
		items++
	}
	ownDoor := w.TerrainAt(engine.Point{X: 2, Y: 1})
	if w.MonsterCount() != 2 || items != 3 || ownDoor.Opens != nil || ownDoor.Blocks != engine.BlocksNobody {
		t.Errorf("there are %d monsters and %d items, and the door is %+v", w.MonsterCount(), items, ownDoor)
	}
}
