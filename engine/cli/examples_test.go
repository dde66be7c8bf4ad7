//go:build unix

package cli

import (
	"strings"
	"testing"
)

// rowOf returns the row of the start screen's list that has that label.
func rowOf(c *console, label string) int {
	for y := 1; y <= int(c.size.Rows); y++ {
		if strings.HasPrefix(c.row(y), "║ "+label+" ") {
			return y
		}
	}
	c.t.Fatalf("the list has no %s:\n%s", label, c.text())
	return 0
}

func TestTheStartScreenHasGroups(t *testing.T) {
	c := newConsole(t, "maps/yard.map", "@.b").start("monsterm").sees("║Yours ─", "║Learn ─", "║Games ─", "═ yard ═")
	c.press(down).sees("═ Bat and dragon ═").press(left).sees("═ yard ═")
	c.press(click(3, rowOf(c, "classic")-1), down).sees("═ Bat and dragon ═") // A heading cannot be chosen.
	c.press(right, right).sees("║Monsters ─", "Eight cakes")
	c.press(right).sees("║Simulations ─").press(right).sees("═ yard ═").press("q").exits(0)
}

func TestTwoClicksPlayAMapFarDownTheList(t *testing.T) {
	c := newConsole(t).start("monsterm").sees("║ mansion ", "<q=Quit>")
	cell := click(4, rowOf(c, "mansion"))
	c.press(cell).sees("fetch the sheep").press(cell).sees("<w a s d=Walk>").press("q").exits(0)
}

func TestTheStartScreenPlaysAnExampleThatAMapHides(t *testing.T) {
	c := newConsole(t).start("monsterm").sees("║ haunt ", "<q=Quit>")
	c.write("maps/haunt.map", "@.b")
	c.press(click(4, rowOf(c, "haunt"))).sees("═ Haunt ═").press(enter).sees("<Arrows=Run>", "♥♥♥").press("q").exits(0)
}

func TestAnExampleIsPausedLeftAndContinued(t *testing.T) {
	c := newConsole(t).start("monsterm play haunt --set race.player.hp=9").sees("Score 0 ")
	c.press(right).sees("Score 3 ").press(" ").sees("Paused").press("q").exits(0)
	again := c.another().start("monsterm play haunt").sees("Continue", "Score 0 ")
	again.press("c").sees("Score 3 ").press("q").exits(0)
	again = c.another().start("monsterm").sees("Continue: Haunt")
	again.press(enter).sees("Score 3 ").press("q").exits(0)
}

func TestAnExampleIsInspectedButNotEdited(t *testing.T) {
	c := newConsole(t, "scripts/haunter.lua", "-- the user's")
	c.env = append(c.env, "EDITOR=true")
	c.start("monsterm play haunt --debug --turns 3 --why 54").sees("omen #54", "haunter.lua:")
	c.press("E").sees("cannot be edited", "--from haunt").press(ctrlC).exits(0)
}
