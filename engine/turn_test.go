package engine_test

import (
	"slices"
	"testing"

	"monsterm/engine"
)

func TestMoves(t *testing.T) {
	for _, c := range []struct {
		name                string
		moves               engine.Moves
		before, keys, after string
	}{
		{
			"the diagonal walker goes until it is blocked", 0,
			"&... .... ...# ...#", "wait wait wait wait", ".... .... ..&# ...#",
		},
		{"a refused step does not slide", 0, "b.. .#. ..@", "wait wait", "b.. .#. ..@"},
		{"the edge stops everyone", 0, "<.@", "right up", "<.@"},
		{"monsters see the player's move", 0, "..... b..@. .....", "up", ".b.@. ..... ....."},
		{"each sees the moves before its own", 0, ".<<", "wait", "<<."},
		{"and not those after", 0, ">>.", "wait", ">.>"},
		{"the older takes a cell that two want", 0, ">.<", "wait", ".><"},
		{"a grate stops the player alone", 0, "@=. >=.", "right right", "@=. .=>"},
		{"a ward stops monsters alone", 0, "@~. >~.", "right right", ".~@ >~."},
		{"a race passes what it lists", 0, "s+. >+.", "wait wait", ".+s >+."},
		{"speeds", 0, "F...... Q...... >...... S......", "wait wait wait", "......F ....Q.. ...>... .S....."},
		{"a second action comes after everyone's first", 0, "F..<", "wait", ".F<."},
		{"what is not solid reserves nothing", 0, "g#. ..@", "left upleft", "@#. ..."},
		{"but cannot enter a reserved cell", 0, "go.", "wait wait", "go."},
		{"four moves have no diagonals", engine.Moves4, "@. ..", "downright", "@. .."},
		{"a corner cannot be cut", engine.Moves8NoCorners, "@# ..", "downright", "@# .."},
		{"an open diagonal can", engine.Moves8NoCorners, "@o ..", "downright", ".o .@"},
		{"eight moves squeeze through", engine.Moves8, "@# #.", "downright", ".# #@"},
	} {
		w := build(t, engine.Config{Moves: c.moves}, c.before)
		press(t, w, c.keys)
		if picture(w) != c.after {
			t.Errorf("%s: got %q, want %q", c.name, picture(w), c.after)
		}
	}
}

func TestPursuitStepsBySGN(t *testing.T) {
	w, _ := engine.NewWorld(engine.Config{Width: 80, Height: 20})
	w.Spawn(races['@'], at(15, 4))
	bat, _ := w.Spawn(races['b'], at(10, 10))
	press(t, w, "wait")
	if bat.Pos() != at(11, 9) {
		t.Errorf("the bat is at %v", bat.Pos())
	}
}

func TestOffTheMapBlockedAndReservedAreThreeAnswers(t *testing.T) {
	w := build(t, engine.Config{}, "o# @.")
	for _, c := range []struct{ key, reason, message string }{
		{"left", "off the map", "The map ends here."},
		{"upright", "blocked by wall", "Ouch!"},
		{"up", "reserved by o #1", "The o is in the way."},
	} {
		turn := w.Turn()
		press(t, w, c.key)
		last := w.Player().Last()
		if last.OK() || last.Reason() != c.reason || lastMessage(w) != c.message || w.Turn() != turn+1 {
			t.Errorf("%s: %q, message %q, turn %d", c.key, last.Reason(), lastMessage(w), w.Turn())
		}
	}
}

func TestAMindCannotJump(t *testing.T) {
	w := build(t, engine.Config{}, "....")
	jumper, _ := w.Spawn(race('c', always(engine.Step(2, 0))), at(1, 1))
	press(t, w, "wait")
	if jumper.Pos() != at(1, 1) || jumper.Last().OK() {
		t.Errorf("it is at %v", jumper.Pos())
	}
}

func TestBirthsAndDeathsInMidTurnNeitherSkipNorRepeat(t *testing.T) {
	var order []int
	var counted *engine.Race
	counted = race('c', func(w *engine.World, me *engine.Monster) engine.Action {
		order = append(order, me.ID())
		if me.ID() == 2 && w.Turn() == 1 {
			w.Remove(w.Monster(1))
			w.Remove(w.Monster(3))
			w.Spawn(counted, at(1, 1))
		}
		return engine.Wait("")
	})
	w := build(t, engine.Config{}, "....")
	for x := range 4 {
		w.Spawn(counted, at(x+1, 1))
	}
	press(t, w, "wait wait")
	if !slices.Equal(order, []int{1, 2, 4, 2, 4, 5}) {
		t.Errorf("they acted in the order %v", order)
	}
}

func TestNothingMovesAfterTheEnd(t *testing.T) {
	w := build(t, engine.Config{}, "@.>..")
	w.End(engine.Won)
	w.End(engine.Lost)
	press(t, w, "right")
	if picture(w) != "@.>.." || w.Turn() != 0 || w.Status() != engine.Won {
		t.Errorf("%q, turn %d, %v", picture(w), w.Turn(), w.Status())
	}
}

func TestColorsAreCGAs(t *testing.T) {
	for color, want := range map[engine.Color][3]uint8{
		engine.Brown:  {0xaa, 0x55, 0},
		engine.White:  {0xaa, 0xaa, 0xaa},
		engine.Gray:   {0x55, 0x55, 0x55},
		engine.Yellow: {0xff, 0xff, 0x55},
		engine.Blue:   {0, 0, 0xaa},
	} {
		if r, g, b := color.RGB(); [3]uint8{r, g, b} != want {
			t.Errorf("%v is #%02x%02x%02x", color, r, g, b)
		}
	}
}
