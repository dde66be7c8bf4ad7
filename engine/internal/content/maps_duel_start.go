package content

import (
	"monsterm/engine"
	"monsterm/engine/internal/base/grid"
)

// startDistance is how many steps lie between the sides at the start, which is within most races' sight.
const startDistance = 6

// placeSides places the sides. Over any four seeds in a row each has each place, with and without the first move.
func (m *Map) placeSides(w *engine.World) error {
	walker, posts := m.duel[0][0], [2]engine.Point{}
	middle := engine.Point{X: (m.Width + 1) / 2, Y: (m.Height + 1) / 2}
	posts[0], posts[1] = middle.Add(engine.Point{X: -startDistance / 2}), middle.Add(engine.Point{X: startDistance / 2})
	clear := w.CanMove(walker, posts[0])
	for p := range grid.Line(posts[0], posts[1]) {
		clear = clear && w.CanMove(walker, p)
	}
	if !clear { // then anywhere, as nearly that far apart as there is room for
		var found bool
		if posts[0], found = w.FreeCell(walker); !found {
			return noRoom(walker.Team)
		}
		for p, steps := range nearestCells(w, walker, posts[0], 1) {
			if posts[1] = p; steps == startDistance {
				break
			}
		}
	}
	first := int(w.Seed() % 2)
	for _, side := range []int{first, 1 - first} {
		place, waiting := (side+int(w.Seed()/2%2))%2, m.duel[side]
		for p := range nearestCells(w, waiting[0], posts[place], 2*place-1) {
			if w.MonsterAt(p) != nil || p == posts[1-place] {
				continue
			} else if _, err := w.Spawn(waiting[0], p); err == nil {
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

// nearestCells yields the cells that a race can walk to, nearest first, with their distances. back is the sign of x that it tries before the other.
func nearestCells(w *engine.World, race *engine.Race, from engine.Point, back int) func(func(engine.Point, int) bool) {
	return func(yield func(engine.Point, int) bool) {
		steps := map[engine.Point]int{from: 0}
		for pending := []engine.Point{from}; len(pending) > 0 && yield(pending[0], steps[pending[0]]); pending = pending[1:] {
			for _, by := range [...]engine.Point{{Y: -1}, {Y: 1}, {X: back}, {X: -back}} {
				if p := pending[0].Add(by); steps[p] == 0 && p != from && w.CanMove(race, p) {
					steps[p], pending = steps[pending[0]]+1, append(pending, p)
				}
			}
		}
	}
}
