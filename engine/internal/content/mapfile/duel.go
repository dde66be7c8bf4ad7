package mapfile

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/state"
)

// Side is one of the two teams of a duel.
type Side struct {
	Name   string // also the name of its team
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

// Stage makes a duel of the map: the sides replace its own monsters and its player.
func (m *Map) Stage(sides [2]Side) error {
	for i, side := range sides {
		for _, squad := range side.Squads {
			k, err := m.raceForSide(side, squad.Race, i+1)
			if err != nil {
				return err
			}
			if len(m.duel[i])+squad.Count > min(m.Width*m.Height, engine.MaxMonsters) {
				return noRoom(side.Name)
			}
			if i == 1 {
				recolorIfAlike(k.Race, m.duel[0])
			}
			m.duel[i] = append(m.duel[i], slices.Repeat([]*engine.Race{k.Race}, squad.Count)...)
		}
	}
	m.Title = sides[0].Name + " vs " + sides[1].Name
	return nil
}

// recolorIfAlike gives a race another colour if it looks like one of its foes.
func recolorIfAlike(race *engine.Race, foes duellists) {
	looksAlike := func(foe *engine.Race) bool { return foe.Char == race.Char && foe.Color == race.Color }
	if !slices.ContainsFunc(foes, looksAlike) {
		return
	}
	if race.Color == engine.LightRed {
		race.Color = engine.LightCyan
	} else {
		race.Color = engine.LightRed
	}
}

func noRoom(side string) error {
	return fault.Errorf("there is no room on the map for %s", side).
		Fix("Send fewer, or choose a larger map with --map.")
}

// raceForSide returns a side's own copy of a race.
func (m *Map) raceForSide(side Side, race string, number int) (*kinds.Kind, error) {
	base, err := m.namedRace(race)
	if err != nil {
		return nil, err
	}
	if base.Name == engine.PlayerRace {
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

// namedRace returns a race by its name or by its plural, such as "bats", "foxes" or "wolves".
func (m *Map) namedRace(name string) (*kinds.Kind, error) {
	race, err := m.Kinds.Named(name, content.Races)
	stem, isPlural := strings.CutSuffix(name, "s")
	if race != nil || !isPlural {
		return race, err
	}
	for _, singular := range []string{stem, strings.TrimSuffix(stem, "e"), strings.Replace(stem+".", "ve.", "f", 1)} {
		if k, _ := m.Kinds.Find(singular, content.Races); k != nil {
			return k, m.Kinds.Check(k)
		}
	}
	return nil, err
}

// IsDuel reports whether Stage has made a duel of the map.
func (m *Map) IsDuel() bool { return m.duel[0] != nil }

// InDuel reports whether either side has a race.
func (m *Map) InDuel(race string) bool {
	name := text.Fold(race)
	return slices.ContainsFunc(slices.Concat(m.duel[:]...), func(r *engine.Race) bool { return r.Name == name })
}

// Duellists are the races of a duel's two sides.
func (m *Map) Duellists() []*kinds.Kind {
	hasNoSide := func(k *kinds.Kind) bool { return k.Race == nil || k.Race.Side == "" }
	return slices.DeleteFunc(slices.Clone(m.Kinds.All()), hasNoSide)
}

// Sides are those of a duel. They are read from the kinds, so a save or a recording of one has them too.
func (m *Map) Sides() (sides [2]state.Side, isDuel bool) {
	for _, k := range m.Kinds.All() {
		if number := k.SideNumber(); number != 0 {
			side := &sides[number-1]
			side.Team = k.Race.Team
			side.Races = append(side.Races, k.Race.Name)
		}
	}
	return sides, sides[0].Races != nil && sides[1].Races != nil
}
