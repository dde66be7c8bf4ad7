package engine

import (
	"cmp"
	"unicode/utf8"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// A stat is that of the monster's race, or of the item's kind, until the rules assign it.

// MaxHP is the most hit points that it can have.
func (m *Monster) MaxHP() int { return m.wholeStat(state.MaxHP, m.race.HP) }

// Speed is the energy that it gains each turn.
func (m *Monster) Speed() int { return m.wholeStat(state.Speed, m.race.Speed) }

// Attack is added to its d20.
func (m *Monster) Attack() int { return m.wholeStat(state.Attack, m.race.Attack) }

// Defence makes it harder to hit.
func (m *Monster) Defence() int { return m.wholeStat(state.Defence, m.race.Defence) }

// Damage is what its hits do.
func (m *Monster) Damage() int { return m.wholeStat(state.Damage, m.race.Damage) }

// Armour is taken off each hit's damage.
func (m *Monster) Armour() int { return m.wholeStat(state.Armour, m.race.Armour) }

// Sight is how many steps far it sees.
func (m *Monster) Sight() int { return m.wholeStat(state.Sight, m.race.Sight) }

// Range is how many steps far it can attack.
func (m *Monster) Range() int { return m.wholeStat(state.Range, m.race.Range) }

// Team is the name of its team.
func (m *Monster) Team() string {
	if m.state.Extras == nil {
		return m.race.Team
	}
	return textStat(m.overrides(), state.TeamOf, m.race.Team)
}

// Name is what messages call it.
func (m *Monster) Name() string { return textStat(m.overrides(), state.Name, m.race.shownName()) }

// Char is what it is drawn as.
func (m *Monster) Char() rune { return charStat(m.overrides(), m.race.Char) }

// Color is the colour that it is drawn in.
func (m *Monster) Color() Color { return Color(m.wholeStat(state.Color, int(m.race.Color))) }

// Traits are its values that the rules write, and anyone may read.
func (m *Monster) Traits() data.Table { return traitsOr(m.overrides(), m.race.Traits) }

// Name is what messages call it.
func (it *Item) Name() string { return textStat(it.state.Extras, state.Name, it.kind.shownName()) }

// Char is what it is drawn as.
func (it *Item) Char() rune { return charStat(it.state.Extras, it.kind.Char) }

// Color is the colour that it is drawn in.
func (it *Item) Color() Color {
	return Color(assignedWhole(it.state.Extras, state.Color, int(it.kind.Color)))
}

// Traits are its values that the rules write, and anyone may read.
func (it *Item) Traits() data.Table { return traitsOr(it.state.Extras, it.kind.Traits) }

func (r *Race) shownName() string { return cmp.Or(r.DisplayName, r.Name) }

func (k *ItemKind) shownName() string { return cmp.Or(k.DisplayName, k.Name) }

// overrides is nil if it has none.
func (m *Monster) overrides() *state.Overrides {
	if m.state.Extras == nil {
		return nil
	}
	return &m.state.Extras.Overrides
}

// wholeStat is small enough to be inlined, so that a plain monster's stats cost no call.
func (m *Monster) wholeStat(stat *state.Stat, ofRace int) int {
	if m.state.Extras == nil {
		return ofRace
	}
	return assignedWhole(&m.state.Extras.Overrides, stat, ofRace)
}

func assignedWhole(own *state.Overrides, stat *state.Stat, ofKind int) int {
	if own != nil {
		if value := own.Stat(stat); value.Kind() == data.KindNumber {
			return int(value.Number())
		}
	}
	return ofKind
}

func textStat(own *state.Overrides, stat *state.Stat, ofKind string) string {
	if own == nil {
		return ofKind
	}
	return cmp.Or(own.Stat(stat).Text(), ofKind)
}

func charStat(own *state.Overrides, ofKind rune) rune {
	if char, size := utf8.DecodeRuneInString(textStat(own, state.Char, "")); size > 0 {
		return char
	}
	return ofKind
}

func traitsOr(own *state.Overrides, ofKind data.Table) data.Table {
	if own == nil || own.Traits == nil {
		return ofKind
	}
	return *own.Traits
}

// Stat is the present value of one of a monster's stats.
func (in *inside) Stat(m *Monster, stat *state.Stat) data.Value {
	if own := m.overrides(); own != nil && own.Stat(stat).Kind() != data.KindNil {
		return own.Stat(stat)
	}
	return in.RaceStat(m.race, stat)
}

// RaceStat is the value that a stat has until it is assigned.
func (*inside) RaceStat(race *Race, stat *state.Stat) data.Value {
	switch stat {
	case state.TeamOf:
		return data.String(race.Team)
	case state.Name:
		return data.String(race.shownName())
	case state.Char:
		return data.String(string(race.Char))
	}
	return data.Number(float64(map[*state.Stat]int{
		state.MaxHP: race.HP, state.Speed: race.Speed, state.Attack: race.Attack, state.Defence: race.Defence,
		state.Damage: race.Damage, state.Armour: race.Armour, state.Sight: race.Sight, state.Range: race.Range,
		state.Color: int(race.Color),
	}[stat]))
}
