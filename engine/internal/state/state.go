// Package state defines a world as plain data, once. The engine plays on these very structs, undo keeps copies
// of them, and saves and recordings store them, so a JSON key here must be read by every later release.
// The package has no rules.
//
// A field that is added here is undone, saved and hashed with no other change. Give it a JSON key with omitzero,
// and let its zero value mean what a world without it meant. Two more tags change how it is treated:
//
//	hash:"-"          it decides nothing in a run, so it is left out of the hash
//	hash:"v1"         it is hashed by the formula of the first release, in engine/hash_v1.go
//	hash:"v1-fields"  that formula hashes those of its own fields that are tagged "v1"
//	hash:"own"        it is hashed by code of its own, in engine/hash.go
//	undo:"shared"     it is a list that only ever grows at its end, so copies of the state may share it
//
// Copies of the state also share what a pointer points to, so the engine replaces that, and never changes it.
//
// Tests point out the exceptions. The engine keeps a Crack, a Trail and a LastSeen in forms of its own, so a field
// there must be copied to and fro. A data.Table must be counted against undo's limit, in store/history.
package state

import (
	"monsterm/engine/data"
	"monsterm/engine/internal/base/portable"
)

// World is the whole state of a run, with its kinds by name.
type World struct {
	Run
	Area
}

// Run is what belongs to the run, whichever map it is on.
type Run struct {
	Seed    uint64     `json:"seed,string" hash:"v1"`
	Param   data.Table `json:"param" hash:"v1"`
	Turn    int        `json:"turn" hash:"v1"`
	Status  Status     `json:"status" hash:"v1"`
	Score   float64    `json:"score" hash:"v1"`
	LastID  int        `json:"last_id" hash:"v1"`
	Streams Streams    `json:"streams" hash:"v1-fields"`

	// OpenTurn is 0 between turns. While a fast player has yet to spend a turn's energy, it is the LastID that the
	// turn began with.
	OpenTurn  int        `json:"open_turn,omitzero"`
	Questions []Question `json:"questions,omitzero"` // the open one, and then those that wait
	Relations []Relation `json:"relations,omitzero"` // in order of their teams, and only those that are not the default

	Left []*LeftArea `json:"-" hash:"own"` // in order of name; a file has them in a form of its own

	Teams    []Team     `json:"teams" hash:"v1-fields"` // in order of name, and only those that remember something
	GameMem  data.Table `json:"game_mem" hash:"v1"`
	Measures data.Table `json:"measures,omitzero" hash:"-"`

	Said     int       `json:"said" hash:"-"` // counts all the messages so far, the forgotten ones too
	Messages []Message `json:"messages" hash:"-" undo:"shared"`
}

// Streams are the run's own random streams. Each monster has one more.
type Streams struct {
	Map    portable.Random `json:"map,string" hash:"v1"`
	Game   portable.Random `json:"game,string" hash:"v1"`
	Combat portable.Random `json:"combat,string" hash:"v1"`
}

// Team is a team's memory.
type Team struct {
	Name string     `json:"name" hash:"v1"`
	Mem  data.Table `json:"mem" hash:"v1"`
}

// Message is a line of text for the player.
type Message struct {
	Turn  int    `json:"turn"`
	Text  string `json:"text"`
	Color string `json:"color,omitzero"` // a colour's name, or "" for the usual one
}

// Question is something that a game asks the player: one of some choices or, if there are none, a cell.
type Question struct {
	Name    string   `json:"name"`
	Title   string   `json:"title,omitzero"`
	Choices []string `json:"choices,omitzero"`
	Chosen  int      `json:"chosen,omitzero"` // the index of the choice under the bar
	Range   int      `json:"range,omitzero"`  // how far the cell may be from the player, or 0 for any distance
	Cursor  Cell     `json:"cursor,omitzero"` // zero until it is moved
}

// Relation is how two teams stand to each other.
type Relation struct {
	Teams  [2]string `json:"teams"` // in alphabetical order
	Stance Stance    `json:"stance"`
}

// Area is what belongs to one map.
type Area struct {
	Name   string `json:"area,omitzero"` // "" for the one that a run starts in
	Width  int    `json:"width" hash:"v1"`
	Height int    `json:"height" hash:"v1"`
	Moves  Moves  `json:"moves" hash:"v1"`
	Stack  int    `json:"stack" hash:"v1"` // how many items a cell holds
	Wrap   bool   `json:"wrap,omitzero"`   // It is a torus.
	Order  Order  `json:"order,omitzero"`

	Layers []Layer `json:"layers,omitzero" undo:"shared"`

	// Rooms are those that a generator dug. They follow from the seed, and the first release's maps had them unstored.
	Rooms []Room `json:"rooms,omitzero" hash:"-" undo:"shared"`

	// A file has these four in forms of its own, which people can read.
	Terrains []string  `json:"-" hash:"v1"` // the floor first
	Ground   []uint8   `json:"-" hash:"v1"` // for each cell, an index of Terrains
	Explored []bool    `json:"-" hash:"-"`  // for each cell, or nil without fog
	Numbers  []float64 `json:"-"`           // for each of Layers in turn, for each cell

	// The engine keeps the rest in maps and linked lists, and fills these in when its state is asked for.
	LastSeen []LastSeen `json:"last_seen,omitzero" hash:"-"`
	Cracks   []Crack    `json:"cracks" hash:"v1-fields"`
	Trails   []Trail    `json:"trails" hash:"v1-fields"`
	Monsters []Monster  `json:"monsters" hash:"v1-fields"` // in id order, with the player, even a dead one
	Items    []Item     `json:"items" hash:"v1-fields"`    // in id order
}

// LeftArea is an area that the player has been to, and is not in now. It stands still, so it never changes.
type LeftArea struct {
	Area
	Turn   int             `json:"turn"`          // in which it was left
	Exit   Cell            `json:"exit"`          // where the player stood
	Stream portable.Random `json:"stream,string"` // stands in for Streams.Map while the area is the present one
}

// Room is a rectangle of floor. Cell is its top left.
type Room struct {
	Cell
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Cell is a place on a map. It converts to and from engine.Point.
type Cell struct {
	X int `json:"x" hash:"v1"`
	Y int `json:"y" hash:"v1"`
}

// LastSeen is the terrain that the player remembers in a cell that has changed out of sight.
type LastSeen struct {
	Cell
	Terrain string `json:"terrain"`
}

// Crack is the damage that a cell's terrain has taken.
type Crack struct {
	Cell
	Damage int `json:"damage" hash:"v1"`
}

// Trail is a race's scent.
type Trail struct {
	Race  string `json:"race" hash:"v1"`
	Count int64  `json:"count" hash:"v1"` // of the marks ever left
	// Each mark is x, y, the turn by which it fades, and its serial number.
	Marks [][4]int64 `json:"marks" hash:"v1"`
}

// Monster is a row of the monster table. It must stay comparable, so that undo can share the unchanged rows.
type Monster struct {
	ID   int    `json:"id" hash:"v1"`
	Race string `json:"race" hash:"v1"`
	Cell
	HP     int             `json:"hp" hash:"v1"` // 0 once dead
	Energy int             `json:"energy,omitzero" hash:"v1"`
	Random portable.Random `json:"random,string" hash:"v1"`

	Last    string `json:"last,omitzero" hash:"v1"`   // the name of its latest action
	Reason  Reason `json:"reason,omitzero" hash:"v1"` // why that was refused, or the note of a wait
	Refused bool   `json:"refused,omitzero" hash:"v1"`

	Stuck StuckState `json:"rut,omitzero" hash:"-"` // It fits in the padding after Refused.
	Route

	Mem    data.Table `json:"mem,omitzero" hash:"v1"`
	Extras *Extras    `json:"extras,omitzero"` // nil if it has none, so that a plain monster stays small
}

// Overrides are what the rules have laid over the kind of a monster or an item.
type Overrides struct {
	Stats  data.Table  `json:"stats,omitzero"`  // by name; see Stats
	Traits *data.Table `json:"traits,omitzero"` // nil while they are the kind's
}

// Extras are what only some monsters have.
type Extras struct {
	Overrides
	Effects  []Effect `json:"effects,omitzero"`   // oldest first
	IsPlayer bool     `json:"is_player,omitzero"` // It is the player, who has become one of another race.
}

// Effect is an effect on one monster.
type Effect struct {
	Name  string     `json:"name"`
	Turns int        `json:"turns,omitzero"` // that are left, or 0 if it has no end
	Since int        `json:"since,omitzero"` // the turn in which it was added
	Data  data.Table `json:"data,omitzero"`
	// ChangedStats says that its start has assigned some of the bearer's stats, which its finish is likely to put back.
	ChangedStats bool `json:"changed_stats,omitzero"`
}

// Route is what one step of path_to or flee hands on to the next.
type Route struct {
	// Queue, if not 0, is 1 more than the index in grid.Directions of the step that the monster waits to take.
	Queue uint8 `json:"queue,omitzero" hash:"v1"`
	// Detour, if not 0, is the level at which the way was blocked: a distance for path_to, and a height below 0
	// for flee. The monster goes round until it is below that. Otherwise it would take one step round, find the
	// direct way open again, and go back.
	Detour int32 `json:"detour,omitzero" hash:"v1"`
	// YieldsTo, if not 0, is the id of the monster that it is giving way to.
	YieldsTo int32 `json:"yields_to,omitzero"`
}

// StuckState counts a monster's latest actions that got it nowhere.
type StuckState struct {
	Blocked   uint8 `json:"stuck,omitzero"`   // tries to move that failed, in a row
	Reversals uint8 `json:"dither,omitzero"`  // steps that each undid the one before, in a row
	Heading   int8  `json:"heading,omitzero"` // of its last step: 3*dx + dy
}

// Item is an item that lies in its cell, or that Holder carries there. It must stay comparable too.
type Item struct {
	ID   int    `json:"id" hash:"v1"`
	Kind string `json:"kind" hash:"v1"`
	Cell
	HP     int `json:"hp" hash:"v1"` // 0 once it is gone
	Holder int `json:"holder,omitzero" hash:"v1"`
	Layer  int `json:"layer,omitzero" hash:"v1"` // how many lie above it, or come before it in its holder's inventory

	Extras *Overrides `json:"extras,omitzero"` // nil if it has none
}
