//go:build unix

package cli

import "testing"

func TestDelveIsPlayedLeftAndContinued(t *testing.T) {
	c := newConsole(t).start("monsterm play delve --seed 2").sees("The sun has not risen", "a) Begin")
	c.press("a").sees("The Barrow", "<Tab=Fight>")
	c.press(">").sees("The Barrow │ Gold 0 │ Turn 6")
	c.press(">").sees("Depth 1: The Cellars", "d dog")
	c.press("x").sees("r rat").press(" ")
	c.press("i").sees(" Use what? ", "b) scroll of lightning")
	c.press("b").sees("<Tab=Next foe>").press("\t").sees("): rat")
	c.press(enter).sees("Lightning strikes the rat", "The rat dies.")
	status := c.row(21)
	c.press("q").exits(0)

	again := c.another().start("monsterm play delve").sees("Continue", "New game")
	again.press("c").sees(status, "d dog")
	again.press("i").sees(" Use what? ", "b) dagger (in use)") // The scroll has been used up.
	again.press(ctrlC).exits(0)
}
