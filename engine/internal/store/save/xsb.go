package save

import (
	"bytes"
	"cmp"
	"io"
	"regexp"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content/mapfile"
)

// xsbFormat is a Sokoban position, for any Sokoban program. It opens again as a level, so it is no Decoder.
type xsbFormat struct{}

func (xsbFormat) Extension() string { return ".xsb" }

func (xsbFormat) Holds(game string) error {
	if game != mapfile.SokobanGame {
		return fault.Errorf("an .xsb file holds a Sokoban position, and this game is not Sokoban").
			Fix("Save it as .sav or .json.")
	}
	return nil
}

var levelNumber = regexp.MustCompile(` \(\d+/\d+\)$`)

func (xsbFormat) Encode(g *Game) ([]byte, error) {
	cells := make([]byte, len(g.Ground))
	for i, kind := range g.Ground {
		switch g.Terrains[kind] {
		case "floor":
			cells[i] = ' '
		case mapfile.SokobanGoal:
			cells[i] = '.'
		default:
			cells[i] = '#'
		}
	}
	put := func(x, y int, symbols string) {
		if cell := &cells[(y-1)*g.Width+x-1]; *cell == '.' {
			*cell = symbols[1]
		} else {
			*cell = symbols[0]
		}
	}
	for _, it := range g.Items {
		if it.Kind == mapfile.SokobanBox {
			put(it.X, it.Y, "$*")
		}
	}
	for _, m := range g.Monsters {
		if m.Race == engine.PlayerRace || m.Extras != nil && m.Extras.IsPlayer {
			put(m.X, m.Y, "@+")
		}
	}
	var out bytes.Buffer
	for y := range g.Height {
		out.WriteString(cmp.Or(string(bytes.TrimRight(cells[y*g.Width:(y+1)*g.Width], " ")), "-") + "\n")
	}
	out.WriteString("Title: " + levelNumber.ReplaceAllString(g.Title, "") + "\n")
	out.WriteString(signature(out.String()))
	return out.Bytes(), nil
}

// signature is a comment for the last line. A saved position would otherwise look just like a level that
// somebody drew, and so would one that they have edited since.
func signature(position string) string { return "; monsterm " + text.Digest(position) + "\n" }

func wrotePosition(file io.Reader) bool {
	contents, _ := io.ReadAll(io.LimitReader(file, files.MaxBytes))
	end := max(0, len(contents)-len(signature("")))
	return string(contents[end:]) == signature(string(contents[:end]))
}
