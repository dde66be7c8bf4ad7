package view

import (
	"strconv"

	"monsterm/engine"
	"monsterm/engine/internal/state"
)

// colorNamed has the colours by the names that a state holds. Any other name gives black.
var colorNamed = func() map[string]engine.Color {
	colors := map[string]engine.Color{}
	for color := range engine.BrightWhite + 1 {
		colors[color.String()] = color
	}
	return colors
}()

// shaded is the character and the background of a cell's terrain, with the layers laid over it in their order.
// Black, and a ramp's first character, let what is below show through. Terrain that blocks all is never shaded.
func shaded(w *engine.World, p engine.Point) (char rune, back engine.Color) {
	inside, terrain := w.Inside(state.Access), w.TerrainAt(p)
	char, back = terrain.Char, terrain.Background
	if terrain.Blocks == engine.BlocksAll {
		return char, back
	}
	for i, layer := range inside.Layers() {
		value := inside.LayerAt(i, p)
		if len(layer.Colors) > 0 {
			if color := colorNamed[layer.Colors[layer.Shade(value, len(layer.Colors))]]; color != engine.Black {
				back = color
			}
		}
		if layer.Chars != "" && inside.IsFloor(terrain) {
			chars := []rune(layer.Chars)
			if shade := layer.Shade(value, len(chars)); shade > 0 || char == terrain.Char {
				char = chars[shade]
			}
		}
	}
	return char, back
}

// LayerValues words each layer's number in a cell, as in "sugar 2.5". It is nil off the map.
func LayerValues(w *engine.World, p engine.Point) (values []string) {
	inside := w.Inside(state.Access)
	if w.TerrainAt(p) == nil {
		return nil
	}
	for i, layer := range inside.Layers() {
		values = append(values, layer.Name+" "+strconv.FormatFloat(inside.LayerAt(i, p), 'g', 6, 64))
	}
	return values
}

func layerSums(w *engine.World) map[string]float64 {
	inside := w.Inside(state.Access)
	sums := map[string]float64{}
	for i, layer := range inside.Layers() {
		sums[layer.Name] = inside.LayerSum(i)
	}
	return sums
}
