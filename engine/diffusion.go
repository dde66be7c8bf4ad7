package engine

import "slices"

// outlets say where a layer's numbers can spread.
type outlets struct {
	counts []uint8   // for each cell, how many of its neighbours are no walls
	walls  []int32   // the cells that are walls
	inWall []float64 // a buffer for their numbers
}

// isWall reports whether nothing diffuses into the terrain, or out of it.
func (t *Terrain) isWall() bool { return t.Blocks == BlocksAll }

// Diffuse has each cell give an eighth of a share of its number, from 0 to 1, to each of its neighbours.
// It keeps what a wall or the edge would get, so the layer's sum stays the same but for rounding.
func (in *inside) Diffuse(layer int, share float64) {
	cells, results, width := in.area.state.LayerCells(layer), in.layerResults(), in.size.Width
	in.work += int64(2 * len(cells) / layerCellsPerWork)
	if in.layerBuffers.outlets == nil {
		in.layerBuffers.outlets = in.findOutlets()
	}
	o := in.layerBuffers.outlets
	for i, cell := range o.walls { // A wall gives nothing, and gets its own number back afterwards.
		o.inWall[i], cells[cell] = cells[cell], 0
	}
	eighth := share / 8
	var kept [256]float64 // by the count of outlets; the length spares a check of the index
	for count := range 9 {
		kept[count] = 1 - float64(float64(count)*eighth)
	}
	for y := range in.size.Height {
		sums := in.layerBuffers.adder.Row(in.size, cells, y, true)
		row, counts, out := cells[y*width:][:len(sums)], o.counts[y*width:][:len(sums)], results[y*width:][:len(sums)]
		for x, sum := range sums {
			out[x] = float64(row[x]*kept[counts[x]]) + float64(sum*eighth)
		}
	}
	copy(cells, results)
	for i, cell := range o.walls {
		cells[cell] = o.inWall[i]
	}
}

func (a *area) findOutlets() *outlets {
	o := &outlets{counts: make([]uint8, 0, a.size.Cells())}
	open := slices.Repeat([]float64{1}, a.size.Cells())
	for cell := range open {
		if a.terrainOf(cell).isWall() {
			open[cell] = 0
			o.walls = append(o.walls, int32(cell))
		}
	}
	o.inWall = make([]float64, len(o.walls))
	for y := range a.size.Height {
		for _, count := range a.layerBuffers.adder.Row(a.size, open, y, true) {
			o.counts = append(o.counts, uint8(count))
		}
	}
	return o
}
