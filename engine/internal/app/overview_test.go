package app

import (
	"strings"
	"testing"
	"testing/synctest"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
)

func overviewOptions(level, game string) Options {
	disk := files.InMemory(map[string]string{
		"maps/wide.map":          "+++\ngame = 'wide'\nparam.n = 1\n" + level,
		"races/rock.toml":        "char = 'r'\ncolor = 'red'",
		"races/ant.toml":         "char = 'A'\ncolor = 'red'",
		"scripts/games/wide.lua": game,
	})
	wide := session.Options{Disk: disk, File: "wide"}
	return Options{Options: wide, Seed: 1, History: session.DefaultHistory, Autosaves: "auto"}
}

const hugeFloor = "generate = 'floor'\nwidth = 200\nheight = 200\nspawn.player = 0\n+++\n"

func TestTheOverviewHasTwoCellsToACharacter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const game = `function start() spawn("ant", 5, 3).char = "." end
			function draw() mark({x = 3, y = 3}, "*", "green") end`
		u := startUser(t, overviewOptions("legend.r = 'rock'\n+++\n##.r.\n#.#r.\n.....", game))
		u.press("W").sees("█▀▄█\n  ▀ ▀\n", "Whole 1:1").press("W").sees("##.r.\n#.#r.\n").lacks("Whole").quit()
	})
}

func TestAScaledOverviewLosesNoRareMonsterAndInspectsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const game = `function start() spawn("rock", 1, 1) spawn("rock", 200, 200) end`
		u := startUser(t, overviewOptions(hugeFloor, game)).press("W")
		u.sees("▀\n"+strings.Repeat("\n", 18)+strings.Repeat(" ", 39)+"▄\n", "Whole 1:5")
		u.press("G", "A").sees("══ Parameters", "══ Populations", "Whole 1:5").press("G", "A")
		u.point("click", "▄", 0).sees("rock #2 at (200,200)", "r\n", "Whole 1:")
		u.press("V").lacks("Whole 1:").press("W", "esc").sees("Whole 1:5")
		u.point("click", "▄", -3).lacks("Whole 1:").sees("....r\n").quit()
	})
}

func TestAScaledOverviewLosesNoRareShadeAndKeepsTheShareOfACommonOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const game = `function start() set_layer("life", 1, 6, 1) end
			function tick()
				for i = 0, 39999 do set_layer("life", i % 200 + 1, math.floor(i / 200) + 1, rnd(4) - 3) end
			end`
		u := startUser(t, overviewOptions("layer.life.colors = ['black', 'red']\n"+hugeFloor, game)).press("W")
		u.sees("▄\n\n").press("s")
		shown := u.text()
		red := strings.Count(shown, "▀") + strings.Count(shown, "▄") + 2*strings.Count(shown, "█")
		if red < 340 || red > 460 {
			t.Errorf("%d of the 1600 squares are red, and a quarter of the cells", red)
		}
		u.quit()
	})
}

func TestTheOverviewKeepsTheFogAndMakesWayForAiming(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const game = `game.fog = true
			game.keys = {{"f", "Fire"}}
			function key(k) if k == "f" then ask{name = "aim", cell = true} end end
			function game.on_answer() end`
		u := startUser(t, overviewOptions("legend.r = 'rock'\n+++\n@#..r", game)).press("W")
		u.sees("▀▀\n").press("v").sees("▀▀  ▀\n").press("f").sees("@#..r").press("esc").sees("▀▀  ▀\n").quit()
	})
}

func TestALargeMapWithoutAPlayerStartsInTheMiddleAndOffersTheWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const game = `function start() spawn("rock", 61, 91) spawn("ant", 140, 110) end`
		u := startUser(t, overviewOptions(hugeFloor, game)).sees("r...", "...A\n", "W shows all of it", "<W=Whole>")
		u.press("left").sees("...r...").lacks("...A").press("s").sees("...r...").lacks("W shows").quit()

		small := startUser(t, overviewOptions("+++\n...", ""))
		small.sees("...").lacks("W shows").quit()
	})
}
