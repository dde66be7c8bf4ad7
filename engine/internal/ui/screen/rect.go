package screen

// Rect is a part of a frame. As on the map, the top left cell is (1,1).
// No method keeps its result within r, and a size may be negative; a Frame drops what is drawn outside it.
type Rect struct{ X, Y, Width, Height int }

// Inset returns r without a margin of x columns at each side, and y rows at the top and the bottom.
func (r Rect) Inset(x, y int) Rect { return r.Columns(x, r.Width-2*x).Rows(y, r.Height-2*y) }

// Rows returns so many rows of r. The first is counted from 0.
func (r Rect) Rows(first, count int) Rect {
	r.Y += first
	r.Height = count
	return r
}

// Columns returns so many columns of r. The first is counted from 0.
func (r Rect) Columns(first, count int) Rect {
	r.X += first
	r.Width = count
	return r
}

// Row returns one row of r, counted from 0.
func (r Rect) Row(i int) Rect { return r.Rows(i, 1) }

// Top returns the first rows of r.
func (r Rect) Top(rows int) Rect { return r.Rows(0, rows) }

// Below returns r without its first rows.
func (r Rect) Below(rows int) Rect { return r.Rows(rows, r.Height-rows) }

// Left returns the first columns of r.
func (r Rect) Left(columns int) Rect { return r.Columns(0, columns) }

// Right returns the last columns of r.
func (r Rect) Right(columns int) Rect { return r.Columns(r.Width-columns, columns) }

// Contains reports whether the cell is in r.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && x < r.X+r.Width && y >= r.Y && y < r.Y+r.Height
}
