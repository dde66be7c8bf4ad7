package engine

import (
	"cmp"
	"fmt"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/portable"
)

// The largest world.
const (
	MaxSide     = 4096
	MaxMonsters = 1_000_000
)

// Point is a cell, or the move between two: X is the column and Y the row, and (1,1) is the top left.
type Point = grid.Point

// Config describes an empty world.
type Config struct {
	Width, Height int
	Seed          uint64
	Moves         Moves
	Stack         int        // how many items a cell holds; 0 is defaultStack
	Floor         *Terrain   // what the map is covered with; nil is open floor
	Param         data.Table // free values for the game
}

// World is the whole state of a run.
type World struct {
	size  grid.Size
	seed  uint64
	moves Moves
	param data.Table
	stack int
	game  Game
	rules Rules
	hooks hooks

	terrains      []*Terrain        // the floor first
	ground        []uint8           // for each cell, an index into terrains
	groundVersion int               // tells caches that what is opaque has changed
	groundSum     uint64            // the hash of ground, or 0 if that has changed
	reshaped      int               // counts the changes that may have opened or closed a way
	cracks        map[int]int       // the damage that the terrain of a cell has taken
	explored      []bool            // for each cell, under fog
	lastSeen      map[int]*Terrain  // of the explored cells whose terrain has changed out of sight
	trails        map[string]*trail // by race

	items     []*Item // in id order; those that are gone stay until they are many
	goneItems int
	stacks    []*Item // for each cell, the top of a list; nil until there is an item

	monsters  []*Monster // the monster table, in id order; the dead stay until swept
	dead      int
	occupants []*Monster // for each cell, a list that starts with the solid one; stale where nobody is, since clearing it is slow
	// For each cell, whether it has anyone, and a solid one. These are small enough to stay in the processor's cache.
	occupied, reserved bitset
	player             *Monster
	lastID             int

	turn     int
	inTurn   bool
	status   Status
	score    float64
	messages []Message
	measures data.Table
	director director
	watcher  func(Event)
	said     int

	mapRandom, gameRandom, combatRandom Random
	memory                              memory
	sight, playerSight                  sightCache
	wayfinding                          wayfinding
	warmth                              struct {
		ground   uint8
		occupant *Monster
	} // where warm puts what it reads, or the compiler would drop that
	work int64
}

// NewWorld returns a world of floor, with nobody in it.
func NewWorld(c Config) (*World, error) {
	if min(c.Width, c.Height) < 1 || max(c.Width, c.Height) > MaxSide {
		return nil, fmt.Errorf("a map is from 1 by 1 to %d by %d cells, not %d by %d", MaxSide, MaxSide, c.Width, c.Height)
	}
	if c.Floor == nil {
		c.Floor = &Terrain{Name: "floor", Char: '.', Color: Gray}
	}
	size := grid.Size{Width: c.Width, Height: c.Height}
	return &World{
		size: size, seed: c.Seed, moves: c.Moves, param: c.Param, stack: cmp.Or(max(0, c.Stack), defaultStack),
		cracks: map[int]int{}, lastSeen: map[int]*Terrain{}, trails: map[string]*trail{},
		terrains:     []*Terrain{c.Floor},
		ground:       make([]uint8, size.Cells()),
		occupants:    make([]*Monster, size.Cells()),
		occupied:     newBitset(size.Cells()),
		reserved:     newBitset(size.Cells()),
		mapRandom:    portable.NewRandom(c.Seed, mapStream),
		gameRandom:   portable.NewRandom(c.Seed, gameStream),
		combatRandom: portable.NewRandom(c.Seed, combatStream),
	}, nil
}

// Width is the number of columns.
func (w *World) Width() int { return w.size.Width }

// Height is the number of rows.
func (w *World) Height() int { return w.size.Height }

// Seed is the seed that the world was made with.
func (w *World) Seed() uint64 { return w.seed }

// Param holds the map's free values for its game.
func (w *World) Param() data.Table { return w.param }

// Turn is the number of the turn being played, or of the last one. It is 0 at the start.
func (w *World) Turn() int { return w.turn }
