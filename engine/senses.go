package engine

import (
	"cmp"
	"math"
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

// payForLook charges for a question about sight, however it is answered.
func (w *World) payForLook(m *Monster) { w.work += int64(w.size.Area(m.Pos(), m.Sight()) / 2) }

// isInSight tells whether m sees a cell that is within its sight, when it asks about so many.
// For a few cells, a glance at each is quicker than casting all the shadows.
func (w *World) isInSight(m *Monster, p Point, cells int) bool {
	if cells <= 8*m.Sight() && w.size.Contains(p) {
		isClear := func(p Point) bool { return !w.terrainOf(w.size.Index(p)).Opaque }
		if inView, isSure := w.size.Glance(m.Pos(), p, isClear); isSure {
			return inView
		}
	}
	return w.look(m).Has(p)
}

// Sees reports whether p is within m's sight, and not hidden by opaque terrain.
func (w *World) Sees(m *Monster, p Point) bool {
	if w.size.Distance(m.Pos(), p) > m.Sight() {
		return false
	}
	w.payForLook(m)
	return w.isInSight(m, p, 1)
}

// sighting is a monster that is in range of a cell.
type sighting struct {
	monster      *Monster
	distance, id int
}

// compare puts the nearer first, and among equals the older.
func (s sighting) compare(other sighting) int {
	if s.distance != other.distance {
		return s.distance - other.distance
	}
	return s.id - other.id
}

// fewSightings is how many need no allocation.
const fewSightings = 32

// Visible returns the others whom m sees, nearest first, and among equals the oldest first.
func (w *World) Visible(m *Monster) []*Monster {
	near := w.inRange(make([]sighting, 0, fewSightings), m.Pos(), m.Sight(), m, func(*Monster) bool { return true })
	if len(near) == 0 {
		return nil
	}
	w.payForLook(m)
	seen := near[:0]
	for _, other := range near {
		if w.isInSight(m, other.monster.Pos(), len(near)) {
			seen = append(seen, other)
		}
	}
	return w.nearestFirst(seen)
}

// Nearest returns the first of Visible that is wanted, or nil.
func (w *World) Nearest(m *Monster, wanted func(*Monster) bool) *Monster {
	near := w.inRange(make([]sighting, 0, fewSightings), m.Pos(), m.Sight(), m, wanted)
	if len(near) == 0 {
		return nil
	}
	w.payForLook(m)
	best := sighting{distance: math.MaxInt}
	for _, other := range near {
		if other.compare(best) < 0 && w.isInSight(m, other.monster.Pos(), len(near)) {
			best = other
		}
	}
	return best.monster
}

func (a *area) nearestFirst(near []sighting) []*Monster {
	a.work += int64(4 * len(near))
	slices.SortFunc(near, sighting.compare)
	monsters := make([]*Monster, len(near))
	for i, s := range near {
		monsters[i] = s.monster
	}
	return monsters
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
	w.payForLook(m)
	near := len(seen)
	seen = slices.DeleteFunc(seen, func(it *Item) bool { return !w.isInSight(m, it.Pos(), near) })
	w.work += int64(4 * len(seen))
	slices.SortFunc(seen, func(a, b *Item) int {
		return cmp.Or(w.compareDistances(m.Pos(), a.Pos(), b.Pos()), cmp.Compare(a.ID(), b.ID()))
	})
	return seen
}

func (w *World) compareDistances(from, a, b Point) int {
	return cmp.Compare(w.size.Distance(from, a), w.size.Distance(from, b))
}

// MonstersNear returns the wanted monsters within so many steps of p, through walls too, and with the player. They
// are nearest first, and among equals the oldest first. except, which may be nil, is left out.
func (in *inside) MonstersNear(p Point, steps int, except *Monster, wanted func(*Monster) bool) []*Monster {
	return in.nearestFirst(in.inRange(make([]sighting, 0, fewSightings), p, steps, except, wanted))
}

// CountNear counts those that MonstersNear would return.
func (in *inside) CountNear(p Point, steps int, except *Monster, wanted func(*Monster) bool) (count int) {
	in.inRange(nil, p, steps, except, func(m *Monster) bool {
		if wanted(m) {
			count++
		}
		return false // No list is made.
	})
	return count
}

// inRange appends those of MonstersNear in any order.
// It goes through the monster table or through the cells, whichever is less work.
func (a *area) inRange(near []sighting, p Point, steps int, except *Monster, wanted func(*Monster) bool) []sighting {
	cells, living := a.size.Area(p, steps), len(a.monsters)-a.dead
	if living < cells/4 {
		a.work += int64(living)
		for _, other := range a.monsters {
			distance := a.size.Distance(p, other.Pos())
			if distance <= steps && other != except && other.Alive() && wanted(other) {
				near = append(near, sighting{other, distance, other.ID()})
			}
		}
		return near
	}
	a.work += int64(cells / cellsPerWork)
	for start, end := range a.size.Spans(p, steps) {
		for cell := a.occupied.next(start, end); cell < end; cell = a.occupied.next(cell+1, end) {
			for other := a.occupants[cell]; other != nil; other = other.next {
				a.work++
				if other != except && wanted(other) {
					near = append(near, sighting{other, a.size.Distance(p, other.Pos()), other.ID()})
				}
			}
		}
	}
	return near
}
