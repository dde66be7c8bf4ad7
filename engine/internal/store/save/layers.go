package save

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/state"
)

// spellRow writes a row of a layer as numbers with spaces between them. "0*40" stands for forty of 0.
func spellRow(row []float64) string {
	var text []byte
	for len(row) > 0 {
		count := 1
		for count < len(row) && row[count] == row[0] {
			count++
		}
		text = strconv.AppendFloat(text, state.WithoutMinusZero(row[0]), 'g', -1, 64)
		if count > 1 {
			text = strconv.AppendInt(append(text, '*'), int64(count), 10)
		}
		text = append(text, ' ')
		row = row[count:]
	}
	return string(text[:len(text)-1])
}

// readLayers comes after readRows, which has checked the area's size.
func (c *cells) readLayers(a *state.Area) error {
	if wanted := len(a.Layers) * a.Height; len(c.LayerRows) != wanted {
		return fmt.Errorf("it has %d layer_rows, and its layers need %d", len(c.LayerRows), wanted)
	}
	if len(c.LayerRows) > state.MostLayerCells/a.Width {
		return fmt.Errorf("its layers have more than %d cells", state.MostLayerCells)
	}
	for i, text := range c.LayerRows {
		row, ok := parseRow(text, a.Width)
		if !ok {
			const form = "row %d of the layer %q is not %d numbers"
			return fmt.Errorf(form, i%a.Height+1, a.Layers[i/a.Height].Name, a.Width)
		}
		a.Numbers = append(a.Numbers, row...)
	}
	return nil
}

// parseRow undoes spellRow.
func parseRow(text string, width int) (row []float64, ok bool) {
	for word := range strings.FieldsSeq(text) {
		number, times, isRun := strings.Cut(word, "*")
		value, err := strconv.ParseFloat(number, 64)
		count := 1
		if isRun && err == nil {
			count, err = strconv.Atoi(times)
		}
		if err != nil || count < 1 || count > width-len(row) {
			return nil, false
		}
		row = append(row, slices.Repeat([]float64{value}, count)...)
	}
	return row, len(row) == width
}
