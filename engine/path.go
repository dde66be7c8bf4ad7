package engine

import (
	"math"

	"monsterm/engine/internal/base/grid"
)

// gait says which of a world's terrains stop a walker. Races of one gait share their searches.
type gait [(math.MaxUint8 + 1) / 64]uint64

// wayfinding is a cache: no answer depends on what is in it.
type wayfinding struct {
	byRace map[*Race]*grid.Pathfinder
	byGait map[gait]*walker
}

type walker struct {
	race   *Race // any one of that gait
	finder *grid.Pathfinder
}

func (w *World) pathfinderOf(race *Race) *grid.Pathfinder {
	if finder := w.wayfinding.byRace[race]; finder != nil {
		return finder
	}
	if w.wayfinding.byRace == nil {
		w.wayfinding = wayfinding{map[*Race]*grid.Pathfinder{}, map[gait]*walker{}}
	}
	var g gait
	for i, t := range w.terrains {
		g[i/64] |= uint64(bit(t.stops(race))) << (i % 64)
	}
	if w.wayfinding.byGait[g] == nil {
		w.wayfinding.byGait[g] = &walker{race, grid.NewPathfinder(w.size, w.moves, func(p Point) bool { return w.CanMove(race, p) })}
	}
	w.wayfinding.byRace[race] = w.wayfinding.byGait[g].finder
	return w.wayfinding.byRace[race]
}

// groundChanged keeps the cache true when the terrain at p was old.
func (w *World) groundChanged(p Point, old *Terrain) {
	now := w.TerrainAt(p)
	if old.Blocks == BlocksNobody && now.Blocks == BlocksNobody {
		return
	}
	w.reshaped++
	for _, walker := range w.wayfinding.byGait {
		if old.stops(walker.race) != now.stops(walker.race) {
			walker.finder.Update(p)
		}
		walker.finder.Forget() // a map for fleeing depends on the hunter's ways too
	}
}

// route returns the ways of a race, unless they don't lead from a to b.
func (w *World) route(race *Race, a, b Point, endMayBeClosed bool) (*grid.Pathfinder, Reason) {
	switch {
	case !w.size.Contains(a) || !w.size.Contains(b):
		return nil, Reason{code: offMap}
	case !endMayBeClosed && !w.CanMove(race, b):
		return nil, Reason{code: blockedBy, text: w.TerrainAt(b).Name}
	}
	w.work += 16
	if finder := w.pathfinderOf(race); finder.Connected(a, b) {
		return finder, Reason{}
	}
	return nil, because("there is no way there")
}

// Path returns a cheapest way for a race from a to b, without a, and its cost.
// It goes by terrain and the map's moves, and ignores monsters. A straight step
// costs 1, and a diagonal from 1 to 64. Among equally cheap ways it takes the straightest.
func (w *World) Path(race *Race, a, b Point, diagonal float64) (cells []Point, cost float64, why Reason) {
	if !(diagonal >= 1 && diagonal <= grid.MaxDiagonal) {
		return nil, 0, because("a diagonal must cost from 1 to 64")
	}
	finder, why := w.route(race, a, b, false)
	if why.Refused() {
		return nil, 0, why
	}
	cells, work := finder.Path(a, b, diagonal)
	w.work += int64(2 * work)
	return cells, grid.Cost(a, cells, diagonal), Reason{}
}

// StepsBetween is how many steps a race needs from a to b, or to be in b if that were open. It shares PathTo's distance maps.
func (w *World) StepsBetween(race *Race, a, b Point) (steps int, reachable bool) {
	finder, why := w.route(race, a, b, true)
	if why.Refused() || !w.CanMove(race, a) {
		return 0, false
	}
	return finder.Field(b).Reach(a), true
}
