package engine

import (
	"cmp"
	"fmt"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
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

// World is the whole state of a run: the turn, the ids, the random streams and the memories, and the area
// that is being played.
type World struct {
	*area
	run state.Run

	player  *Monster
	memSize int64 // of the game's, the teams' and the monsters' memories, the traits and the effects' data
	inTurn  bool

	hasEffects    bool            // Somebody has or has had one, so a turn must look for them.
	playableRaces map[*Race]*Race // see playable
	keysPlayed    int             // see KeysPlayed
	performDepth  int             // how many of the users' actions are being carried out
	forcedDepth   int             // how many calls of DoAction are under way

	journey    *state.Journey // that waits for the turn or the callback to end, or nil
	furnishing *furnishing    // nil unless the game is hearing of a first visit
	leftHashes map[*state.LeftArea]uint64

	game     Game
	rules    Rules
	ruleset  ruleset // nil unless the game is one
	narrates bool    // the ruleset Narrates
	failure  error   // see fail
	hooks    hooks
	override override
	watcher  func(Event)
	passing  func(*World) // see WatchPassingTurns
	duel     *duel        // nil unless the world is one
}

// NewWorld returns a world of floor, with nobody in it.
func NewWorld(c Config) (*World, error) {
	if min(c.Width, c.Height) < 1 || max(c.Width, c.Height) > MaxSide {
		const form = "a map is from 1 by 1 to %d by %d cells, not %d by %d"
		return nil, fmt.Errorf(form, MaxSide, MaxSide, c.Width, c.Height)
	}
	floor := cmp.Or(c.Floor, &Terrain{Name: "floor", Char: '.', Color: Gray})
	empty := state.Area{
		Width:  c.Width,
		Height: c.Height,
		Moves:  state.Moves(c.Moves),
		Stack:  c.Stack,
		Ground: make([]uint8, c.Width*c.Height),
	}
	return &World{
		area: newArea(empty, []*Terrain{floor}),
		run:  state.Run{Seed: c.Seed, Param: c.Param, Streams: newStreams(c.Seed)},
	}, nil
}

// Seed is the seed that the world was made with.
func (w *World) Seed() uint64 { return w.run.Seed }

// Param holds the map's free values for its game.
func (w *World) Param() data.Table { return w.run.Param }

// Turn is the number of the turn being played, or of the last one. It is 0 at the start.
func (w *World) Turn() int { return w.run.Turn }
