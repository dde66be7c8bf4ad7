package app

import (
	"strings"
	"testing"
	"testing/synctest"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
)

func TestEnterInAnEmptyMonsterTableDoesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := denOptions()
		o.File = "sokoban"
		u := startUser(t, o).press("right", "left", "t").sees("Moves 2")
		before := u.text()
		if after := u.press("enter", "enter").text(); after != before {
			t.Errorf("the screen went from\n%s\nto\n%s", before, after)
		}
		u.quit()
	})
}

// curseOptions opens a map that fills the screen, where the mimic #2 has changed in every way.
func curseOptions(mind string) Options {
	const game = `function start()
		local mimic = monsters()[1]
		mimic.name, mimic.char, mimic.max_hp, mimic.attack = "chest", "=", 30, 7
		mimic.traits.mana = 3
		add_effect(mimic, "poison", 5, {by = player})
		give(mimic, "cake").traits.stale = true
		give(mimic, "carrot")
		become(player, "dragon")
		player.damage = 1
	end`
	disk := files.InMemory(map[string]string{
		"maps/vault.map":          "+++\ngame = 'curse'\n+++\n@...M\n" + strings.Repeat(".....\n", 19),
		"races/mimic.toml":        "char = 'M'\nai = 'mimic'\nhp = 9\ncapacity = 2",
		"scripts/mimic.lua":       mind,
		"scripts/games/curse.lua": game,
	})
	vault := session.Options{Disk: disk, File: "vault"}
	return Options{Options: vault, History: session.DefaultHistory, Autosaves: "auto"}
}

func TestTheInspectorShowsWhatTheRulesHaveChanged(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, curseOptions("function think() return attack(player) or wait() end")).press(" ", "i")
		u.sees("D•••=", "chest #2 at (5,1) ═ HP 8/30", "attack 7  defence",
			"changed: max_hp 30 (race 9), attack 7 (race 2), name chest (race mimic)",
			"effects: poison (4 turns left) {by = dragon #1}",
			"inventory: cake #3 {stale = true}, carrot #4",
			"traits = {mana = 3}",
			"attack(player)  no: 4 cells away", "did: wait", "►  1 │ function think")
		u.press("t").sees("2 = chest", "8/30").quit()
	})
}

func TestTheInspectorsDetailsMakeWayForTheReasons(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const mind = "function think() for n = 1, 4 do rnd(n) end return wait() end"
		u := startUser(t, curseOptions(mind)).press(" ", "i")
		u.sees("chest #2, turn 1\n", "rnd(1)", "rnd(4)", "did: wait", "changed: ", "effects: ", "inventory: ", "traits")
		u.press("enter").sees("(race mimic)", "{by = dragon #1}", "carrot #4").press("esc").quit()
	})
}

func TestTheInspectorShowsAPlayerOfAnotherRace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := curseOptions("function think() return wait() end")
		o.Why = 1
		startUser(t, o).press(" ").sees("dragon #1 at (1,1)", "team player", "changed: damage 1 (race ").
			lacks("team player (race").quit()
	})
}
