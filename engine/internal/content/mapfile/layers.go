package mapfile

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/state"
)

// layer is a table such as [layer.sugar].
type layer struct {
	state.Layer
	start float64
	place fault.Place
}

// readLayer adds a layer, or changes one that has been read already, as --set does.
func (m *Map) readLayer(n *settings.Node) error {
	if !n.IsTable() {
		return n.Place.Errorf("each layer is a table with a name of its own, and '%s' is none", n.Key).
			Fix("For example: [layer.sugar], with start = 0 on the next line.")
	}
	if !state.Name.Accepts(data.String(n.Key)) {
		return n.Place.Errorf("a layer's name must be %s", state.Name.Wants()).Fix("For example: [layer.sugar]")
	}
	i := slices.IndexFunc(m.layers, func(l *layer) bool { return l.Name == n.Key })
	switch {
	case i >= 0:
	case strings.HasPrefix(n.Place.File, "--set ") && len(m.layers) > 0: // It is more likely misspelt than new.
		return n.Place.Unknown("layer", n.Key, m.LayerNames())
	case len(m.layers) == state.MostLayers:
		return n.Place.Errorf("a map can have at most %d layers", state.MostLayers).Fix("Remove some.")
	default:
		i = len(m.layers)
		m.layers = append(m.layers, &layer{Layer: state.Layer{Name: n.Key, Top: 1}, place: n.Place})
	}
	return n.ReadKeys(m.layers[i].keys())
}

// LayerNames are in the file's order.
func (m *Map) LayerNames() (names []string) {
	for _, l := range m.layers {
		names = append(names, l.Name)
	}
	return names
}

func (l *layer) keys() []settings.Key {
	const most = state.MostLayerValue
	return []settings.Key{
		settings.NumberKey("start", &l.start, -most, most, "a number from -1e100 to 1e100"),
		settings.NumberKey("top", &l.Top, math.SmallestNonzeroFloat64, most, "a number above 0, and up to 1e100"),
		{Name: "colors", Read: l.readColors},
		{Name: "chars", Read: l.readChars},
	}
}

func (l *layer) readColors(n *settings.Node) error {
	items, isList := n.AsList()
	if !isList || len(items) == 1 || len(items) > state.MostRampEntries {
		return n.Wrong("a list of 2 to 256 colours, from that of 0 to that of 'top'", `colors = ["black", "yellow"]`)
	}
	l.Colors = nil
	for _, item := range items {
		var color engine.Color
		item.Key = n.Key
		if err := kinds.ColorKey(n.Key, &color).Read(item); err != nil {
			return err
		}
		l.Colors = append(l.Colors, color.String())
	}
	return nil
}

func (l *layer) readChars(n *settings.Node) error {
	count := utf8.RuneCountInString(n.Text)
	doesNotFit := func(char rune) bool { return !text.FitsCell(char) }
	if !n.IsText() || count == 1 || count > state.MostRampEntries || strings.ContainsFunc(n.Text, doesNotFit) {
		return n.Wrong("a text of 2 to 256 narrow characters, from that of 0 to that of 'top'", `chars = " ░▒▓█"`)
	}
	l.Chars = n.Text
	return nil
}

// checkLayerCells comes when the map's size is known.
func (m *Map) checkLayerCells() error {
	fitting := state.MostLayerCells / max(1, m.Width*m.Height)
	if len(m.layers) <= fitting {
		return nil
	}
	const form = "the layer '%s' is too large: a map's layers can have %d cells in all, and each has %d by %d"
	return m.layers[fitting].place.Errorf(form, m.layers[fitting].Name, state.MostLayerCells, m.Width, m.Height).
		Fix("Make the map smaller, or use fewer layers.")
}
