package engine

import "monsterm/engine/internal/state"

// FreeCell draws, from the map's random stream, a cell that the race can
// stand on and where nobody is. It reports false if there is none.
func (w *World) FreeCell(race *Race) (Point, bool) {
	return w.Inside(state.Access).FreeCellFrom(&w.run.Streams.Map, race)
}

// FreeCellFrom is FreeCell with another stream.
func (in *inside) FreeCellFrom(stream *Random, race *Race) (Point, bool) {
	return in.drawCell(stream, func(cell int) bool { return in.free(race, cell) })
}

// FreeItemCell is FreeCell for an item: the cell has room, and no item of that kind yet.
func (w *World) FreeItemCell(kind *ItemKind) (Point, bool) {
	return w.pickCell(func(cell int) bool { return w.freeForItem(kind, cell) })
}

// scatterer draws the cells for new monsters or items of one kind. It takes free cells
// while there are any, and then cells where only monsters that are not solid stand.
type scatterer struct {
	w          *World
	free       func(cell int) bool
	unreserved func(cell int) bool // true of every free cell too
	piles      bool                // any number of this kind fit in one cell
	crowded    bool                // no free cell is left
}

// Scatterer returns one for a race. It is good for as long as nothing leaves the map.
func (in *inside) Scatterer(race *Race) *scatterer {
	w := (*World)(in)
	return &scatterer{
		w:          w,
		free:       func(cell int) bool { return w.free(race, cell) },
		unreserved: func(cell int) bool { return !w.reserved.has(cell) && !w.terrainOf(cell).stops(race) },
		piles:      !race.solid(),
	}
}

// ItemScatterer is Scatterer for a kind of item.
func (in *inside) ItemScatterer(kind *ItemKind) *scatterer {
	w := (*World)(in)
	return &scatterer{
		w:          w,
		free:       func(cell int) bool { return w.freeForItem(kind, cell) },
		unreserved: func(cell int) bool { return w.takesItem(kind, cell) && !w.reserved.has(cell) },
	}
}

// Room is how many more there are cells for.
func (s *scatterer) Room() int {
	cells := s.w.countCells(s.unreserved)
	if s.piles && cells > 0 {
		return MaxMonsters
	}
	return cells
}

// Next draws a cell, or reports false if there is none.
func (s *scatterer) Next() (Point, bool) {
	if !s.crowded {
		if p, found := s.w.pickCell(s.free); found {
			return p, true
		}
		// Counting draws no random numbers, so on a full map the stream goes on as it does after FreeCell.
		if s.Room() == 0 {
			return Point{}, false
		}
		s.crowded = true
	}
	return s.w.pickCell(s.unreserved)
}

func (a *area) freeForItem(kind *ItemKind, cell int) bool {
	return a.takesItem(kind, cell) && !a.occupied.has(cell)
}

// takesItem reports whether a cell is open ground with room, and has no item of that kind yet.
func (a *area) takesItem(kind *ItemKind, cell int) bool {
	p := a.size.At(cell)
	for it := range a.ItemsAt(p) {
		if it.kind == kind {
			return false
		}
	}
	return a.TerrainAt(p).Blocks == BlocksNobody && !a.full(p)
}

func (a *area) free(race *Race, cell int) bool {
	return !a.occupied.has(cell) && !a.terrainOf(cell).stops(race)
}

func (a *area) countCells(fits func(cell int) bool) int {
	a.work += int64(a.size.Cells() / cellsPerWork)
	count := 0
	for cell := range a.size.Cells() {
		if fits(cell) {
			count++
		}
	}
	return count
}

func (w *World) pickCell(fits func(cell int) bool) (Point, bool) {
	return w.drawCell(&w.run.Streams.Map, fits)
}

// drawCell gives every fitting cell the same chance. It guesses first, and
// counts only when almost no cell fits, so filling a map is not quadratic.
func (a *area) drawCell(stream *Random, fits func(cell int) bool) (Point, bool) {
	cells := a.size.Cells()
	for range cells/4 + 8 {
		a.work++
		if cell := stream.Intn(cells); fits(cell) {
			return a.size.At(cell), true
		}
	}
	count := a.countCells(fits)
	if count == 0 {
		return Point{}, false
	}
	for cell, skip := 0, stream.Intn(count); ; cell++ {
		if fits(cell) {
			if skip == 0 {
				return a.size.At(cell), true
			}
			skip--
		}
	}
}
