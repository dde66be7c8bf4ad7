package engine

import (
	"errors"
	"fmt"
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// Become gives a living monster another race, with that race's stats and hit points, and with its effects in place
// of those that came with the old one or have changed its stats. It keeps its id, memory, traits and inventory, and
// the player stays the player.
// team, unless it is "", stands in for the race's. If the cell is the trouble, the error is a [Refusal].
func (in *inside) Become(m *Monster, race *Race, team string) error {
	w := (*World)(in)
	if m == w.player {
		race = w.playable(race)
	} else if race.isPlayer() {
		return errors.New("only the player can be of the player's race")
	}
	if why := w.canStandAs(m, race); why.Refused() {
		return why.Err()
	}
	old := m.race
	for _, effect := range m.effects() {
		isOfOldRace := slices.Contains(old.Effects, effect.Name) && !slices.Contains(race.Effects, effect.Name)
		if isOfOldRace || effect.ChangedStats {
			in.RemoveEffect(m, effect.Name)
		}
	}
	// The effects' own callbacks may have killed or moved it.
	if !m.Alive() {
		return fmt.Errorf("%v is dead", m)
	}
	if why := w.canStandAs(m, race); why.Refused() {
		return why.Err()
	}
	w.changeRace(m, race, team)
	w.emit(Event{Kind: EventBecome, Target: m, Pos: m.Pos(), Text: old.Name})
	w.addBirthEffects(m)
	return nil
}

// canStandAs says why a monster could not stay in its cell as one of another race.
func (a *area) canStandAs(m *Monster, race *Race) Reason {
	if m.unplaced {
		return Reason{}
	}
	if !a.CanMove(race, m.Pos()) {
		return reasonNaming(state.BlockedBy, a.TerrainAt(m.Pos()).Name)
	}
	if other := a.occupant(m.Pos(), m); other != nil && other.solid && race.solid() != m.solid {
		return reasonAbout(state.ReservedBy, other)
	}
	return Reason{}
}

func (w *World) changeRace(m *Monster, race *Race, team string) {
	extras := m.extras()
	if m.Traits() != race.Traits {
		extras.Traits = new(m.Traits())
	}
	extras.Stats = data.Table{}
	if team != "" && team != race.Team {
		extras.Stats = extras.Stats.With(data.String(state.TeamOf.Name), data.String(team))
	}
	extras.IsPlayer = race.playable
	w.setExtras(m, extras)
	m.race = race
	m.state.Race = race.Name + race.Side
	m.state.HP = race.HP
	m.state.Route = state.Route{}
	if m.unplaced {
		m.solid = race.solid()
	} else if m.solid != race.solid() {
		w.leave(m)
		m.solid = race.solid()
		w.enter(m, m.Pos())
	}
}

// playable returns a race as the player has it: on the player's team, and with keys in place of its mind.
func (w *World) playable(race *Race) *Race {
	if race.isPlayer() {
		return race
	}
	if w.playableRaces[race] == nil {
		copied := *race
		copied.playable = true
		copied.Team = PlayerRace
		copied.Mind = nil
		if w.playableRaces == nil {
			w.playableRaces = map[*Race]*Race{}
		}
		w.playableRaces[race] = &copied
	}
	return w.playableRaces[race]
}
