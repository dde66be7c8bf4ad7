package engine

// FreeCell draws, from the map's random stream, a cell that the race can
// stand on and where nobody is. It reports false if there is none.
func (w *World) FreeCell(race *Race) (Point, bool) {
	return w.pickCell(func(cell int) bool { return w.free(race, cell) })
}

// FreeItemCell is FreeCell for an item: the cell has room, and no item of that kind yet.
func (w *World) FreeItemCell(kind *ItemKind) (Point, bool) {
	return w.pickCell(func(cell int) bool { return w.freeForItem(kind, cell) })
}

func (w *World) freeForItem(kind *ItemKind, cell int) bool {
	p := w.size.At(cell)
	for it := range w.ItemsAt(p) {
		if it.kind == kind {
			return false
		}
	}
	return !w.occupied.has(cell) && w.TerrainAt(p).Blocks == BlocksNobody && !w.full(p)
}

func (w *World) free(race *Race, cell int) bool {
	return !w.occupied.has(cell) && !w.terrains[w.ground[cell]].stops(race)
}

func (w *World) countCells(fits func(cell int) bool) int {
	w.work += int64(w.size.Cells() / cellsPerWork)
	count := 0
	for cell := range w.size.Cells() {
		if fits(cell) {
			count++
		}
	}
	return count
}

// pickCell gives every fitting cell the same chance. It guesses first, and
// counts only when almost no cell fits, so filling a map is not quadratic.
func (w *World) pickCell(fits func(cell int) bool) (Point, bool) {
	cells := w.size.Cells()
	for range cells/4 + 8 {
		w.work++
		if cell := w.mapRandom.Intn(cells); fits(cell) {
			return w.size.At(cell), true
		}
	}
	count := w.countCells(fits)
	if count == 0 {
		return Point{}, false
	}
	for cell, skip := 0, w.mapRandom.Intn(count); ; cell++ {
		if fits(cell) {
			if skip == 0 {
				return w.size.At(cell), true
			}
			skip--
		}
	}
}
