package grid

import (
	"math"
	"slices"
)

// FloorEnergy is what a step onto ordinary floor takes, and also one opening of a door.
const FloorEnergy = 100

// Toll is what it takes a walker to get into a cell. The zero Toll is that of a closed cell.
type Toll struct {
	Step     uint16 // the energy of the step onto it
	Openings uint16 // how many times it must be opened first; until then no diagonal may cut its corner
}

var floorToll = Toll{Step: FloorEnergy}

// IsOpen reports whether a way may lead through the cell.
func (t Toll) IsOpen() bool { return t.Step != 0 }

// isClear reports whether the walker could stand in the cell as it is.
func (t Toll) isClear() bool { return t.IsOpen() && t.Openings == 0 }

func (t Toll) openingEnergy() int64 { return int64(t.Openings) * FloorEnergy }

func (t Toll) energy() int64 { return int64(t.Step) + t.openingEnergy() }

// Weighted reports whether any open cell differs from ordinary floor. It goes by the cells as they are now, so a
// map whose last door has been opened is searched exactly as one that never had any.
func (pf *Pathfinder) Weighted() bool { return pf.tolls != nil }

// toll is a cell's Toll. A closed cell has the floor's, since it may be a target.
func (pf *Pathfinder) toll(cell int) Toll {
	if pf.tolls == nil {
		return floorToll
	}
	return pf.tolls[cell]
}

// setToll keeps tolls and tollCounts true. The distance maps must be forgotten afterwards.
func (pf *Pathfinder) setToll(cell int, toll Toll) {
	if !toll.IsOpen() {
		toll = floorToll
	}
	old := pf.toll(cell)
	if toll == old {
		return
	}
	if pf.tolls == nil {
		pf.tolls = slices.Repeat([]Toll{floorToll}, pf.Cells())
		pf.tollCounts = map[Toll]int{floorToll: pf.Cells()}
		pf.fields = nil
	}
	pf.tolls[cell] = toll
	pf.tollCounts[toll]++
	pf.tollCounts[old]--
	if pf.tollCounts[old] == 0 {
		delete(pf.tollCounts, old)
	}
	if pf.tollCounts[floorToll] == pf.Cells() {
		pf.tolls, pf.tollCounts, pf.fields = nil, nil, nil
	}
}

// leastStep is an energy that no step on a weighted map goes below.
func (pf *Pathfinder) leastStep() uint16 {
	least := uint16(math.MaxUint16)
	for toll := range pf.tollCounts {
		least = min(least, toll.Step)
	}
	return least
}
