package engine

import (
	"slices"
	"strings"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// A recording holds these two, so that a later release knows what it can still compare.
const (
	// RulesVersion rises when the same scripts, seed and keys may play differently.
	RulesVersion = 2
	// HashVersion rises when the same state may have another Hash.
	HashVersion = 1
)

// These are hashed without being named anywhere; see package state.
var (
	newRunFields     = state.FindNewFields[state.Run]()
	newAreaFields    = state.FindNewFields[state.Area]()
	newMonsterFields = state.FindNewFields[state.Monster]()
	newItemFields    = state.FindNewFields[state.Item]()
)

// Hash sums up all the state that decides the future. It leaves out what is
// only looked at: characters, colours and messages.
func (w *World) Hash() uint64 {
	h := w.hashV1()
	newRunFields.Hash(&h, &w.run)
	newAreaFields.Hash(&h, &w.area.state)
	w.hashGroundBeyondV1(&h)
	w.hashLeftAreas(&h)
	races := map[*Race]uint64{}
	for _, m := range w.monsters {
		if m.Alive() {
			m.hashV1(&h, races)
			newMonsterFields.Hash(&h, &m.state)
			m.hashBeyondV1(&h)
		}
	}
	for _, it := range w.items {
		if it.Exists() {
			var own state.Hasher
			newItemFields.Hash(&own, &it.state)
			hashKindTraits(&own, it.kind.Traits)
			if it.kind.DisplayName != "" {
				own.Text(it.kind.DisplayName)
			}
			if own != 0 {
				h.Words(uint64(it.ID()), own.Sum())
			}
		}
	}
	return h.Sum()
}

// hashLeftAreas goes over each only once, since they never change.
func (w *World) hashLeftAreas(h *state.Hasher) {
	for _, left := range w.run.Left {
		if _, known := w.leftHashes[left]; !known {
			if w.leftHashes == nil {
				w.leftHashes = map[*state.LeftArea]uint64{}
			}
			w.leftHashes[left] = left.Hash()
		}
		h.Words(w.leftHashes[left])
	}
}

// hashBeyondV1 adds what the first release's formula cannot see in the fields that it hashes, and the newer keys of
// the race. It adds nothing for a monster that the first release could have had.
func (m *Monster) hashBeyondV1(h *state.Hasher) {
	if strings.HasPrefix(m.state.Last, scriptedPrefix) {
		h.Text(m.state.Last)
	}
	if m.carrying != nil && m.carrying.below != nil {
		for it := range m.Inventory() {
			h.Ints(it.ID())
		}
	}
	race := m.race
	if race.capacity() > 1 || len(race.Actions)+len(race.Effects) > 0 {
		h.Ints(race.capacity(), len(race.Actions))
		for _, name := range slices.Concat(race.Actions, race.Effects) {
			h.Text(name)
		}
	}
	if race.OpensDoors {
		h.Text("opens_doors")
	}
	if race.DisplayName != "" {
		h.Text(race.DisplayName)
	}
	hashKindTraits(h, race.Traits)
}

// hashGroundBeyondV1 adds the newer keys of the terrain, for the cells in which they are not the default.
func (a *area) hashGroundBeyondV1(h *state.Hasher) {
	if a.newGroundSum == nil {
		a.newGroundSum = new(a.newGroundHash())
	}
	if *a.newGroundSum != 0 {
		h.Words(*a.newGroundSum)
	}
}

// newGroundHash is 0 for ground that the first release could have had.
func (a *area) newGroundHash() uint64 {
	var kinds [maxTerrains]uint64
	for i, t := range a.terrains {
		kinds[i] = t.hashBeyondV1()
	}
	if kinds == [maxTerrains]uint64{} {
		return 0
	}
	var h state.Hasher
	for cell, kind := range a.state.Ground {
		if kinds[kind] != 0 {
			h.Words(uint64(cell), kinds[kind])
		}
	}
	return uint64(h)
}

// hashBeyondV1 is 0 if the newer keys have their defaults. It takes in what a door opens into, since paths weigh that.
func (t *Terrain) hashBeyondV1() uint64 {
	if t.cost() == actionCost && !t.StopsShots && t.Opens == nil {
		return 0
	}
	var h state.Hasher
	var seen []*Terrain
	for ; t != nil && !slices.Contains(seen, t); t = t.Opens {
		seen = append(seen, t)
		h.Ints(t.cost(), int(t.Blocks))
		h.Bools(t.StopsShots)
		if t.Opens != nil {
			h.Text(t.Opens.Name)
		}
	}
	return h.Sum()
}

func hashKindTraits(h *state.Hasher, traits data.Table) {
	if traits.Count() > 0 {
		h.Table(traits)
	}
}
