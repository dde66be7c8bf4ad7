package engine

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// barriers has a bit for each of an area's terrains that stops a race. Races with the same barriers share
// their searches.
type barriers [maxTerrains / 64]uint64

// pathfinders are made as they are needed.
type pathfinders struct {
	byRace     map[*Race]*grid.Pathfinder
	byBarriers map[barriers]*sharedPathfinder
}

type sharedPathfinder struct {
	*grid.Pathfinder
	race *Race // any one of those that share it
}

func (a *area) pathfinderOf(race *Race) *grid.Pathfinder {
	all := &a.pathfinders
	if finder := all.byRace[race]; finder != nil {
		return finder
	}
	if all.byRace == nil {
		all.byRace = map[*Race]*grid.Pathfinder{}
		all.byBarriers = map[barriers]*sharedPathfinder{}
	}
	var stoppedBy barriers
	for i, t := range a.terrains {
		if t.stops(race) {
			stoppedBy[i/64] |= 1 << (i % 64)
		}
	}
	if all.byBarriers[stoppedBy] == nil {
		isOpen := func(p Point) bool { return a.CanMove(race, p) }
		all.byBarriers[stoppedBy] = &sharedPathfinder{grid.NewPathfinder(a.size, a.moves(), isOpen), race}
	}
	all.byRace[race] = all.byBarriers[stoppedBy].Pathfinder
	return all.byRace[race]
}

// updatePathfinders keeps them true when the terrain at p was old.
func (a *area) updatePathfinders(p Point, old *Terrain) {
	now := a.TerrainAt(p)
	if old.Blocks == BlocksNobody && now.Blocks == BlocksNobody {
		return
	}
	a.pathVersion++
	for _, finder := range a.pathfinders.byBarriers {
		if old.stops(finder.race) != now.stops(finder.race) {
			finder.Update(p)
		}
		finder.Forget() // A map for fleeing depends on where the hunter can go too.
	}
}

// connection returns a race's pathfinder, or else why no way leads from one cell to the other.
func (a *area) connection(race *Race, from, to Point, endMayBeClosed bool) (*grid.Pathfinder, Reason) {
	switch {
	case !a.size.Contains(from) || !a.size.Contains(to):
		return nil, offMap()
	case !endMayBeClosed && !a.CanMove(race, to):
		return nil, reasonNaming(state.BlockedBy, a.TerrainAt(to).Name)
	}
	a.work += 16
	if finder := a.pathfinderOf(race); finder.Connected(from, to) {
		return finder, Reason{}
	}
	return nil, because("there is no way there")
}

// Path returns a cheapest way for a race between two cells, without the first, and its cost.
// It goes by terrain and the map's moves, and ignores monsters. A straight step
// costs 1, and a diagonal from 1 to 64. Among equally cheap ways it takes the straightest.
func (w *World) Path(race *Race, a, b Point, diagonal float64) (cells []Point, cost float64, why Reason) {
	if !(diagonal >= 1 && diagonal <= grid.MaxDiagonal) {
		return nil, 0, because("a diagonal must cost from 1 to 64")
	}
	finder, why := w.connection(race, a, b, false)
	if why.Refused() {
		return nil, 0, why
	}
	cells, work := finder.Path(a, b, diagonal)
	w.work += int64(2 * work)
	return cells, grid.Cost(a, cells, diagonal), Reason{}
}

// StepsBetween is how many steps a race needs from one cell to another, which may be closed.
// It shares PathTo's distance maps.
func (w *World) StepsBetween(race *Race, a, b Point) (steps int, reachable bool) {
	finder, why := w.connection(race, a, b, true)
	if why.Refused() || !w.CanMove(race, a) {
		return 0, false
	}
	return finder.Field(b).Reach(a), true
}
