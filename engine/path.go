package engine

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// tollTable has what each of an area's terrains costs a race. Races with the same table share their searches.
type tollTable [maxTerrains]grid.Toll

// pathfinders are made as they are needed.
type pathfinders struct {
	byRace  map[*Race]*grid.Pathfinder
	byTolls map[tollTable]*sharedPathfinder
}

type sharedPathfinder struct {
	*grid.Pathfinder
	race *Race // any one of those that share it
}

func (a *area) pathfinderOf(race *Race) *grid.Pathfinder {
	if finder := a.pathfinders.byRace[race]; finder != nil {
		return finder
	}
	return a.addPathfinder(race)
}

// addPathfinder finds or makes the pathfinder of a race that has not asked for one yet.
func (a *area) addPathfinder(race *Race) *grid.Pathfinder {
	all := &a.pathfinders
	if all.byRace == nil {
		all.byRace = map[*Race]*grid.Pathfinder{}
		all.byTolls = map[tollTable]*sharedPathfinder{}
	}
	var tolls tollTable
	for i, t := range a.terrains {
		tolls[i] = t.toll(race)
	}
	if all.byTolls[tolls] == nil {
		tollAt := func(p Point) grid.Toll {
			if !a.size.Contains(p) {
				return grid.Toll{}
			}
			return tolls[a.state.Ground[a.size.Index(p)]]
		}
		all.byTolls[tolls] = &sharedPathfinder{grid.NewWeightedPathfinder(a.size, a.moves(), tollAt), race}
	}
	all.byRace[race] = all.byTolls[tolls].Pathfinder
	return all.byRace[race]
}

// toll is what it takes a race to get onto the terrain. It is zero if no number of openings would let it.
func (t *Terrain) toll(race *Race) grid.Toll {
	for openings := range uint16(maxTerrains) { // Doors that take longer than that open in a ring.
		if !t.stops(race) {
			return grid.Toll{Step: uint16(t.cost()), Openings: openings}
		}
		if !t.isDoorFor(race) {
			break
		}
		t = t.Opens
	}
	return grid.Toll{}
}

// updatePathfinders keeps them true when the terrain at p was old.
func (a *area) updatePathfinders(p Point, old *Terrain) {
	now := a.TerrainAt(p)
	if old.Blocks == BlocksNobody && now.Blocks == BlocksNobody && old.cost() == now.cost() {
		return
	}
	a.pathVersion++
	for _, finder := range a.pathfinders.byTolls {
		if old.toll(finder.race) != now.toll(finder.race) {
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
	case !endMayBeClosed && !a.TerrainAt(to).toll(race).IsOpen():
		return nil, reasonNaming(state.BlockedBy, a.TerrainAt(to).Name)
	}
	a.work += 16
	if finder := a.pathfinderOf(race); finder.Connected(from, to) {
		return finder, Reason{}
	}
	return nil, because("there is no way there")
}

// Path returns a cheapest way for a race between two cells, without the first, and its cost.
// It goes by terrain and the map's moves, and ignores monsters. A straight step costs a hundredth of its terrain's
// Cost, and a diagonal from 1 to 64 times that. To open a door costs 1 more.
// Among equally cheap ways it takes the straightest.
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
	return cells, finder.Cost(a, cells, diagonal), Reason{}
}

// StepsBetween is how many steps a race takes on a cheapest way from one cell to another, which may be closed.
// A step that opens a door counts, and one onto dear terrain counts only once. It shares PathTo's distance maps.
func (w *World) StepsBetween(race *Race, a, b Point) (steps int, reachable bool) {
	finder, why := w.connection(race, a, b, true)
	if why.Refused() || !w.CanMove(race, a) {
		return 0, false
	}
	field := finder.Field(b)
	field.Reach(a)
	return field.Steps(a), true
}
