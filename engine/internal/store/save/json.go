package save

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"unicode"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
)

// jsonFormat is for programs.
type jsonFormat struct{}

func (jsonFormat) Extension() string { return ".json" }

func (jsonFormat) Holds(string) error { return nil }

func (jsonFormat) Encode(g *Game) ([]byte, error) {
	all, err := storedMembers(documentOf(g))
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = writeSealed(&out, all)
	return out.Bytes(), err
}

func (jsonFormat) Decode(file content.File) (*Game, error) {
	var d document
	if err := openJSON(file, saveEnvelope, &d); err != nil {
		return nil, err
	}
	return d.game(fault.Place{File: file.Name})
}

// document is a Game as it is stored, with its cells in rows of symbols.
type document struct {
	envelope
	Game
	Legend []symbol `json:"legend"` // the floor first
	Rows   []string `json:"rows"`
	Seen   []int    `json:"seen"` // the lengths of runs of cells, unexplored and explored in turn
}

type symbol struct {
	Symbol  string `json:"symbol"`
	Terrain string `json:"terrain"`
}

// charOf is how a kind is drawn.
func charOf(book mapfile.Rulebook, sort, name string) rune {
	if glyph, ok := kinds.WallGlyph(name); ok {
		return glyph
	}
	for _, spec := range book.Kinds {
		if spec.Sort != sort || spec.Name != name {
			continue
		}
		if char := []rune(spec.Values.Get(data.String("char")).Text()); len(char) == 1 && !unicode.IsSpace(char[0]) {
			return char[0]
		}
	}
	return '.'
}

func documentOf(g *Game) *document {
	d := &document{envelope: saveEnvelope, Game: *g}
	var symbols []rune
	for _, name := range g.Terrains {
		char := charOf(g.Rulebook, content.Terrains.Sort, name)
		for spare := 'Ā'; slices.Contains(symbols, char); spare++ {
			char = spare
		}
		symbols = append(symbols, char)
		d.Legend = append(d.Legend, symbol{string(char), name})
	}
	for kinds := range slices.Chunk(g.Ground, g.Width) {
		row := make([]rune, len(kinds))
		for x, kind := range kinds {
			row[x] = symbols[kind]
		}
		d.Rows = append(d.Rows, string(row))
	}
	d.Seen = runLengths(g.Explored)
	return d
}

// runLengths are those of the runs of false and of true, in turn. The first is of false, and may be 0.
func runLengths(cells []bool) (lengths []int) {
	if len(cells) == 0 {
		return nil
	}
	lengths = []int{0}
	current := false
	for _, cell := range cells {
		if cell != current {
			current = cell
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

func (d *document) game(place fault.Place) (*Game, error) {
	if err := errors.Join(d.readRows(), d.readSeen()); err != nil {
		return nil, damaged(place, err.Error())
	}
	if err := d.Check(); err != nil {
		return nil, damaged(place, err.Error())
	}
	return &d.Game, nil
}

func (d *document) readRows() error {
	sizeIsPossible := min(d.Width, d.Height) >= 1 && max(d.Width, d.Height) <= engine.MaxSide
	if !sizeIsPossible || len(d.Rows) != d.Height || len(d.Legend) > 256 {
		return fmt.Errorf("it has %d rows, and says that its map is %d by %d", len(d.Rows), d.Width, d.Height)
	}
	kinds := map[string]uint8{}
	for i, s := range d.Legend {
		kinds[s.Symbol] = uint8(i)
		d.Terrains = append(d.Terrains, s.Terrain)
	}
	for y, row := range d.Rows {
		last, kind, known := rune(-1), uint8(0), false
		for _, char := range row {
			if char != last {
				last = char
				kind, known = kinds[string(char)]
			}
			d.Ground = append(d.Ground, kind)
			if !known {
				return fmt.Errorf("row %d of its map has %q, which is not in its legend", y+1, char)
			}
		}
		if len(d.Ground) != (y+1)*d.Width {
			return fmt.Errorf("row %d of its map is not %d cells long", y+1, d.Width)
		}
	}
	return nil
}

func (d *document) readSeen() error {
	for i, length := range d.Seen {
		if length < 0 || length > len(d.Ground)-len(d.Explored) {
			return errors.New("it has seen more than its map")
		}
		d.Explored = append(d.Explored, slices.Repeat([]bool{i%2 == 1}, length)...)
	}
	return nil
}
