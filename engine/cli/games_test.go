//go:build unix

package cli

import (
	"regexp"
	"strings"
	"testing"
)

func TestMansionRunsByItselfAndPauses(t *testing.T) {
	c := newConsole(t).start("monsterm play mansion --seed 1 --set param.ghosts=0 --set param.obstacles=0")
	c.sees("<w a s d=Walk>", "Turn 3 ").shows(3, 10, "@")
	c.press("s").shows(3, 19, "@").press("p").sees("Paused")
	c.press(up).lacks("Paused").shows(3, 1, "@").press("q").exits(0)
}

// A thousand keys at once are a held key at its worst. They must not be a thousand ticks.
func TestAHeldKeyDoesNotSpeedUpTheClock(t *testing.T) {
	c := newConsole(t, "slow.lua", "game.ticks = 1").start(classic + " --game slow.lua").sees("Turn 1 ")
	c.press(strings.Repeat(up, 1000), "m").sees(" Messages ")
	if status := c.row(21); !regexp.MustCompile(`Turn [123] `).MatchString(status) {
		t.Error(status)
	}
}

func TestSokobanOnScreen(t *testing.T) {
	c := newConsole(t).start("monsterm play sokoban").sees("First push (1/12)", "<c=Levels>")
	c.press(right, right, "z").sees("Moves 1 │ Pushes 0")
	c.press(right, right).sees(" You won ", "rRR").shows(6, 2, "* #55ff55")
	c.press(enter).sees("Round the corner (2/12)").press("c").sees(" Levels ", "12  The cellar stairs")
	c.press(down, enter).sees("A pair (3/12)")
	c.press("c11", enter).sees("The well").press("!", f5, "+++++").sees(" You won ")
}

func TestHangmanOnScreen(t *testing.T) {
	c := newConsole(t).start("monsterm play hangman --set param.word=hirviö")
	c.sees("H____Ö", "<A-Z=Guess>").shows(16, 3, "H #ffff55")
	c.press("qz").sees("Wrong: Q Z", "Lives 4").press("irv").sees(" You won ", "Another round", "HIRVIÖ")
	c.press(enter).sees("H____Ö", "Lives 6").press(ctrlC).exits(0)
}

func TestAnErrorInDrawIsToldOnce(t *testing.T) {
	c := newConsole(t, "art.lua", "function draw() locate(0, 1) end").start(classic + " --game art.lua")
	c.sees(" Error ", "art.lua:1:")
	c.press(esc).lacks("╔").replace("art.lua", "function draw() locate(2, 3) color(14, 'red') print('Hi') end")
	c.shows(3, 2, "H #ffff55 on #aa0000").press("q").exits(0)
}

func TestTheTutorialFromTheStartScreen(t *testing.T) {
	const mind = "tutorial/05-pursuit/scripts/hunter.lua"
	c := newConsole(t).start("monsterm").sees(" Maps ").press(down).sees("never programmed").press(down, enter)
	c.sees("Chapter 1 of 16", "Edit tutorial/01-screen/scripts/games/lesson.lua", "The goal:")
	c.press("nnnn").sees("Chapter 5 of 16", "Not yet. Check 2 of 6")
	c.press("h").sees("Hint 1 of").press(esc).lacks("╔")
	c.replace(mind, "function think(me) return step(sgn(player.x - me.x), sgn(player.y - me.y)) end")
	c.sees("Passed: all 6 checks", "H@").press("p").sees("<q=Lesson>", "Turn 0")
	c.press(up).sees("Turn 1 ").press("q").sees("Passed")
	c.press("r", "y").sees("Your work is in tutorial/05-pursuit.backup-1")
	c.press(esc).lacks("╔").sees("Not yet").press("q").exits(0)
	again := &console{t: t, dir: c.dir, size: c.size, env: c.env}
	again.start("monsterm learn").sees("Chapter 5 of 16").press("q").exits(0)
}
