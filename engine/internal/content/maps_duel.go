package content

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// Side is one of the two teams of a duel.
type Side struct {
	Name   string // its team's too
	Squads []Squad
	Guest  string // a folder or a script that gives them their mind, or ""
}

// Squad is some monsters of one race.
type Squad struct {
	Count int
	Race  string
}

// duellists are a side's races, one for each monster.
type duellists []*engine.Race

// Stage makes a duel of the map: its own monsters and its player stay away, and the sides come in their place.
func (m *Map) Stage(sides [2]Side) error {
	for i, side := range sides {
		for _, squad := range side.Squads {
			k, err := m.raceForSide(side, squad.Race, i+1)
			if err != nil {
				return err
			} else if len(m.duel[i])+squad.Count > min(m.Width*m.Height, engine.MaxMonsters) {
				return noRoom(side.Name)
			}
			if i == 1 && slices.ContainsFunc(m.duel[0], func(r *engine.Race) bool { return r.Char == k.Race.Char && r.Color == k.Race.Color }) {
				k.Race.Color = map[bool]engine.Color{false: engine.LightRed, true: engine.LightCyan}[k.Race.Color == engine.LightRed]
			}
			m.duel[i] = append(m.duel[i], slices.Repeat([]*engine.Race{k.Race}, squad.Count)...)
		}
	}
	m.Title = sides[0].Name + " vs " + sides[1].Name
	return nil
}

func noRoom(side string) error {
	return fault.Errorf("there is no room on the map for %s", side).Fix("Send fewer, or choose a larger map with --map.")
}

// raceForSide returns a side's own copy of a race.
func (m *Map) raceForSide(side Side, race string, number int) (*Kind, error) {
	base, err := m.Kinds.Named(race, Races)
	if singular, plural := strings.CutSuffix(race, "s"); err != nil && plural {
		for _, name := range []string{singular, strings.TrimSuffix(singular, "e"), strings.Replace(singular+".", "ve.", "f", 1)} {
			if k, _ := m.Kinds.Find(name, Races); k != nil && base == nil {
				base, err = k, m.Kinds.Check(k)
			}
		}
	}
	if err != nil {
		return nil, err
	} else if base.Name == engine.PlayerRace {
		return nil, fault.Errorf("the player cannot be in a duel").Fix("Copy its stats into a race that has an ai.")
	}
	var mind string
	if side.Guest != "" {
		mind, err = m.Kinds.Project.AddGuest(side.Guest, fmt.Sprint("side", number), base.AI())
		if err != nil {
			return nil, err
		}
	}
	return m.Kinds.ForSide(base, number, side.Name, mind)
}

// IsDuel reports whether Stage has made a duel of the map.
func (m *Map) IsDuel() bool { return m.duel[0] != nil }

// InDuel reports whether either side has a race.
func (m *Map) InDuel(race string) bool {
	return slices.ContainsFunc(slices.Concat(m.duel[:]...), func(r *engine.Race) bool { return r.Name == text.Fold(race) })
}

// Duellists are the races of a duel's two sides.
func (m *Map) Duellists() []*Kind {
	return slices.DeleteFunc(slices.Clone(m.Kinds.All()), func(k *Kind) bool { return k.Race == nil || k.Race.Side == "" })
}
