package state

import (
	"fmt"
	"math"
	"slices"
)

// The limits on layers.
const (
	MostLayers      = 64
	MostLayerCells  = 8 << 20 // of all an area's layers together; a save of so many still fits a file
	MostLayerValue  = 1e100   // in size, so that no sum of a layer's numbers overflows
	MostRampEntries = 256     // of a layer's colours, and of its characters
)

// Layer names a number that each cell of an area holds, and says how that is drawn.
type Layer struct {
	Name   string   `json:"name"`
	Top    float64  `json:"top" hash:"-"`             // the number that gets the last colour and character
	Colors []string `json:"colors,omitzero" hash:"-"` // by name, for the numbers from 0 to Top
	Chars  string   `json:"chars,omitzero" hash:"-"`  // likewise, for bare floor
}

// Shade is the index of a number in a ramp that has so many colours or characters.
func (l Layer) Shade(value float64, count int) int {
	return int(max(0, min(value*float64(count-1)/l.Top, float64(count-1))))
}

// FindLayer returns the index of the layer with that name, or -1.
func (a *Area) FindLayer(name string) int {
	for i := range a.Layers {
		if a.Layers[i].Name == name {
			return i
		}
	}
	return -1
}

// LayerCells are the numbers of one layer, row after row. They are the area's own, and no copy.
func (a *Area) LayerCells(layer int) []float64 {
	cells := a.Width * a.Height
	return a.Numbers[layer*cells:][:cells:cells]
}

// WithoutMinusZero turns -0 into 0. The two compare as equal, so nothing may tell them apart.
func WithoutMinusZero(n float64) float64 {
	if n == 0 {
		return 0
	}
	return n
}

func (c *checker) checkLayers() {
	a := c.area
	c.within("the number of layers", len(a.Layers), 0, MostLayers)
	cells := len(a.Layers) * len(a.Ground)
	c.within("the number of cells in the layers", len(a.Numbers), cells, cells)
	for i, layer := range a.Layers {
		e := c.element("layers", i)
		if layer.Name == "" || a.FindLayer(layer.Name) != i {
			e.fail("name", "is empty, or that of an earlier layer")
		}
		if !(layer.Top > 0) {
			e.fail("top", "must be more than 0")
		}
	}
	// Rounding in diffuse can take a number just past the limit.
	isTooLarge := func(n float64) bool { return !(math.Abs(n) <= 2*MostLayerValue) }
	if i := slices.IndexFunc(a.Numbers, isTooLarge); i >= 0 && c.err == nil {
		name := a.Layers[i/len(a.Ground)].Name
		c.err = fmt.Errorf("the layer %q has the number %g, which is too large", name, a.Numbers[i])
	}
}
