package engine

import (
	"errors"
	"fmt"
	"slices"

	"monsterm/engine/internal/state"
)

// maxTerrains is how many kinds of terrain a map can have, since a cell has one byte.
const maxTerrains = 256

const tooManyTerrains = "a map can have at most 256 kinds of terrain"

// Blocks says whom a kind of terrain stops.
type Blocks uint8

// The four kinds of obstacle.
const (
	BlocksNobody   Blocks = 0
	BlocksPlayer   Blocks = 1
	BlocksMonsters Blocks = 2
	BlocksAll             = BlocksPlayer | BlocksMonsters
)

// Terrain is a kind of ground. Don't change one while a world uses it.
type Terrain struct {
	Name       string
	Variant    string // tells apart two terrains of one name, such as walls that are drawn with different glyphs
	Char       rune
	Color      Color
	Background Color
	Blocks     Blocks
	Opaque     bool // hides what is behind it
	HP         int  // when it has lost these it becomes floor; 0 cannot be harmed
	Defence    int
	Armour     int

	Cost       int      // the energy of a step onto it, up to 10,000; 0 is 100
	StopsShots bool     // no attack from afar passes through it
	Opens      *Terrain // what it becomes when it stops the step of a race that OpensDoors; nil if it is no door
}

func (t *Terrain) cost() int {
	if t.Cost <= 0 {
		return actionCost
	}
	return min(t.Cost, state.MostEnergy)
}

// storedName is the one that Kinds is asked for.
func (t *Terrain) storedName() string { return t.Name + t.Variant }

// stops reports whether the terrain keeps a race out.
func (t *Terrain) stops(race *Race) bool {
	if t.Blocks == BlocksNobody {
		return false
	}
	side := BlocksMonsters
	if race.isPlayer() {
		side = BlocksPlayer
	}
	return t.Blocks&side != 0 && !slices.Contains(race.Passes, t.Name)
}

// TerrainAt returns the terrain at p, or nil if p is off the map.
func (a *area) TerrainAt(p Point) *Terrain {
	if !a.size.Contains(p) {
		return nil
	}
	return a.terrainOf(a.size.Index(p))
}

// IsFloor reports whether a terrain is the one that the area is covered with.
func (in *inside) IsFloor(t *Terrain) bool { return t == in.terrains[0] }

func (a *area) terrainOf(cell int) *Terrain { return a.terrains[a.state.Ground[cell]] }

// SetTerrain changes the terrain at p, unless someone there could not stand on it.
func (w *World) SetTerrain(p Point, t *Terrain) error {
	if !w.size.Contains(p) {
		return fmt.Errorf("%v is off the map", p)
	}
	if w.displacedBy(t, p) != nil {
		return fmt.Errorf("%v stands at %v, and cannot stand on %s", w.MonsterAt(p), p, t.Name)
	}
	if !w.hasRoomFor(t) {
		return errors.New(tooManyTerrains)
	}
	w.setGround(p, w.addTerrain(t))
	w.emit(Event{Kind: EventPlace, Terrain: t, Pos: p})
	return nil
}

// displacedBy returns the oldest monster at p that could not stand on a terrain, or nil.
func (a *area) displacedBy(t *Terrain, p Point) (oldest *Monster) {
	for m := a.firstAt(a.size.Index(p)); m != nil; m = m.next {
		if t.stops(m.race) && (oldest == nil || m.ID() < oldest.ID()) {
			oldest = m
		}
	}
	return oldest
}

func (a *area) hasRoomFor(t *Terrain) bool {
	return len(a.terrains) < maxTerrains || slices.Contains(a.terrains, t)
}

// addTerrain returns the index of a terrain, and adds it if it is new. There must be room for it.
func (a *area) addTerrain(t *Terrain) uint8 {
	kind := slices.Index(a.terrains, t)
	if kind < 0 {
		kind = len(a.terrains)
		a.terrains = append(a.terrains, t)
		a.pathfinders = pathfinders{} // Races that have walked alike may differ on this terrain.
	}
	return uint8(kind)
}

func (a *area) setGround(p Point, kind uint8) {
	cell, old := a.size.Index(p), a.TerrainAt(p)
	a.state.Ground[cell] = kind
	a.groundSum, a.newGroundSum = 0, nil
	if len(a.cracks) > 0 {
		delete(a.cracks, cell)
	}
	if old.Opaque != a.terrains[kind].Opaque {
		a.opacityVersion++
	}
	if old.isWall() != a.terrains[kind].isWall() {
		a.layerBuffers.outlets = nil
	}
	a.updatePathfinders(p, old)
	a.rememberTerrain(p, old)
}

// TerrainHP is the hit points that the terrain at p has left.
func (a *area) TerrainHP(p Point) int {
	if t := a.TerrainAt(p); t != nil {
		return t.HP - a.cracks[a.size.Index(p)]
	}
	return 0
}
