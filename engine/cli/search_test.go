//go:build unix

package cli

import "testing"

func TestCtrlCStopsTuneInTheMiddleOfATurn(t *testing.T) {
	c := newConsole(t,
		"maps/slow.map", "+++\ngame = 'slow'\n+++\n@",
		"scripts/games/slow.lua", "function tick() while game.param.x > 0 do end end")
	c.start("monsterm tune slow --vary param.x=0..1 --goal score=1 --max-steps 1000000000000000")
	c.sees("/1000)").press(ctrlC).sees("Stopped").exits(130)
}

// The game never returns once its map has lost a row.
func TestCtrlCStopsShrinkingInTheMiddleOfATurn(t *testing.T) {
	c := newConsole(t,
		"scripts/games/slow.lua", "function tick() while height < 2 do end end",
		"a_test.lua", `test {name = "a", map = "@\n.", game = "slow", always = function() return turn < 2 end}`)
	c.start("monsterm test --shrink --max-steps 1000000000000000")
	c.sees(`Shrinking "a": 1x2`).press(ctrlC).sees("cut short", "Stopped").exits(130)
}
