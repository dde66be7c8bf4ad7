package engine

import (
	"maps"
	"slices"

	"monsterm/engine/internal/state"
)

// State returns the world as it is between turns. Its Ground and Explored are
// the world's own slices, so copy those if the world is to go on.
func (in *inside) State() state.World {
	w := (*World)(in)
	s := state.World{
		Width: w.size.Width, Height: w.size.Height, Seed: w.seed, Moves: w.moves.String(), Stack: w.stack, Param: w.param,
		Turn: w.turn, Status: w.status.String(), Score: w.score, LastID: w.lastID,
		Streams: state.Streams{Map: uint64(w.mapRandom), Game: uint64(w.gameRandom), Combat: uint64(w.combatRandom)},
		Ground:  w.ground, Explored: w.explored, GameMem: w.memory.game, Measures: w.measures,
		Said: w.said, Messages: slices.Clip(w.Messages()),
		Monsters: w.monsterStates(), Items: w.itemStates(), Trails: w.trailStates(),
	}
	for _, t := range w.terrains {
		s.Terrains = append(s.Terrains, t.Name+t.Variant)
	}
	for _, cell := range slices.Sorted(maps.Keys(w.cracks)) {
		p := w.size.At(cell)
		s.Cracks = append(s.Cracks, state.Crack{X: p.X, Y: p.Y, Damage: w.cracks[cell]})
	}
	for _, cell := range slices.Sorted(maps.Keys(w.lastSeen)) {
		p, t := w.size.At(cell), w.lastSeen[cell]
		s.LastSeen = append(s.LastSeen, state.LastSeen{X: p.X, Y: p.Y, Terrain: t.Name + t.Variant})
	}
	for _, name := range slices.Sorted(maps.Keys(w.memory.teams)) {
		s.Teams = append(s.Teams, state.Team{Name: name, Mem: w.memory.teams[name]})
	}
	return s
}

func (w *World) monsterStates() []state.Monster {
	all := w.monsters
	if p := w.player; p != nil && !p.Alive() && !slices.Contains(all, p) {
		i, _ := slices.BinarySearchFunc(all, p.id, byID)
		all = slices.Insert(slices.Clone(all), i, p)
	}
	states := make([]state.Monster, 0, len(all))
	for _, m := range all {
		if m.Alive() || m == w.player {
			states = append(states, state.Monster{
				ID: m.id, Race: m.race.Name + m.race.Side, X: m.pos.X, Y: m.pos.Y, HP: m.hp, Energy: m.energy, Random: uint64(m.random),
				Last: m.last.Action(), Reason: m.last.Reason(), Refused: !m.last.OK(),
				Queue: m.course.queue, Detour: m.course.detour, YieldsTo: m.course.yieldsTo, Rut: m.rut, Mem: m.mem,
			})
		}
	}
	return states
}

func (w *World) itemStates() (states []state.Item) {
	for it := range w.Items() {
		s := state.Item{ID: it.id, Kind: it.kind.Name, X: it.Pos().X, Y: it.Pos().Y, HP: it.hp}
		if it.holder != nil {
			s.Holder = it.holder.id
		}
		for above := w.TopItem(it.pos); it.holder == nil && above != it; above = above.below {
			s.Layer++
		}
		states = append(states, s)
	}
	return states
}

func (w *World) trailStates() (states []state.Trail) {
	for _, race := range slices.Sorted(maps.Keys(w.trails)) {
		t := w.trails[race]
		s := state.Trail{Race: race, Count: t.count}
		for _, cell := range slices.Sorted(maps.Keys(t.marks)) {
			if p, k := w.size.At(cell), t.marks[cell]; k.fades > w.turn {
				s.Marks = append(s.Marks, [4]int64{int64(p.X), int64(p.Y), int64(k.fades), k.serial})
			}
		}
		states = append(states, s)
	}
	return states
}
