package engine

import (
	"errors"
	"fmt"
	"slices"
)

// maxTerrains is how many kinds of terrain a map can have, since a cell has one byte.
const maxTerrains = 256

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
	Cost       int // the energy of a step onto it; 0 is 100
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

func (a *area) terrainOf(cell int) *Terrain { return a.terrains[a.state.Ground[cell]] }

// SetTerrain changes the terrain at p, unless someone there could not stand on it.
func (w *World) SetTerrain(p Point, t *Terrain) error {
	if !w.size.Contains(p) {
		return fmt.Errorf("%v is off the map", p)
	}
	cell := w.size.Index(p)
	for m := w.firstAt(cell); m != nil; m = m.next {
		if t.stops(m.race) {
			return fmt.Errorf("%v stands at %v, and cannot stand on %s", w.MonsterAt(p), p, t.Name)
		}
	}
	kind := slices.Index(w.terrains, t)
	if kind < 0 {
		kind = len(w.terrains)
		if kind == maxTerrains {
			return errors.New("a map can have at most 256 kinds of terrain")
		}
		w.terrains = append(w.terrains, t)
		w.pathfinders = pathfinders{} // Races that have walked alike may differ on this terrain.
	}
	w.setGround(p, uint8(kind))
	w.emit(Event{Kind: EventPlace, Terrain: t, Pos: p})
	return nil
}

func (a *area) setGround(p Point, kind uint8) {
	cell, old := a.size.Index(p), a.TerrainAt(p)
	a.state.Ground[cell] = kind
	a.groundSum = 0
	if len(a.cracks) > 0 {
		delete(a.cracks, cell)
	}
	if old.Opaque != a.terrains[kind].Opaque {
		a.opacityVersion++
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
