package engine

import "monsterm/engine/internal/base/grid"

// Key is the name of a key, as a game sees it: one of the constants, one character, or a word typed at its prompt.
type Key string

// The keys with names.
const (
	KeyUp        Key = "up"
	KeyRight     Key = "right"
	KeyDown      Key = "down"
	KeyLeft      Key = "left"
	KeyUpRight   Key = "upright"
	KeyDownRight Key = "downright"
	KeyDownLeft  Key = "downleft"
	KeyUpLeft    Key = "upleft"
	KeyWait      Key = "wait"
	KeyEnter     Key = "enter"
	KeyBackspace Key = "backspace"
)

// arrows is in the order of grid.Directions.
var arrows = [...]Key{KeyUp, KeyRight, KeyDown, KeyLeft, KeyUpRight, KeyDownRight, KeyDownLeft, KeyUpLeft}

// NamedKeys returns the keys that are not one character.
func NamedKeys() []Key { return append(arrows[:], KeyWait, KeyEnter, KeyBackspace) }

// Direction is the move that an arrow or a diagonal stands for. For KeyWait it is no move.
func (k Key) Direction() (Point, bool) {
	for i, arrow := range arrows {
		if k == arrow {
			return grid.Directions[i], true
		}
	}
	return Point{}, k == KeyWait
}

// Action is what the key does unless a game says otherwise: it steps in its Direction.
func (k Key) Action() (Action, bool) {
	by, ok := k.Direction()
	return Step(by.X, by.Y), ok
}
