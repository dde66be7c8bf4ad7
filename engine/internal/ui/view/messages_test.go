package view

import (
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/ui/screen"
)

func emptyWorld(t *testing.T) *engine.World {
	t.Helper()
	w, err := engine.NewWorld(engine.Config{Width: 3, Height: 1})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// colorOf is the colour in which a frame first shows a word.
func colorOf(t *testing.T, f *screen.Frame, word string) engine.Color {
	t.Helper()
	for y, row := range strings.Split(f.String(), "\n") {
		if before, _, found := strings.Cut(row, word); found {
			return f.At(width(before)+1, y+1).Fore
		}
	}
	t.Fatalf("%q is not in\n%s", word, f)
	return 0
}

func TestMessagesHaveTheirColoursUnlessThoseAreInvisible(t *testing.T) {
	w := emptyWorld(t)
	said := [][2]string{{"Hot", "red"}, {"Hot", "red"}, {"Hot", "yellow"}, {"Dark", "black"}, {"Sea", "blue"}}
	for _, m := range said {
		w.Inside(state.Access).SayInColor(m[0], m[1])
	}
	game, log := screen.NewFrame(80, 24), screen.NewFrame(80, 24)
	Scene{World: w}.Draw(game, &Camera{})
	var dialog Dialog
	dialog.Text, dialog.Colors = MessageLog(w)
	dialog.Draw(log)
	for _, c := range []struct {
		frame *screen.Frame
		word  string
		want  engine.Color
	}{
		{game, "Hot (x2)  Hot  Dark  Sea", engine.Red},
		{game, "Hot  Dark", engine.Yellow},
		{game, "Dark", engine.BrightWhite},
		{game, "Sea", engine.Blue},
		{log, "Hot", engine.Red},
		{log, "Dark", engine.Black},
		{log, "Sea", engine.BrightWhite},
	} {
		if got := colorOf(t, c.frame, c.word); got != c.want {
			t.Errorf("%q is %v, and not %v, in\n%s", c.word, got, c.want, c.frame)
		}
	}
}
