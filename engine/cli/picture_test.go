package cli

import (
	"bytes"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"monsterm/engine"
)

// drawn runs a map of 5x2 cells, where one more cell of the top row turns green in each turn, and returns the picture.
func drawn(t *testing.T, file, flags string) *bytes.Reader {
	t.Helper()
	r := reader{t, t.TempDir()}
	r.write("maps/row.map", "+++\ngame = 'row'\n+++\n.....\n.....")
	r.write("scripts/games/row.lua", `function draw() for x = 1, turn do mark({x = x, y = 1}, ".", "green") end end`)
	r.commands("monsterm run row --picture " + file + " " + flags)
	contents, err := os.ReadFile(filepath.Join(r.dir, file))
	if err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(contents)
}

func TestASmallCellIsASquareOfColour(t *testing.T) {
	picture, err := png.Decode(drawn(t, "end.png", "--turns 2 --cell 3"))
	if err != nil || picture.Bounds().Dx() != 15 || picture.Bounds().Dy() != 6 {
		t.Fatal(picture, err)
	}
	for i := range 15 * 6 {
		x, y, want := i%15, i/15, engine.Black
		if x < 6 && y < 3 {
			want = engine.Green
		}
		if r, g, b := want.RGB(); picture.At(x, y) != (color.RGBA{r, g, b, 0xff}) {
			t.Fatalf("(%d,%d) is %v", x, y, picture.At(x, y))
		}
	}
}

func TestASquareShowsALayersColourAndNotItsCharacter(t *testing.T) {
	const layer = "--set layer.heat.start=1 --set layer.heat.colors=['black','red'] --set layer.heat.chars=.x"
	picture, err := png.Decode(drawn(t, "end.png", "--turns 0 --cell 1 "+layer))
	if r, g, b := engine.Red.RGB(); err != nil || picture.At(2, 1) != (color.RGBA{r, g, b, 0xff}) {
		t.Error(picture, err)
	}
}

func TestEveryKeepsTheFirstAndTheLastTurn(t *testing.T) {
	film, err := gif.DecodeAll(drawn(t, "run.gif", "--turns 5 --every 2 --cell 1"))
	if err != nil {
		t.Fatal(err)
	}
	var changed []string
	for _, frame := range film.Image {
		changed = append(changed, frame.Rect.String())
	}
	const want = "(0,0)-(5,2) (0,0)-(2,1) (2,0)-(4,1) (4,0)-(5,1) (0,0)-(1,1)" // The last only rests.
	if got := strings.Join(changed, " "); got != want {
		t.Error(got)
	}
}
