package cli

import "testing"

func TestCtrlCStopsTuneInTheMiddleOfATurn(t *testing.T) {
	c := newConsole(t,
		"maps/slow.map", "+++\ngame = 'slow'\n+++\n@",
		"scripts/games/slow.lua", "function tick() while game.param.x > 0 do end end")
	c.start("monsterm tune slow --vary param.x=0..1 --goal score=1 --max-steps 1000000000000000")
	c.sees("/1000)").press(ctrlC).sees("Stopped").exits(130)
}
