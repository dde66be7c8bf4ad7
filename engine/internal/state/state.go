// Package state is a world as plain data, with its kinds by name. Undo keeps
// these, and saves and recordings store them, so a JSON key here must be read
// by every later release. The package has no rules.
package state

import "monsterm/engine/data"

// World is all that changes in a run, and the few settings that the engine itself reads.
type World struct {
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Seed   uint64     `json:"seed,string"`
	Moves  string     `json:"moves"`
	Stack  int        `json:"stack"`
	Param  data.Table `json:"param"`

	Turn    int     `json:"turn"`
	Status  string  `json:"status"`
	Score   float64 `json:"score"`
	LastID  int     `json:"last_id"`
	Streams Streams `json:"streams"`

	Terrains []string   `json:"-"` // the floor first
	Ground   []uint8    `json:"-"` // for each cell, an index of Terrains
	Explored []bool     `json:"-"` // for each cell, or nil
	LastSeen []LastSeen `json:"last_seen,omitzero"`
	Cracks   []Crack    `json:"cracks"`
	Trails   []Trail    `json:"trails"`

	Monsters []Monster  `json:"monsters"` // in id order, with the player, even a dead one
	Items    []Item     `json:"items"`    // in id order
	Teams    []Team     `json:"teams"`
	GameMem  data.Table `json:"game_mem"`
	Measures data.Table `json:"measures,omitzero"`

	Said     int       `json:"said"`
	Messages []Message `json:"messages"`
}

// Streams are the world's own random streams.
type Streams struct {
	Map    uint64 `json:"map,string"`
	Game   uint64 `json:"game,string"`
	Combat uint64 `json:"combat,string"`
}

// Monster is a row of the monster table.
type Monster struct {
	ID     int    `json:"id"`
	Race   string `json:"race"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	HP     int    `json:"hp"`
	Energy int    `json:"energy,omitzero"`
	Random uint64 `json:"random,string"`

	Last     string `json:"last,omitzero"` // the name of its latest action
	Reason   string `json:"reason,omitzero"`
	Refused  bool   `json:"refused,omitzero"`
	Queue    uint8  `json:"queue,omitzero"`
	Detour   int32  `json:"detour,omitzero"`
	YieldsTo int32  `json:"yields_to,omitzero"`
	Rut      Rut    `json:"rut,omitzero"`

	Mem data.Table `json:"mem,omitzero"`
}

// Rut counts a monster's latest actions that got it nowhere.
type Rut struct {
	Stuck   uint8 `json:"stuck,omitzero"`
	Dither  uint8 `json:"dither,omitzero"`
	Heading int8  `json:"heading,omitzero"` // of its last step: 3*dx + dy
}

// Item is an item that lies at X and Y, or that Holder carries there.
type Item struct {
	ID     int    `json:"id"`
	Kind   string `json:"kind"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	HP     int    `json:"hp"`
	Holder int    `json:"holder,omitzero"`
	Layer  int    `json:"layer,omitzero"` // how many lie above it
}

// LastSeen is the terrain that the player remembers in a cell that has changed out of sight.
type LastSeen struct {
	X       int    `json:"x"`
	Y       int    `json:"y"`
	Terrain string `json:"terrain"`
}

// Crack is the damage that a cell's terrain has taken.
type Crack struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Damage int `json:"damage"`
}

// Trail is a race's scent. Each mark is x, y, the turn by which it fades, and its serial number.
type Trail struct {
	Race  string     `json:"race"`
	Count int64      `json:"count"`
	Marks [][4]int64 `json:"marks"`
}

// Team is a team's memory.
type Team struct {
	Name string     `json:"name"`
	Mem  data.Table `json:"mem"`
}

// Message is a line of text for the player.
type Message struct {
	Turn int    `json:"turn"`
	Text string `json:"text"`
}
