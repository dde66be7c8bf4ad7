package app

import (
	"testing"
	"testing/synctest"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
)

// tankOptions opens a model without a player, whose level rises by param.inflow in each turn.
func tankOptions(moreRules string) Options {
	const game = `local INFLOW = game.param.inflow
	assert(INFLOW < 50, "it would burst")
	function start() game.mem.level = game.param.first end
	function tick()
		game.mem.level = game.mem.level + INFLOW
		measure("level", game.mem.level)
		measure("full", game.mem.level / 1000)
		measure("mood", game.param.mood)
	end
	`
	const front = "game = 'tank'\n[param]\nfirst = 0\ninflow = 10\nleak = 0.25\nlid = false\nmood = 'calm'"
	disk := files.InMemory(map[string]string{
		"maps/tank.map":          "+++\n" + front + "\n+++\n.....",
		"scripts/games/tank.lua": game + moreRules,
	})
	tank := session.Options{Disk: disk, File: "tank"}
	return Options{Options: tank, Seed: 1, History: session.DefaultHistory, Autosaves: "auto"}
}

func TestTheGraphOfMeasuresFollowsUndoTheTimelineAndLoading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, tankOptions("")).press("s", "s", "s", "G")
		u.sees("══ Measures", "From turn 0:  l level 30  f full 0.03\n", "    30    l ", "  0.03    f").lacks("mood")
		u.press("S").enter("three").press("z").sees("l level 20  f full 0.02\n", "    20   l ")
		u.press("f7", "end", "enter").sees("l level 30")
		u.press("tab").sees("══ full", "From turn 0:  f full 0.03\n").press("tab", "tab").sees("══ Measures")
		u.press("O").enter("three.sav").press("s", "G").sees("From turn 3:  l level 40", "    40  l ").quit()
	})
}

func TestACurveReachesBackBeyondTheHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := tankOptions("")
		o.History, o.Turns = 1, 400
		u := startUser(t, o).press("G").sees("From turn 109:  f full 4  l level 4000")
		u.press("shift-tab").sees("From turn 0:  l level 4000\n", "     0  ll\n").quit()
	})
}
