package engine

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/base/grid"
)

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
	KeyEscape    Key = "escape"
	KeyTab       Key = "tab"
)

// arrows is in the order of grid.Directions.
var arrows = [...]Key{KeyUp, KeyRight, KeyDown, KeyLeft, KeyUpRight, KeyDownRight, KeyDownLeft, KeyUpLeft}

// NamedKeys returns the keys that are not one character.
func NamedKeys() []Key { return append(arrows[:], KeyWait, KeyEnter, KeyBackspace, KeyEscape, KeyTab) }

// ClickKey is the key that stands for a click on a cell of the map, such as "click:3,4".
func ClickKey(p Point) Key { return Key(fmt.Sprintf("%s%d,%d", clickPrefix, p.X, p.Y)) }

const clickPrefix = "click:"

// Click is the cell of a ClickKey.
func (k Key) Click() (p Point, isClick bool) {
	cell, isClick := strings.CutPrefix(string(k), clickPrefix)
	if !isClick {
		return p, false
	}
	_, err := fmt.Sscanf(cell, "%d,%d", &p.X, &p.Y)
	return p, err == nil && ClickKey(p) == k
}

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
