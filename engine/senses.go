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
	if v := (viewpoint{m.pos, m.race.Sight, w.groundVersion}); v != cache.viewpoint {
		cache.viewpoint = v
		cache.Look(w.size, v.from, v.radius, func(p Point) bool { return !w.TerrainAt(p).Opaque })
	}
	return &cache.Sight
}

// paidLook is look for a question, which is charged whether or not the cache has it.
func (w *World) paidLook(m *Monster) *grid.Sight {
	w.work += int64(w.size.Area(m.pos, m.race.Sight) / 2)
	return w.look(m)
}

// Sees reports whether p is within m's sight, and not hidden by opaque terrain.
func (w *World) Sees(m *Monster, p Point) bool {
	return m.pos.Distance(p) <= m.race.Sight && w.paidLook(m).Has(p)
}

// Visible returns the others whom m sees, nearest first, and among equals the oldest first.
func (w *World) Visible(m *Monster) []*Monster {
	seen := w.inView(m, func(*Monster) bool { return true })
	w.work += int64(4 * len(seen))
	slices.SortFunc(seen, nearerTo(m.pos))
	return seen
}

// Nearest returns the first of Visible that is wanted, or nil.
func (w *World) Nearest(m *Monster, wanted func(*Monster) bool) *Monster {
	seen := w.inView(m, wanted)
	if len(seen) == 0 {
		return nil
	}
	return slices.MinFunc(seen, nearerTo(m.pos))
}

// VisibleItems returns the wanted items that m sees lying about, nearest first, and among equals the oldest first.
func (w *World) VisibleItems(m *Monster, wanted func(*Item) bool) (seen []*Item) {
	if w.stacks == nil {
		return nil
	}
	first, last := w.size.Around(m.pos, m.race.Sight)
	w.work += int64(w.size.Area(m.pos, m.race.Sight) / cellsPerWork)
	for y := first.Y; y <= last.Y; y++ {
		start := w.size.Index(Point{X: first.X, Y: y})
		for _, it := range w.stacks[start : start+last.X-first.X+1] {
			for ; it != nil; it = it.below {
				if w.work++; wanted(it) {
					seen = append(seen, it)
				}
			}
		}
	}
	if len(seen) == 0 {
		return nil
	}
	sight := w.paidLook(m)
	seen = slices.DeleteFunc(seen, func(it *Item) bool { return !sight.Has(it.pos) })
	w.work += int64(4 * len(seen))
	slices.SortFunc(seen, func(a, b *Item) int {
		return cmp.Or(cmp.Compare(m.pos.Distance(a.pos), m.pos.Distance(b.pos)), cmp.Compare(a.id, b.id))
	})
	return seen
}

func nearerTo(p Point) func(a, b *Monster) int {
	return func(a, b *Monster) int {
		return cmp.Or(cmp.Compare(p.Distance(a.pos), p.Distance(b.pos)), cmp.Compare(a.id, b.id))
	}
}

// inView casts shadows only if someone wanted is in range.
func (w *World) inView(m *Monster, wanted func(*Monster) bool) []*Monster {
	var near []*Monster
	first, last := w.size.Around(m.pos, m.race.Sight)
	if area := w.size.Area(m.pos, m.race.Sight); len(w.monsters)-w.dead < area/4 {
		w.work += int64(len(w.monsters) - w.dead)
		for _, other := range w.monsters {
			if other != m && other.Alive() && m.pos.Distance(other.pos) <= m.race.Sight && wanted(other) {
				near = append(near, other)
			}
		}
	} else {
		w.work += int64(area / cellsPerWork)
		for y := first.Y; y <= last.Y; y++ {
			start := w.size.Index(Point{X: first.X, Y: y})
			for cell := start; cell <= start+last.X-first.X; cell++ {
				for other := w.firstAt(cell); other != nil; other = other.next {
					if w.work++; other != m && wanted(other) {
						near = append(near, other)
					}
				}
			}
		}
	}
	if len(near) == 0 {
		return nil
	}
	sight := w.paidLook(m)
	return slices.DeleteFunc(near, func(other *Monster) bool { return !sight.Has(other.pos) })
}
