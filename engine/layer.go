package engine

import (
	"math"
	"slices"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// A layer is a number in each cell. These methods know one by its index in Layers.
//
// Each product is put in a conversion, which stops the compiler from fusing it with an addition. So the results have
// the same bits on every processor.

// layerCellsPerWork is how many cells a pass over a layer covers in one unit of work.
const layerCellsPerWork = 16

// layerBuffers spare the passes over a layer an allocation.
type layerBuffers struct {
	adder   grid.Adder
	results []float64
	outlets *outlets // see diffusion.go; nil until it is needed, and when a wall has come or gone
}

// AddLayer gives the area one more layer, with the same number in every cell.
func (in *inside) AddLayer(layer state.Layer, start float64) {
	s := &in.area.state
	s.Layers = append(s.Layers, layer)
	s.Numbers = append(s.Numbers, slices.Repeat([]float64{start}, in.size.Cells())...)
}

// Layers are the area's. Don't change the slice.
func (in *inside) Layers() []state.Layer { return in.area.state.Layers }

// FindLayer returns -1 if the area has no layer of that name.
func (in *inside) FindLayer(name string) int { return in.area.state.FindLayer(name) }

// LayerAt is a layer's number at p. Off the map it is 0.
func (in *inside) LayerAt(layer int, p Point) float64 {
	if !in.size.Contains(p) {
		return 0
	}
	return state.WithoutMinusZero(in.area.state.LayerCells(layer)[in.size.Index(p)])
}

// SetLayer changes a layer's number at p, unless that is off the map.
func (in *inside) SetLayer(layer int, p Point, value float64) error {
	if !in.size.Contains(p) {
		return offMap().Err()
	}
	in.area.state.LayerCells(layer)[in.size.Index(p)] = value
	return nil
}

// LayerSum adds up a layer. It goes row by row, which loses less to rounding than one long sum.
func (in *inside) LayerSum(layer int) (sum float64) {
	in.work += int64(in.size.Cells() / layerCellsPerWork)
	for row := range slices.Chunk(in.area.state.LayerCells(layer), in.size.Width) {
		var rowSum float64
		for _, value := range row {
			rowSum += value
		}
		sum += rowSum
	}
	return sum
}

// AdjustLayer changes every cell of a layer. If a number would grow too large, it changes none and reports false.
func (in *inside) AdjustLayer(layer int, how state.Adjustment) bool {
	times, plus := in.rowsOf(how.Times), in.rowsOf(how.Plus)
	least, most := in.rowsOf(how.Least), in.rowsOf(how.Most)
	old := in.rowsOf(state.Operand{IsLayer: true, Layer: layer})
	return in.refill(layer, func(y int, results []float64) {
		values, factors, terms := old(y)[:len(results)], times(y)[:len(results)], plus(y)[:len(results)]
		lows, highs := least(y)[:len(results)], most(y)[:len(results)]
		for x := range results {
			value := float64(values[x]*factors[x]) + terms[x]
			if value < lows[x] {
				value = lows[x]
			}
			if value > highs[x] {
				value = highs[x]
			}
			results[x] = value
		}
	})
}

// rowsOf gives an operand's numbers from the start of a row, which is counted from 0.
func (in *inside) rowsOf(o state.Operand) func(y int) []float64 {
	if o.IsLayer {
		cells := in.area.state.LayerCells(o.Layer)
		return func(y int) []float64 { return cells[y*in.size.Width:] }
	}
	row := slices.Repeat([]float64{o.Number}, in.size.Width)
	return func(int) []float64 { return row }
}

// SumNeighbours fills a layer with the sums of each cell's eight neighbours in another, or of its four straight ones.
// The two may be the same. It reports what AdjustLayer does.
func (in *inside) SumNeighbours(from, to int, diagonals bool) bool {
	values := in.area.state.LayerCells(from)
	return in.refill(to, func(y int, results []float64) {
		copy(results, in.layerBuffers.adder.Row(in.size, values, y, diagonals))
	})
}

// RecodeLayer replaces each of a layer's numbers by what the table has for it, and any other by 0.
func (in *inside) RecodeLayer(layer int, table map[float64]float64) {
	cells := in.area.state.LayerCells(layer)
	old, now := 0.0, table[0]
	in.work += int64(len(cells) / layerCellsPerWork)
	for i, value := range cells {
		if value != old { // A run of one number needs only one look-up.
			old, now = value, table[value]
			in.work++
		}
		cells[i] = now
	}
}

// refill has fill work out a layer's new numbers, row by row, while the old ones stay as they are.
// It keeps them unless one is too large.
func (in *inside) refill(layer int, fill func(y int, results []float64)) (kept bool) {
	results, width := in.layerResults(), in.size.Width
	in.work += int64(2 * len(results) / layerCellsPerWork)
	for y := range in.size.Height {
		row := results[y*width:][:width]
		fill(y, row)
		for _, value := range row {
			if math.Abs(value) > state.MostLayerValue {
				return false
			}
		}
	}
	copy(in.area.state.LayerCells(layer), results)
	return true
}

// layerResults has room for one layer.
func (a *area) layerResults() []float64 {
	if a.layerBuffers.results == nil {
		a.layerBuffers.results = make([]float64, a.size.Cells())
	}
	return a.layerBuffers.results
}

// Uphill is the legal step to the cell with the highest number in a layer, if that is higher than m's own cell.
// Among equals no direction is favoured.
func (in *inside) Uphill(m *Monster, layer int) (Action, Reason) {
	w := (*World)(in)
	w.work += int64(len(grid.Directions))
	highest := in.LayerAt(layer, m.Pos())
	why := because("nowhere nearby is higher")
	best := make([]Point, 0, len(grid.Directions))
	for _, by := range grid.Directions {
		p := w.size.Step(m.Pos(), by)
		value := in.LayerAt(layer, p)
		isRival := value > highest || value == highest && len(best) > 0
		if !isRival || !w.size.Contains(p) || w.moves() == Moves4 && grid.Diagonal(by) {
			continue
		}
		if refusal := w.checkStep(m, Step(by.X, by.Y)); refusal.Refused() {
			why = refusal
			continue
		}
		if value > highest {
			highest, best = value, best[:0]
		}
		best = append(best, by)
	}
	if len(best) == 0 {
		return Action{}, why
	}
	by := best[w.tieBreak(m, len(best))]
	return Step(by.X, by.Y), Reason{}
}
