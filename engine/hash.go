package engine

import (
	"maps"
	"math"
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/portable"
)

// A recording holds these two, so that a later release knows what it can still compare.
const (
	// RulesVersion rises when the same scripts, seed and keys may play differently.
	RulesVersion = 2
	// HashVersion rises when the same state may have another Hash.
	HashVersion = 1
)

// Hash sums up all the state that decides the future. It leaves out what is
// only looked at: characters, colours and messages.
func (w *World) Hash() uint64 {
	var h hasher
	h.ints(w.size.Width, w.size.Height, int(w.moves), w.turn, int(w.status), w.lastID, w.stack, bit(w.rules.NoCombat))
	h.words(w.seed, uint64(w.mapRandom), uint64(w.gameRandom), uint64(w.combatRandom), floatBits(w.score), w.groundHash(), w.itemHash(), w.scentHash())
	h.table(w.param)
	h.table(w.memory.game)
	for _, team := range slices.Sorted(maps.Keys(w.memory.teams)) {
		h.text(team)
		h.table(w.memory.teams[team])
	}
	races := map[*Race]uint64{}
	for _, m := range w.monsters {
		if !m.Alive() {
			continue
		}
		if _, known := races[m.race]; !known {
			races[m.race] = m.race.hash()
		}
		h.ints(m.id, m.pos.X, m.pos.Y, m.hp, m.energy, int(m.last.verb), bit(m.last.OK()))
		h.ints(int(m.course.detour), int(m.course.queue))
		if m.course.yieldsTo != 0 { // so that every state that version 1 could reach keeps its hash
			h.ints(int(m.course.yieldsTo))
		}
		h.words(races[m.race], uint64(m.random))
		h.text(m.last.Reason())
		h.table(m.mem)
	}
	return h.sum()
}

// groundHash goes by what each terrain is, not by the order in which the kinds arrived.
func (w *World) groundHash() uint64 {
	if w.groundSum == 0 {
		w.groundSum = w.terrainHash()
	}
	h := hasher(w.groundSum)
	for _, cell := range slices.Sorted(maps.Keys(w.cracks)) {
		h.ints(cell, w.cracks[cell])
	}
	return h.sum()
}

func (w *World) terrainHash() uint64 {
	kinds := make([]uint64, len(w.terrains))
	for i, t := range w.terrains {
		var h hasher
		h.text(t.Name)
		h.ints(int(t.Blocks), bit(t.Opaque), t.HP, t.Defence, t.Armour)
		kinds[i] = h.sum()
	}
	var h hasher
	for _, kind := range w.ground {
		h.words(kinds[kind])
	}
	return h.sum()
}

func (w *World) itemHash() uint64 {
	var h hasher
	kinds := map[*ItemKind]uint64{}
	for _, it := range w.items {
		if !it.Exists() {
			continue
		}
		if _, known := kinds[it.kind]; !known {
			kinds[it.kind] = it.kind.hash()
		}
		next := 0 // the id of its holder, or of the item below it
		if it.holder != nil {
			next = it.holder.id
		} else if it.below != nil {
			next = it.below.id
		}
		h.ints(it.id, it.Pos().X, it.Pos().Y, it.hp, next)
		h.words(kinds[it.kind])
	}
	return h.sum()
}

func (k *ItemKind) hash() uint64 {
	var h hasher
	h.text(k.Name)
	h.ints(k.Size, k.HP, k.Defence, k.Armour, k.Food)
	h.table(k.Param)
	return h.sum()
}

// scentHash adds the marks up, so that their order does not matter.
func (w *World) scentHash() (sum uint64) {
	for race, t := range w.trails {
		var ofRace hasher
		ofRace.text(race)
		for cell, k := range t.marks {
			if h := ofRace; k.fades > w.turn {
				h.ints(cell, k.fades, int(t.count-k.serial))
				sum += h.sum()
			}
		}
	}
	return sum
}

func (r *Race) hash() uint64 {
	var h hasher
	h.text(r.Name)
	h.text(r.Team)
	h.ints(r.Speed, r.HP, r.Attack, r.Defence, r.Damage, r.Armour, r.Size, r.Sight, r.Range, r.Regen, r.Scent)
	h.ints(bit(r.Solid), bit(r.Steals), bit(r.Breeds), len(r.Passes))
	for _, name := range slices.Sorted(slices.Values(r.Passes)) {
		h.text(name)
	}
	h.table(r.Param)
	return h.sum()
}

type hasher uint64

func (h hasher) sum() uint64 { return portable.Mix(uint64(h)) }

func (h *hasher) words(words ...uint64) {
	for _, word := range words {
		*h = hasher(portable.Mix(uint64(*h)+0x9e3779b97f4a7c15) ^ word)
	}
}

func (h *hasher) ints(ints ...int) {
	for _, n := range ints {
		h.words(uint64(n))
	}
}

func (h *hasher) text(s string) {
	h.ints(len(s))
	for i := range len(s) {
		h.words(uint64(s[i]))
	}
}

func (h *hasher) table(t data.Table) {
	h.ints(t.Count())
	for key, value := range t.All() {
		h.value(key)
		h.value(value)
	}
}

func (h *hasher) value(v data.Value) {
	h.ints(int(v.Kind()))
	switch v.Kind() {
	case data.KindNumber:
		h.words(floatBits(v.Number()))
	case data.KindString:
		h.text(v.Text())
	case data.KindBool:
		h.ints(bit(v.Bool()))
	case data.KindHandle:
		h.ints(v.Handle())
	case data.KindTable:
		h.table(v.Table())
	}
}

// floatBits hides the bits of a NaN, which differ between processors.
func floatBits(n float64) uint64 {
	if math.IsNaN(n) {
		return math.MaxUint64
	}
	return math.Float64bits(n)
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
