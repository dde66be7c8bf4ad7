package app

import (
	"slices"
	"strings"
	"testing"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

func TestAClickInTheKeyBarPressesTheKeyThatIsThere(t *testing.T) {
	var hints []view.Hint
	for _, key := range []string{"F5", "Ctrl-S", "E", "Space", "↑↓", "+/-", "/", ">", "Home/End", "Tab"} {
		hints = append(hints, view.Hint{Key: key, Label: "x"})
	}
	f := screen.NewFrame(82, 1)
	view.DrawBar(f, hints)
	var pressed []string
	for x := 1; x <= f.Width; x++ {
		pressed = append(pressed, keyInBar(hints, f.Width, x))
	}
	want := []string{"f5", "ctrl-s", "E", " ", "up", "down", "+", "-", "/", ">", "home", "end", ""}
	if got := slices.Compact(pressed); !slices.Equal(got, want) || strings.Contains(f.String(), "Tab") {
		t.Errorf("%q\n%s", got, f)
	}
}
