package script_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
	_ "monsterm/engine/internal/testutil"
)

// expression draws a random Lua expression. Each _ in a shape stands for a smaller expression.
func expression(t *rapid.T, depth int) string {
	leaves := []string{
		"me.x", "me.y", "me.x", "player.x", "player.y", "me.hp", "me.id", "a", "b", "0", "2", "0.5",
		"me.race", "me.mem.n", "(0/0)", "'3'", "(-0)", "(-a)", "math.atan2(-0, -1)", "(1 / a)",
	}
	if depth == 0 {
		return rapid.SampledFrom(leaves).Draw(t, "leaf")
	}
	shapes := []string{
		"sgn(_ - _)", "sgn(_ - _)", "sgn(_)", "(_ + _)", "_ - _", "(_ * _)", "(_ < _ and _ or _)", "_", "_",
		"math.abs(_)", "twice(_)", "(function() return _ end)()",
	}
	parts := strings.Split(rapid.SampledFrom(shapes).Draw(t, "shape"), "_")
	for i := range len(parts) - 1 {
		parts[i] += expression(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
	}
	return strings.Join(parts, "")
}

func statement(t *rapid.T, inGame bool) string {
	shapes := []string{
		"print(_, _)", "print(_, _)", "local a = _", "local a, b = _, _", "local a, b = me.x, me.mem",
		"a = _", "me.mem.n = _", "me.mem = {n = _}", "local me = player",
		"me = player or me", "for i = 1, 2 do print(sgn(a)) a = _ end", "if _ == 1 then return end",
		"local sgn = twice", "print(sgn(_).x)", "wander()",
		"local a, b = sgn(me.x - 2), sgn(player.y - me.y)",
		"print(step(a, b), step(0, sgn(a - b)), step(sgn(_), 1))",
		"step(1, 0)", "sgn(a)", "local step = math.max", "print(step(1, 1).x)",
	}
	if inGame {
		shapes = append(shapes, "place(me, 2, 4)", "hurt(me, 1)", "hurt(me, 9)")
	}
	parts := strings.Split(rapid.SampledFrom(shapes).Draw(t, "statement"), "_")
	for i := range len(parts) - 1 {
		parts[i] += expression(t, 2)
	}
	return strings.Join(parts, "")
}

// A function that is assigned to twice gets no twin, which is how each script is played both ways.
func TestATwinDoesWhatItsFunctionDoes(t *testing.T) {
	twins := 0
	outer := t
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			inGame := rapid.Bool().Draw(t, "game")
			alone := rapid.IntRange(0, 5).Draw(t, "alone") == 0
			traced := rapid.Bool().Draw(t, "traced")
			name, last := "think", "return step(sgn(player.x - me.x), sgn(a))"
			if inGame {
				name, last = "on_step", "print(me.x, me.hp)"
			}
			lines := []string{
				"function twice(n) return 2 * n end", "function " + name + "(me)", "local a, b = me.x, me.hp",
			}
			for range rapid.IntRange(0, 4).Draw(t, "length") {
				lines = append(lines, statement(t, inGame))
			}
			source := strings.Join(append(lines, last, "end\n"), "\n")
			play := func(source string) string {
				s := &stage{mind: source, alone: alone, traced: traced}
				if inGame {
					s.mind = "function think() return wander() end"
					s.game = source
				}
				printed, err := s.play(outer, 3)
				if err != nil {
					printed += fmt.Sprint(fault.Of(err).Place, fault.Of(err).Message())
				}
				return printed
			}
			if program, err := rewrite.Compile("", source); err == nil && len(program.Twins) > 0 {
				twins++
			}
			if quick, plain := play(source), play(source+name+" = "+name); quick != plain {
				t.Fatalf("%s\nThe twin gave\n%s\nand the function\n%s", source, quick, plain)
			}
		}
	})
	if twins < 250 {
		t.Errorf("only %d scripts had twins", twins)
	}
}
