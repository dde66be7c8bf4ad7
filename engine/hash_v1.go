package engine

import (
	"slices"

	"monsterm/engine/internal/state"
)

// This is the formula of the first release, for the fields that package state tags hash:"v1". Stored recordings
// hold its results, so it never changes, and a new field needs no line here.

// hashV1 takes in all but the monsters.
func (w *World) hashV1() (h state.Hasher) {
	run := &w.run
	h.Ints(w.Width(), w.Height(), int(w.moves()), run.Turn, int(run.Status), run.LastID, w.area.state.Stack)
	h.Bools(w.rules.NoCombat)
	h.Words(run.Seed, uint64(run.Streams.Map), uint64(run.Streams.Game), uint64(run.Streams.Combat))
	h.Float(run.Score)
	h.Words(w.groundHash(), w.itemHash(), w.scentHash(run.Turn))
	h.Table(run.Param)
	h.Table(run.GameMem)
	for _, team := range run.Teams {
		h.Text(team.Name)
		h.Table(team.Mem)
	}
	return h
}

// hashV1 keeps the hash of each race that it meets in races.
func (m *Monster) hashV1(h *state.Hasher, races map[*Race]uint64) {
	race, known := races[m.race]
	if !known {
		race = m.race.hash()
		races[m.race] = race
	}
	s := &m.state
	last, _ := verbNamed(s.Last)
	h.Ints(s.ID, s.X, s.Y, s.HP, s.Energy, int(last))
	h.Bools(!s.Refused)
	h.Ints(int(s.Detour), int(s.Queue))
	h.Words(race, uint64(s.Random))
	h.Text(s.Reason.String())
	h.Table(s.Mem)
}

func (r *Race) hash() uint64 {
	var h state.Hasher
	h.Text(r.Name)
	h.Text(r.Team)
	h.Ints(r.Speed, r.HP, r.Attack, r.Defence, r.Damage, r.Armour, r.Size, r.Sight, r.Range, r.Regen, r.Scent)
	h.Bools(r.Solid, r.Steals, r.Breeds)
	h.Ints(len(r.Passes))
	for _, name := range slices.Sorted(slices.Values(r.Passes)) {
		h.Text(name)
	}
	h.Table(r.Param)
	return h.Sum()
}

func (a *area) groundHash() uint64 {
	if a.groundSum == 0 {
		a.groundSum = a.terrainHash()
	}
	h := state.Hasher(a.groundSum)
	for _, cell := range sortedKeys(a.cracks) {
		h.Ints(cell, a.cracks[cell])
	}
	return h.Sum()
}

// terrainHash goes by what each terrain is, not by the order in which the kinds arrived.
func (a *area) terrainHash() uint64 {
	kinds := make([]uint64, len(a.terrains))
	for i, t := range a.terrains {
		var h state.Hasher
		h.Text(t.Name)
		h.Ints(int(t.Blocks))
		h.Bools(t.Opaque)
		h.Ints(t.HP, t.Defence, t.Armour)
		kinds[i] = h.Sum()
	}
	var h state.Hasher
	for _, kind := range a.state.Ground {
		h.Words(kinds[kind])
	}
	return h.Sum()
}

func (a *area) itemHash() uint64 {
	var h state.Hasher
	kinds := map[*ItemKind]uint64{}
	for _, it := range a.items {
		if !it.Exists() {
			continue
		}
		if _, known := kinds[it.kind]; !known {
			kinds[it.kind] = it.kind.hash()
		}
		next := 0 // the id of its holder, or of the item below it
		if it.holder != nil {
			next = it.holder.ID()
		} else if it.below != nil {
			next = it.below.ID()
		}
		h.Ints(it.ID(), it.Pos().X, it.Pos().Y, it.HP(), next)
		h.Words(kinds[it.kind])
	}
	return h.Sum()
}

func (k *ItemKind) hash() uint64 {
	var h state.Hasher
	h.Text(k.Name)
	h.Ints(k.Size, k.HP, k.Defence, k.Armour, k.Food)
	h.Table(k.Param)
	return h.Sum()
}

// scentHash adds the marks up, so that their order does not matter.
func (a *area) scentHash(turn int) (sum uint64) {
	for race, t := range a.trails {
		var ofRace state.Hasher
		ofRace.Text(race)
		for cell, mark := range t.marks {
			if mark.fades > turn {
				h := ofRace
				h.Ints(cell, mark.fades, int(t.count-mark.serial))
				sum += h.Sum()
			}
		}
	}
	return sum
}
