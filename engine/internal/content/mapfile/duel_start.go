package mapfile

import (
	"iter"

	"monsterm/engine"
	"monsterm/engine/internal/base/grid"
)

// startDistance is how many steps lie between the sides at the start, which is within most races' sight.
const startDistance = 6

// placeSides spawns the sides. Over any four seeds in a row each has each start, with and without the first move.
func (m *Map) placeSides(w *engine.World) error {
	starts, err := m.startCells(w)
	if err != nil {
		return err
	}
	first := int(w.Seed() % 2)
	swap := int(w.Seed() / 2 % 2)
	for _, side := range []int{first, 1 - first} {
		start := (side + swap) % 2
		outward := 2*start - 1 // left from the first start, and right from the second
		waiting := m.duel[side]
		for p := range nearestCells(w, waiting[0], starts[start], outward) {
			if w.MonsterAt(p) != nil || p == starts[1-start] {
				continue
			}
			if _, err := w.Spawn(waiting[0], p); err == nil {
				waiting = waiting[1:]
			}
			if len(waiting) == 0 {
				break
			}
		}
		if len(waiting) > 0 {
			return noRoom(waiting[0].Team)
		}
	}
	return nil
}

// startCells returns the two cells that the sides gather round. They are in the middle of the map if that is
// clear. Otherwise they are anywhere, as nearly startDistance apart as there is room for.
func (m *Map) startCells(w *engine.World) ([2]engine.Point, error) {
	walker := m.duel[0][0]
	middle := engine.Point{X: (m.Width + 1) / 2, Y: (m.Height + 1) / 2}
	half := engine.Point{X: startDistance / 2}
	from, to := middle.Sub(half), middle.Add(half)
	isClear := w.CanMove(walker, from)
	for p := range grid.Line(from, to) {
		isClear = isClear && w.CanMove(walker, p)
	}
	if isClear {
		return [2]engine.Point{from, to}, nil
	}
	from, found := w.FreeCell(walker)
	if !found {
		return [2]engine.Point{}, noRoom(walker.Team)
	}
	for p, steps := range nearestCells(w, walker, from, 1) {
		to = p
		if steps == startDistance {
			break
		}
	}
	return [2]engine.Point{from, to}, nil
}

// nearestCells yields the cells that a race can walk to, nearest first, with their distances.
// It tries a step of firstX, which is 1 or -1, before the opposite one.
func nearestCells(w *engine.World, race *engine.Race, from engine.Point, firstX int) iter.Seq2[engine.Point, int] {
	return func(yield func(engine.Point, int) bool) {
		steps := map[engine.Point]int{from: 0}
		for pending := []engine.Point{from}; len(pending) > 0; pending = pending[1:] {
			here := pending[0]
			if !yield(here, steps[here]) {
				return
			}
			for _, by := range [...]engine.Point{{Y: -1}, {Y: 1}, {X: firstX}, {X: -firstX}} {
				p := here.Add(by)
				if _, seen := steps[p]; !seen && w.CanMove(race, p) {
					steps[p] = steps[here] + 1
					pending = append(pending, p)
				}
			}
		}
	}
}
