package save_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
)

// In v2-corridor, one of two porters is giving way, and a wall that the player saw has been dug out behind the fog.
func TestTheKeysOfVersion2AreStillRead(t *testing.T) {
	for _, name := range []string{"testdata/v2-corridor.sav", "testdata/v2-corridor.json"} {
		w := open(t, session.Options{File: name}, session.RunOptions{}).World
		dug := engine.Point{X: 5, Y: 7}
		if w.LastSeen(dug).Name != "wall" || w.TerrainAt(dug).Name != "floor" {
			t.Errorf("%s: the player remembers %v, where there is %v", name, w.LastSeen(dug), w.TerrainAt(dug))
		}
		yielding := 0
		for _, m := range w.Inside(state.Access).State().Monsters {
			if m.YieldsTo != 0 {
				yielding++
			}
		}
		if yielding != 1 {
			t.Errorf("%s: %d monsters are giving way", name, yielding)
		}
	}
}

// v2-menagerie has stats, traits, effects, an inventory, a relation, areas, a question, and a player of another race.
func TestTheRulesAndAreasOfVersion2AreStillRead(t *testing.T) {
	for _, name := range []string{"testdata/v2-menagerie.sav", "testdata/v2-menagerie.json"} {
		w := open(t, session.Options{File: name}, session.RunOptions{}).World
		inside := w.Inside(state.Access)
		player, hexed := w.Player(), w.Monster(21)
		rust, _ := inside.Effect(hexed, "rust")
		question, _ := inside.Question()
		areas, _ := inside.AreaTotals()
		got := fmt.Sprintln(
			player, player.MaxHP(), slices.Collect(player.Inventory()), player.Carrying().Traits().Count(),
			hexed, hexed.Team(), hexed.Speed(), rust.Turns, rust.ChangedStats, rust.Data.Count(),
			w.Area(), areas, len(inside.Rooms()), question.Cursor, inside.State().Relations)
		const want = "bat #1 60 [carrot #14 carrot #27] 1 hexed 21 #21 red 40 1 true 3 " +
			"attic 2 1 {9 6} [{[blue monsters] 2}]\n"
		if got != want {
			t.Errorf("%s holds %s", name, got)
		}
	}
}

func TestAnImpossibleValueOfVersion2IsRefusedByItsKey(t *testing.T) {
	whole := checksumKey.ReplaceAllString(golden(t, "v2-menagerie.json"), "")
	for _, c := range []struct{ old, edited, want string }{
		{`"speed":40`, `"speed":-1`, "extras.stats.speed must be a whole number from 0 to 10000"},
		{`"max_hp":60`, `"mana":60`, `extras.stats has "mana", which is no stat`},
		{`"name":"hexed 21"`, `"name":"\u001b[2J"`, "extras.stats.name must be a string"},
		{`"name":"rust","turns":1`, `"name":"rust","turns":-1`, "extras.effects[0].turns is -1"},
		{`"name":"daze"`, `"name":"grudge"`, "that of an earlier effect"},
		{`"name":"daze"`, `"name":"dazzle"`, "the effect 'dazzle', and its script is missing"},
		{`["blue","monsters"]`, `["monsters","blue"]`, "relations[0].teams is out of alphabetical order"},
		{`"stance":"ally"`, `"stance":"chum"`, `stance cannot be "chum"`},
		{`"cursor":{"x":9`, `"cursor":{"x":99`, "questions[0].x is 99"},
		{`"area": "attic",`, ``, "areas[0].area is there twice"},
		{`"exit":{"x":`, `"exit":{"x":99`, "areas[0].exit.x is 99"},
	} {
		if !strings.Contains(whole, c.old) {
			t.Fatal("the file lacks", c.old)
		}
		_, err := session.Load(written(t, "a.json", strings.Replace(whole, c.old, c.edited, 1)))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave: %v", c.edited, err)
		}
	}
}
