package state

import (
	"fmt"
	"slices"

	"monsterm/engine/internal/base/grid"
)

// Status has the values of engine.Status, and is stored by name.
type Status uint8

var statusNames = []string{"running", "won", "lost", "stopped"}

func (s Status) String() string { return statusNames[s] }

// MarshalText writes the name.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name.
func (s *Status) UnmarshalText(name []byte) error { return choose(s, "status", name, statusNames) }

// Moves has the values of engine.Moves, and is stored by name.
type Moves uint8

var movesNames = []string{grid.Moves8.String(), grid.Moves4.String(), grid.Moves8NoCorners.String()}

// MarshalText writes the name.
func (m Moves) MarshalText() ([]byte, error) { return []byte(movesNames[m]), nil }

// UnmarshalText reads a name.
func (m *Moves) UnmarshalText(name []byte) error { return choose(m, "moves", name, movesNames) }

// Order is the order in which monsters act, and is stored by name.
type Order uint8

// The orders.
const (
	ByID     Order = iota
	Shuffled       // anew in each pass
	Together       // All think first, and then they act as if Shuffled.
)

// OrderNames are in the order of the values.
var OrderNames = []string{"id", "random", "together"}

// MarshalText writes the name.
func (o Order) MarshalText() ([]byte, error) { return []byte(OrderNames[o]), nil }

// UnmarshalText reads a name.
func (o *Order) UnmarshalText(name []byte) error { return choose(o, "order", name, OrderNames) }

// Stance has the values of engine.Relation, and is stored by name.
type Stance uint8

// StanceNames are in the order of the values.
var StanceNames = []string{"foe", "neutral", "ally"}

// MarshalText writes the name.
func (s Stance) MarshalText() ([]byte, error) { return []byte(StanceNames[s]), nil }

// UnmarshalText reads a name.
func (s *Stance) UnmarshalText(name []byte) error { return choose(s, "stance", name, StanceNames) }

func choose[T ~uint8](value *T, key string, name []byte, names []string) error {
	i := slices.Index(names, string(name))
	if i < 0 {
		return fmt.Errorf("%s cannot be %.40q", key, name)
	}
	*value = T(i)
	return nil
}
