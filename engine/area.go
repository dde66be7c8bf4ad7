package engine

import (
	"cmp"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/state"
)

// area is one map, with all that is on it: terrain, monsters, items, layers, scent and fog.
// It knows nothing of the run.
type area struct {
	state state.Area // without the lists that the fields below stand for
	size  grid.Size

	terrains []*Terrain        // the floor first
	cracks   map[int]int       // by cell, the damage that its terrain has taken
	lastSeen map[int]*Terrain  // by cell, for the explored ones whose terrain has changed out of sight
	trails   map[string]*trail // by race

	monsters []*Monster // the monster table, in id order; the dead stay until the turn's end
	dead     int
	// occupants has for each cell a list that starts with the solid one. It is stale where nobody is,
	// since clearing it is slow.
	occupants []*Monster
	// These say for each cell whether it has anyone, and a solid one. They are small enough for the processor's cache.
	occupied, reserved bitset

	items     []*Item // in id order; those that are gone stay until they are many
	goneItems int
	stacks    []*Item // for each cell, the top of a list; nil until there is an item

	caches
	work        int64 // see Work
	pathVersion int   // see PathVersion
}

// caches make an area quick to ask. No answer depends on what is in them.
type caches struct {
	opacityVersion     int     // rises when what is opaque changes
	groundSum          uint64  // the hash of the ground, or 0 if that has changed
	newGroundSum       *uint64 // the hash of its newer keys, or nil if it has changed
	sight, playerSight sightCache
	pathfinders        pathfinders
	prefetched         int // takes what prefetch reads, or the compiler would drop the reading
	layerBuffers       layerBuffers
}

// newArea takes over a state's ground. It has no monsters or items yet.
func newArea(s state.Area, terrains []*Terrain) *area {
	size := grid.Size{Width: s.Width, Height: s.Height, Torus: s.Wrap}
	s.Stack = cmp.Or(max(0, s.Stack), defaultStack)
	return &area{
		state:     s,
		size:      size,
		terrains:  terrains,
		cracks:    map[int]int{},
		lastSeen:  map[int]*Terrain{},
		trails:    map[string]*trail{},
		occupants: make([]*Monster, size.Cells()),
		occupied:  newBitset(size.Cells()),
		reserved:  newBitset(size.Cells()),
	}
}

// Width is the number of columns.
func (a *area) Width() int { return a.size.Width }

// Height is the number of rows.
func (a *area) Height() int { return a.size.Height }

// Size is the area's geometry.
func (in *inside) Size() grid.Size { return in.size }

// MakeTorus joins each edge to the opposite one. It is for a world that nothing has been asked of yet.
func (in *inside) MakeTorus() { in.area.state.Wrap, in.size.Torus = true, true }

func (a *area) moves() Moves { return Moves(a.state.Moves) }
