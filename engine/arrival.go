package engine

import (
	"cmp"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// placeTravellers puts each in the free cell nearest to where the first arrives, unless the game has placed it.
func (w *World) placeTravellers(journey *state.Journey, travellers []int, exit Point) error {
	var at Point
	for _, id := range travellers {
		m := w.Monster(id)
		if m == nil {
			continue
		}
		if m.unplaced {
			if at == (Point{}) {
				var err error
				if at, err = w.arrival(journey, m.race, exit); err != nil {
					return err
				}
			}
			p, found := w.nearestFree(m.race, at)
			if !found {
				return journeyFault(journey, "the area '%s' has no free cell for %v", journey.To, m).
					Fix("Spawn fewer there, or make it larger.")
			}
			w.enter(m, p)
			w.leaveScent(m, w.run.Turn)
			w.emit(Event{Kind: EventPlace, Target: m, Pos: p})
		}
		at = cmp.Or(at, m.Pos())
	}
	return nil
}

// arrival is the cell that a journey leads to. Somebody may be standing there.
func (w *World) arrival(journey *state.Journey, race *Race, exit Point) (Point, error) {
	switch at := Point(journey.At); {
	case journey.Terrain != "":
		for cell := range w.size.Cells() {
			if w.terrainOf(cell).Name == journey.Terrain {
				return w.size.At(cell), nil
			}
		}
		return at, journeyFault(journey, "the area '%s' has no %s to arrive at", journey.To, journey.Terrain).
			Fix("Draw one in its map, or put one down in game.on_enter.")
	case journey.At == (state.Cell{}) && exit != (Point{}):
		return exit, nil
	case journey.At == (state.Cell{}):
		free, _ := w.FreeCell(race)
		return cmp.Or(free, Point{X: 1, Y: 1}), nil
	case !w.size.Contains(at):
		const form = "%v is off the area '%s', which is %d by %d"
		return at, journeyFault(journey, form, at, journey.To, w.Width(), w.Height()).
			Fix("Give 'at' a cell of that area, or a terrain.")
	}
	return Point(journey.At), nil
}

// nearestFree is the nearest cell where nobody is and a race can stand. It looks behind walls only if it has to.
func (a *area) nearestFree(race *Race, from Point) (Point, bool) {
	if p, found := a.searchFree(race, from, func(p Point) bool { return a.CanMove(race, p) }); found {
		return p, true
	}
	return a.searchFree(race, from, a.size.Contains)
}

// searchFree is a breadth-first search through the cells that isOpen allows.
func (a *area) searchFree(race *Race, from Point, isOpen func(Point) bool) (Point, bool) {
	seen := newBitset(a.size.Cells())
	seen.set(a.size.Index(from))
	for queue := []Point{from}; len(queue) > 0; queue = queue[1:] {
		here := queue[0]
		if a.free(race, a.size.Index(here)) {
			return here, true
		}
		for _, by := range grid.Directions {
			if p := a.size.Step(here, by); isOpen(p) && !seen.has(a.size.Index(p)) {
				seen.set(a.size.Index(p))
				queue = append(queue, p)
			}
		}
	}
	return Point{}, false
}
