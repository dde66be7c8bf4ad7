package state

import (
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// These types pass between the engine and the scripts that hold users' rules. They are here so that they stay out
// of the engine's public API. None of them is stored.

// ActionCall is a use of one of the users' own actions.
type ActionCall struct {
	Name    string
	Args    data.Table  // a list
	AskedAt fault.Place // the line that asked for it, or the zero Place if it came from a recording
}

// EffectPhase names one of the three plain callbacks of an effect.
type EffectPhase uint8

// The phases.
const (
	EffectStart EffectPhase = iota
	EffectTick
	EffectFinish
)

// Adjustment is what is done to each number of a layer, in the order of the fields.
type Adjustment struct{ Times, Plus, Least, Most Operand }

// Operand is one number for all the cells, or else a layer with one for each.
type Operand struct {
	Number  float64
	Layer   int
	IsLayer bool
}

// Narration is a game's own wording of an event. The zero Narration leaves the usual message, if there is one.
type Narration struct {
	Silent bool
	Text   string
	Color  string // as in a Message
}
