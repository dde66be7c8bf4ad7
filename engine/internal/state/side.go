package state

import "slices"

// Side is one of the two sides of a duel, as the engine is told of it.
type Side struct {
	Team  string
	Races []string // the names of those that it starts with
}

// StartsWith reports whether a race is among the side's own.
func (s Side) StartsWith(race string) bool { return slices.Contains(s.Races, race) }
