package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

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
}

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
func (w *World) TerrainAt(p Point) *Terrain {
	if !w.size.Contains(p) {
		return nil
	}
	return w.terrains[w.ground[w.size.Index(p)]]
}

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
		if kind = len(w.terrains); kind > math.MaxUint8 {
			return errors.New("a map can have at most 256 kinds of terrain")
		}
		w.terrains = append(w.terrains, t)
		w.wayfinding = wayfinding{} // races that walked alike may differ on this
	}
	w.setGround(p, uint8(kind))
	w.notify(Event{Kind: EventPlace, Terrain: t, Pos: p})
	return nil
}

func (w *World) setGround(p Point, kind uint8) {
	cell, old := w.size.Index(p), w.TerrainAt(p)
	w.ground[cell], w.groundSum = kind, 0
	if len(w.cracks) > 0 {
		delete(w.cracks, cell)
	}
	if old.Opaque != w.terrains[kind].Opaque {
		w.groundVersion++
	}
	w.groundChanged(p, old)
	w.rememberTerrain(p, old)
}

// TerrainHP is the hit points that the terrain at p has left.
func (w *World) TerrainHP(p Point) int {
	if t := w.TerrainAt(p); t != nil {
		return t.HP - w.cracks[w.size.Index(p)]
	}
	return 0
}
