package app

import (
	"testing"
	"testing/synctest"
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/lab/scenario"
	"monsterm/engine/internal/session"
)

// laneOptions opens a lane with a player of some speed, and a wolf that takes a step toward them in each turn.
func laneOptions(speed, game string) Options {
	disk := files.InMemory(map[string]string{
		"maps/lane.map":          "+++\ngame = 'lane'\n[race.player]\nspeed = " + speed + "\n+++\n@..................w",
		"races/wolf.toml":        "char = 'w'\nai = 'wolf'",
		"scripts/wolf.lua":       "function think() return step(-1, 0) end",
		"scripts/games/lane.lua": game,
	})
	lane := session.Options{Disk: disk, File: "lane"}
	return Options{Options: lane, History: session.DefaultHistory, Autosaves: "auto"}
}

func TestAStepIsAWholeTurnOfAFastPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, laneOptions("200", ""))
		u.press("right").sees("Turn 1 ", ".@.................w")
		u.press("s").sees("Turn 1 ", ".@................w.")
		u.press("s", "s").sees("Turn 3 ", ".@..............w...")
		u.press("g").enter("2").sees("Turn 2 ", ".@...............w..").lacks("nearest")
		u.quit()
	})
}

func TestThePaceIsInTurnsAtAnySpeed(t *testing.T) {
	for _, speed := range []string{"50", "100", "200"} {
		synctest.Test(t, func(t *testing.T) {
			u := startUser(t, laneOptions(speed, "")).press("r")
			time.Sleep(950 * time.Millisecond)
			u.press("r").sees("Turn 8 ", "@..........w........").quit()
		})
	}
}

func TestAPauseStopsAFastPlayersTurnAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, laneOptions("200", "function key() pause('Look.') return wait() end"))
		u.press("f8").sees("Turn 1 ", "@..................w", "Look.").press("ctrl-c").ended()
	})
}

func TestTheGraphHasAColumnForEachTurnAtAnySpeed(t *testing.T) {
	for speed, keys := range map[string][]string{"50": {"s", "s"}, "200": {"s", "s", "s", "s"}} {
		synctest.Test(t, func(t *testing.T) {
			startUser(t, laneOptions(speed, "")).press(keys...).press("G").sees("Turn 4 ", "1 wwwww\n").quit()
		})
	}
}

func TestATestIsKeptAtAnySpeed(t *testing.T) {
	for _, speed := range []string{"50", "200"} {
		synctest.Test(t, func(t *testing.T) {
			o := laneOptions(speed, "")
			u := startUser(t, o).press("right", " ", " ", "right", " ", "right", " ", " ")
			u.press("T").enter("kept").sees("Kept as").quit()
			results, err := scenario.Test(session.Options{Disk: o.Disk, File: "tests"}, "")
			must(t, err)
			if results.Passed != 1 {
				t.Errorf("at speed %s: %v", speed, results)
			}
		})
	}
}

func TestASleepingPlayerCanUndoAndSave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const game = "function start() add_effect(player, 'sleep', 3) end"
		u := startUser(t, laneOptions("100", game)).sees("│ sleep 3 │")
		u.press("right", "right").sees("Turn 2 ", "│ sleep 1 │", "@................w..")
		u.press("z").sees("Turn 1 ", "│ sleep 2 │")
		u.press("S").enter("nap").sees("Saved to", "Turn 1 ")
		u.press("right", "right", "right").sees(".@.............w....").lacks("sleep").quit()
	})
}
