package grid

// Adder adds up the numbers in each cell's neighbours. It keeps only buffers, and its zero value is ready.
// The additions are always in the same order, and a mirrored grid gives the mirrored sums, bit for bit.
type Adder struct {
	zeros   []float64 // the row beyond an edge
	columns []float64 // the sums of three rows, with one more column at each end
	sums    []float64
}

// leastRing is the least length of a torus on which a cell's two neighbours in that direction are different cells.
const leastRing = 3

// Row returns the sums for one row, counted from 0, over the eight neighbours or else over the four straight ones.
// No cell counts twice. The result is good until the next call.
func (a *Adder) Row(size Size, values []float64, y int, diagonals bool) []float64 {
	width := size.Width
	if len(a.sums) != width {
		a.zeros, a.columns, a.sums = make([]float64, width), make([]float64, width+2), make([]float64, width)
	}
	row := values[y*width:][:width]
	above, below := a.rowAt(size, values, y-1)[:len(row)], a.rowAt(size, values, y+1)[:len(row)]
	sums, middle := a.sums[:len(row)], a.columns[1:][:len(row)]
	for x, value := range row {
		sums[x] = above[x] + below[x]
		middle[x] = sums[x] + value
	}
	if !diagonals {
		copy(middle, row)
	}
	a.columns[0], a.columns[width+1] = 0, 0
	if size.Torus && width >= leastRing {
		a.columns[0], a.columns[width+1] = middle[width-1], middle[0]
	}
	left, right := a.columns[:len(sums)], a.columns[2:][:len(sums)]
	for x := range sums {
		sums[x] += left[x] + right[x]
	}
	return sums
}

func (a *Adder) rowAt(size Size, values []float64, y int) []float64 {
	if size.Torus && size.Height >= leastRing {
		y = (y + size.Height) % size.Height
	}
	if y < 0 || y >= size.Height {
		return a.zeros
	}
	return values[y*size.Width:]
}
