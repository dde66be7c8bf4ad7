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
	return w.size.Distance(m.Pos(), p) <= m.Sight() && w.paidLook(m).Has(p)
}

// Visible returns the others whom m sees, nearest first, and among equals the oldest first.
func (w *World) Visible(m *Monster) []*Monster {
	seen := w.seenBy(m, func(*Monster) bool { return true })
	w.work += int64(4 * len(seen))
	slices.SortFunc(seen, w.nearerTo(m.Pos()))
	return seen
}

// Nearest returns the first of Visible that is wanted, or nil.
func (w *World) Nearest(m *Monster, wanted func(*Monster) bool) *Monster {
	seen := w.seenBy(m, wanted)
	if len(seen) == 0 {
		return nil
	}
	return slices.MinFunc(seen, w.nearerTo(m.Pos()))
}

// VisibleItems returns the wanted items that m sees lying about, nearest first, and among equals the oldest first.
func (w *World) VisibleItems(m *Monster, wanted func(*Item) bool) (seen []*Item) {
	if w.stacks == nil {
		return nil
	}
	w.work += int64(w.size.Area(m.Pos(), m.Sight()) / cellsPerWork)
	for start, end := range w.size.Spans(m.Pos(), m.Sight()) {
		for _, it := range w.stacks[start:end] {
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
		return cmp.Or(w.compareDistances(m.Pos(), a.Pos(), b.Pos()), cmp.Compare(a.ID(), b.ID()))
	})
	return seen
}

func (w *World) nearerTo(p Point) func(a, b *Monster) int {
	return func(a, b *Monster) int {
		return cmp.Or(w.compareDistances(p, a.Pos(), b.Pos()), cmp.Compare(a.ID(), b.ID()))
	}
}

func (w *World) compareDistances(from, a, b Point) int {
	return cmp.Compare(w.size.Distance(from, a), w.size.Distance(from, b))
}

// seenBy casts shadows only if someone wanted is in range.
func (w *World) seenBy(m *Monster, wanted func(*Monster) bool) []*Monster {
	near := w.inRange(m.Pos(), m.Sight(), m, wanted)
	if len(near) == 0 {
		return nil
	}
	sight := w.paidLook(m)
	return slices.DeleteFunc(near, func(other *Monster) bool { return !sight.Has(other.Pos()) })
}

// MonstersNear returns the wanted monsters within so many steps of p, through walls too, and with the player. They
// are nearest first, and among equals the oldest first. except, which may be nil, is left out.
func (in *inside) MonstersNear(p Point, steps int, except *Monster, wanted func(*Monster) bool) []*Monster {
	near := in.inRange(p, steps, except, wanted)
	in.work += int64(4 * len(near))
	slices.SortFunc(near, (*World)(in).nearerTo(p))
	return near
}

// CountNear counts those that MonstersNear would return.
func (in *inside) CountNear(p Point, steps int, except *Monster, wanted func(*Monster) bool) (count int) {
	in.inRange(p, steps, except, func(m *Monster) bool {
		if wanted(m) {
			count++
		}
		return false // No list is made.
	})
	return count
}

// inRange is MonstersNear in any order. It goes through the monster table or through the cells, whichever is less work.
func (a *area) inRange(p Point, steps int, except *Monster, wanted func(*Monster) bool) (near []*Monster) {
	cells, living := a.size.Area(p, steps), len(a.monsters)-a.dead
	if living < cells/4 {
		a.work += int64(living)
		for _, other := range a.monsters {
			if other != except && other.Alive() && a.size.Distance(p, other.Pos()) <= steps && wanted(other) {
				near = append(near, other)
			}
		}
		return near
	}
	a.work += int64(cells / cellsPerWork)
	for start, end := range a.size.Spans(p, steps) {
		for cell := start; cell < end; cell++ {
			for other := a.firstAt(cell); other != nil; other = other.next {
				a.work++
				if other != except && wanted(other) {
					near = append(near, other)
				}
			}
		}
	}
	return near
}
