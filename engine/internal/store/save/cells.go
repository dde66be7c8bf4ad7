package save

import (
	"errors"
	"fmt"
	"slices"
	"unicode"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/state"
)

// cells are an area's terrain, fog and layers as they are stored.
type cells struct {
	Legend []symbol `json:"legend"` // the floor first
	Rows   []string `json:"rows"`
	Seen   []int    `json:"seen"` // the lengths of runs of cells, unexplored and explored in turn
	// LayerRows are the rows of each layer in turn; see spellRow.
	LayerRows []string `json:"layer_rows,omitzero"`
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

func cellsOf(a *state.Area, book mapfile.Rulebook) (c cells) {
	var symbols []rune
	for _, name := range a.Terrains {
		char := charOf(book, content.Terrains.Sort, name)
		for spare := 'Ā'; slices.Contains(symbols, char); spare++ {
			char = spare
		}
		symbols = append(symbols, char)
		c.Legend = append(c.Legend, symbol{string(char), name})
	}
	for kinds := range slices.Chunk(a.Ground, a.Width) {
		row := make([]rune, len(kinds))
		for x, kind := range kinds {
			row[x] = symbols[kind]
		}
		c.Rows = append(c.Rows, string(row))
	}
	c.Seen = runLengths(a.Explored)
	for row := range slices.Chunk(a.Numbers, a.Width) {
		c.LayerRows = append(c.LayerRows, spellRow(row))
	}
	return c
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

// read fills in an area's terrain, fog and layers.
func (c *cells) read(a *state.Area) error {
	if err := errors.Join(c.readRows(a), c.readSeen(a)); err != nil {
		return err
	}
	return c.readLayers(a)
}

func (c *cells) readRows(a *state.Area) error {
	sizeIsPossible := min(a.Width, a.Height) >= 1 && max(a.Width, a.Height) <= engine.MaxSide
	if !sizeIsPossible || len(c.Rows) != a.Height || len(c.Legend) > 256 {
		return fmt.Errorf("it has %d rows, and says that its map is %d by %d", len(c.Rows), a.Width, a.Height)
	}
	kinds := map[string]uint8{}
	for i, s := range c.Legend {
		kinds[s.Symbol] = uint8(i)
		a.Terrains = append(a.Terrains, s.Terrain)
	}
	for y, row := range c.Rows {
		last, kind, known := rune(-1), uint8(0), false
		for _, char := range row {
			if char != last {
				last = char
				kind, known = kinds[string(char)]
			}
			a.Ground = append(a.Ground, kind)
			if !known {
				return fmt.Errorf("row %d of its map has %q, which is not in its legend", y+1, char)
			}
		}
		if len(a.Ground) != (y+1)*a.Width {
			return fmt.Errorf("row %d of its map is not %d cells long", y+1, a.Width)
		}
	}
	return nil
}

func (c *cells) readSeen(a *state.Area) error {
	for i, length := range c.Seen {
		if length < 0 || length > len(a.Ground)-len(a.Explored) {
			return errors.New("it has seen more than its map")
		}
		a.Explored = append(a.Explored, slices.Repeat([]bool{i%2 == 1}, length)...)
	}
	return nil
}
