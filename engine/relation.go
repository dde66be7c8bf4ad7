package engine

import (
	"slices"

	"monsterm/engine/internal/state"
)

// Relation is how two teams stand to each other. Senses and tactics obey it, and attacks do not.
type Relation uint8

// The relations. Until one is set, the members of a team are allies, and all others are foes.
const (
	Foe Relation = iota
	Neutral
	Ally
)

func (r Relation) String() string { return state.StanceNames[r] }

// Relation is that of two monsters' teams. A monster is always its own ally.
func (w *World) Relation(a, b *Monster) Relation {
	if a == b {
		return Ally
	}
	teamA, teamB := a.Team(), b.Team()
	if len(w.run.Relations) > 0 {
		if i, _, found := w.findRelation(teamA, teamB); found {
			return Relation(w.run.Relations[i].Stance)
		}
	}
	return defaultRelation(teamA, teamB)
}

// SetRelation sets that of two teams, both ways. They may be the same team.
func (w *World) SetRelation(teamA, teamB string, relation Relation) {
	i, teams, found := w.findRelation(teamA, teamB)
	if found {
		w.run.Relations = slices.Delete(w.run.Relations, i, i+1)
	}
	if relation != defaultRelation(teamA, teamB) {
		set := state.Relation{Teams: teams, Stance: state.Stance(relation)}
		w.run.Relations = slices.Insert(w.run.Relations, i, set)
	}
	w.work += int64(len(w.run.Relations))
}

func defaultRelation(teamA, teamB string) Relation {
	if teamA == teamB {
		return Ally
	}
	return Foe
}

// findRelation returns where the relation of two teams is or belongs, and the teams as it has them.
func (w *World) findRelation(teamA, teamB string) (index int, teams [2]string, found bool) {
	teams = [2]string{min(teamA, teamB), max(teamA, teamB)}
	index, found = slices.BinarySearchFunc(w.run.Relations, teams, func(r state.Relation, teams [2]string) int {
		return slices.Compare(r.Teams[:], teams[:])
	})
	return index, teams, found
}
