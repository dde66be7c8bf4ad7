package app

import (
	"maps"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/screen"
)

// quest is a game that is meant to be handed to a player.
var quest = map[string]string{
	"maps/quest.map": "+++\ngame = 'quest'\n[race.player]\nsight = 3\nopens_doors = true\n[race.bat]\nai = ''\n" +
		"[legend]\n'+' = 'door'\n+++\n" +
		"####################\n" +
		"#@.......+.......b.#\n" +
		"####################",
	"maps/cellar.map": "@..b",
	"scripts/games/quest.lua": `
		game.debug, game.fog = false, true
		game.keys = {{"escape", "Bag"}, {"f", "Fire"}}
		function game.status_line() return "At " .. player.x .. " in " .. area .. ", turn " .. turn end
		function key(k)
			if k == "escape" then ask {name = "bag", title = "Use what?", choices = {"rope", "bell", "crown"}} end
			if k == "f" then ask {name = "aim", title = "Fire at", cell = true, range = 3} end
			return direction(k) and step(direction(k))
		end
		function game.on_answer(name, answer)
			if name == "aim" then message(answer and "fired at " .. answer.x or "held fire") return end
			if answer == 1 then enter("cellar", {map = "cellar"}) end
			if answer == 2 then beep() message("ding") end
			if answer == 3 then win("crowned") end
			return answer and wait()
		end`,
}

func questOptions(more map[string]string) Options {
	project := maps.Clone(quest)
	maps.Copy(project, more)
	return Options{
		Options:   session.Options{Disk: files.InMemory(project), File: "quest"},
		History:   session.DefaultHistory,
		Autosaves: "autosaves",
	}
}

func (u *user) click(x, y int) *user {
	u.events <- screen.Event{Key: "click", X: x, Y: y}
	synctest.Wait()
	return u
}

// clickOn clicks the first character of some words on the screen.
func (u *user) clickOn(words string) *user {
	u.t.Helper()
	before, _, _ := strings.Cut(u.sees(words).text(), words)
	lines := strings.Split(before, "\n")
	return u.click(1+len([]rune(lines[len(lines)-1])), len(lines))
}

func TestAMenuTakesLettersArrowsAndClicks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, questOptions(nil)).sees("At 2 in start, turn 0", "<Esc=Bag>", "<F12=Menu>")
		u.press("esc").sees(" Use what? ", "a) rope", "c) crown", "<Esc=Cancel>")
		u.press("q", "z", "right").sees(" Use what? ", "At 2 in start, turn 0") // None of these is a choice.
		u.press("f1").sees(" Help ").press("esc").sees(" Use what? ")
		u.press("esc").lacks("Use what?").sees("turn 0")
		u.press("esc", "b").sees("ding", "turn 1")
		u.press("esc", "up", "up", "enter").sees("turn 2")
		u.press("z").sees(" Use what? ", "turn 1") // Undo opens it again.
		u.clickOn("a) rope").sees("At 1 in cellar", "@..b").quit()
		if u.beeps != 2 {
			t.Errorf("the bell rang %d times", u.beeps)
		}
	})
}

func TestTheCursorStaysInRangeAndFindsFoes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, questOptions(nil)).press("f").sees("Fire at (2,2): player", "<Tab=Next foe>")
		u.press("l", "6", "right", "right").sees("Fire at (5,2): floor").press("enter").sees("fired at 5", "turn 0")
		u.press("f").click(9, 2).sees("Fire at (2,2)").click(3, 2).sees("fired at 3")
		u.press("esc", "a", "f", "tab").sees("Fire at (4,1): bat").press("esc").sees("held fire").quit()
	})
}

func TestTravelStopsWhenAFoeComesIntoSight(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := startUser(t, questOptions(nil))
		u.click(15, 2).sees("You know of no way there.", "At 2 ")
		u.click(5, 2).sees("At 5 in start, turn 3")
		u.press("x").sees("At 15 in start, turn 14", "@..b") // Opening the door took a turn.
		u.press("x").sees("Not with the bat in sight.", "At 15 ")
		u.click(18, 2).sees("At 16 ") // A click on a foe is one step toward it.
		u.click(15, 2).sees("At 15 ")
		u.click(3, 2).sees("At 3 ").press("z").sees("At 4 ").quit()
	})
}

func TestTravelGoesRoundANeutralMonsterThatItHasLostSightOf(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ring = "+++\ngame = 'quest'\nrace.player.sight = 2\nrace.bat.ai = ''\n+++\n" +
			"#############\n" +
			"#@..........#\n" +
			"#.#########.#\n" +
			"#...........#\n" +
			"#############"
		game := quest["scripts/games/quest.lua"] + `
			local usual = key
			function key(k)
				if k == "B" then
					set_relation("player", "monsters", "neutral")
					spawn("bat", 8, 2)
				end
				return usual(k)
			end`
		u := startUser(t, questOptions(map[string]string{"maps/quest.map": ring, "scripts/games/quest.lua": game}))
		u.press("x").click(2, 2).sees("At 2 ").press("B")
		u.click(11, 2).sees("At 11 in start, turn ").quit()
	})
}

func TestAGameMaySendThePlayerOnAWalk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := quest["scripts/games/quest.lua"] + `
			local usual = key
			function key(k)
				if k == ">" then travel({x = 5, y = 2}) end
				if k == "e" then travel() end
				return usual(k)
			end
			function on_step(who) if who.x == 4 then travel({x = 2, y = 2}) end end`
		u := startUser(t, questOptions(map[string]string{"scripts/games/quest.lua": game}))
		u.press(">").sees("At 5 in start, turn 3") // The call on the way starts no second walk.
		u.press("z").sees("At 4 in start, turn 2").press("Z").sees("At 5 in start, turn 3")
		u.press("left").sees("At 2 in start, turn 6")
		u.press("e").sees("At 15 ").quit()
	})
}

func TestAGameWithoutToolsHidesThemAndContinues(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := questOptions(nil)
		o.Reveal, o.Why = true, 2
		u := startUser(t, o).press("v", "f3", "i", "f6", "t", "G", "f7").click(2, 2).lacks("bat").lacks("b.#")
		u.press("f12").sees(" Menu ", "Save").lacks("Inspect").lacks("Restart").press("esc")
		u.press("right", "f").sees("Fire at").cutOff()

		u = startUser(t, o).sees("Continue", "New game").press("n").sees("At 2 ")
		u.quit() // Nothing was played, so the old game is kept.
		u = startUser(t, o).sees("Continue").press("enter").sees("At 3 ", "Fire at (3,2)")
		u.press("f9").sees(" quest.sav_").press("esc")
		u.press("esc", "esc", "c").sees("You won").quit()
		startUser(t, o).sees("At 2 ").lacks("Continue").quit()

		o.Debug = true
		startUser(t, o).sees("bat #2", "b.#").quit()
	})
}

func TestAGameWithoutToolsShowsNoOutput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := quest["scripts/games/quest.lua"] + `
			game.keys = {{"tab", "Look"}}
			function tick() print("a secret") end`
		changed := map[string]string{"scripts/games/quest.lua": game}
		startUser(t, questOptions(changed)).press("right").sees("At 3 ", "<Tab=Look>").lacks("a secret").quit()
		o := questOptions(changed)
		o.Debug = true
		startUser(t, o).press("right").sees("a secret").quit()
	})
}

func TestAQuestionStopsTheClockOfARealTimeGame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := quest["scripts/games/quest.lua"] + `
			game.ticks = 10
			function tick() if turn == 3 then ask {name = "bag", choices = {"rope", "bell"}} end end`
		u := startUser(t, questOptions(map[string]string{"scripts/games/quest.lua": game})).sees("b) bell")
		time.Sleep(time.Second)
		u.sees("turn 3").press("down", "enter").sees("ding", "turn 9").quit()
	})
}

func TestAClickGoesToTheGameFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		game := quest["scripts/games/quest.lua"] + `
			function game.on_click(cell) if cell.y == 1 then message("wall " .. cell.x) return wait() end end`
		u := startUser(t, questOptions(map[string]string{"scripts/games/quest.lua": game}))
		u.click(3, 1).sees("wall 3", "At 2 in start, turn 1").click(4, 2).sees("At 4 ").quit()
	})
}
