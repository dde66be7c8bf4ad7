package engine

import (
	"cmp"
	"slices"

	"monsterm/engine/internal/base/grid"
)

// sightCache is the latest field of view, since a mind tends to look several times from one spot.
type sightCache struct {
	grid.Sight
	viewpoint viewpoint
}

type viewpoint struct {
	from            Point
	radius, version int
}

func (w *World) look(m *Monster) *grid.Sight {
	cache := &w.sight
	if m == w.player {
		cache = &w.playerSight // the fog asks for it between the monsters' looks
	}
	if now := (viewpoint{m.Pos(), m.Sight(), w.opacityVersion}); now != cache.viewpoint {
		cache.viewpoint = now
		cache.Look(w.size, now.from, now.radius, func(p Point) bool { return !w.TerrainAt(p).Opaque })
	}
	return &cache.Sight
}

// paidLook is look for a question, which is charged whether or not the cache has it.
func (w *World) paidLook(m *Monster) *grid.Sight {
	w.work += int64(w.size.Area(m.Pos(), m.Sight()) / 2)
	return w.look(m)
}

// Sees reports whether p is within m's sight, and not hidden by opaque terrain.
func (w *World) Sees(m *Monster, p Point) bool {
	return m.Pos().Distance(p) <= m.Sight() && w.paidLook(m).Has(p)
}

// Visible returns the others whom m sees, nearest first, and among equals the oldest first.
func (w *World) Visible(m *Monster) []*Monster {
	seen := w.seenBy(m, func(*Monster) bool { return true })
	w.work += int64(4 * len(seen))
	slices.SortFunc(seen, nearerTo(m.Pos()))
	return seen
}

// Nearest returns the first of Visible that is wanted, or nil.
func (w *World) Nearest(m *Monster, wanted func(*Monster) bool) *Monster {
	seen := w.seenBy(m, wanted)
	if len(seen) == 0 {
		return nil
	}
	return slices.MinFunc(seen, nearerTo(m.Pos()))
}

// VisibleItems returns the wanted items that m sees lying about, nearest first, and among equals the oldest first.
func (w *World) VisibleItems(m *Monster, wanted func(*Item) bool) (seen []*Item) {
	if w.stacks == nil {
		return nil
	}
	first, last := w.size.Around(m.Pos(), m.Sight())
	w.work += int64(w.size.Area(m.Pos(), m.Sight()) / cellsPerWork)
	for y := first.Y; y <= last.Y; y++ {
		start := w.size.Index(Point{X: first.X, Y: y})
		for _, it := range w.stacks[start : start+last.X-first.X+1] {
			for ; it != nil; it = it.below {
				w.work++
				if wanted(it) {
					seen = append(seen, it)
				}
			}
		}
	}
	if len(seen) == 0 {
		return nil
	}
	sight := w.paidLook(m)
	seen = slices.DeleteFunc(seen, func(it *Item) bool { return !sight.Has(it.Pos()) })
	w.work += int64(4 * len(seen))
	slices.SortFunc(seen, func(a, b *Item) int {
		return cmp.Or(cmp.Compare(m.Pos().Distance(a.Pos()), m.Pos().Distance(b.Pos())), cmp.Compare(a.ID(), b.ID()))
	})
	return seen
}

func nearerTo(p Point) func(a, b *Monster) int {
	return func(a, b *Monster) int {
		return cmp.Or(cmp.Compare(p.Distance(a.Pos()), p.Distance(b.Pos())), cmp.Compare(a.ID(), b.ID()))
	}
}

// seenBy casts shadows only if someone wanted is in range.
func (w *World) seenBy(m *Monster, wanted func(*Monster) bool) []*Monster {
	near := w.inRange(m, wanted)
	if len(near) == 0 {
		return nil
	}
	sight := w.paidLook(m)
	return slices.DeleteFunc(near, func(other *Monster) bool { return !sight.Has(other.Pos()) })
}

// inRange returns the wanted others within m's sight, through walls too. It goes through the monster table or
// through the cells, whichever is less work.
func (a *area) inRange(m *Monster, wanted func(*Monster) bool) (near []*Monster) {
	sight := m.Sight()
	cells, living := a.size.Area(m.Pos(), sight), len(a.monsters)-a.dead
	if living < cells/4 {
		a.work += int64(living)
		for _, other := range a.monsters {
			if other != m && other.Alive() && m.Pos().Distance(other.Pos()) <= sight && wanted(other) {
				near = append(near, other)
			}
		}
		return near
	}
	a.work += int64(cells / cellsPerWork)
	first, last := a.size.Around(m.Pos(), sight)
	for y := first.Y; y <= last.Y; y++ {
		start := a.size.Index(Point{X: first.X, Y: y})
		for cell := start; cell <= start+last.X-first.X; cell++ {
			for other := a.firstAt(cell); other != nil; other = other.next {
				a.work++
				if other != m && wanted(other) {
					near = append(near, other)
				}
			}
		}
	}
	return near
}
