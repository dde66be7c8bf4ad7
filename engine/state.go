package engine

import (
	"cmp"
	"maps"
	"slices"

	"monsterm/engine/internal/state"
)

// The engine plays on the structs of package state, so a snapshot is a copy of those. Only what the engine keeps
// as a pointer or in a map needs a line here, and its fellow in restore.go.

// State returns the world as it is between turns. It shares lists with the world, so Clone it if the world is to go on.
func (in *inside) State() state.World {
	w := (*World)(in)
	s := state.World{Run: w.run, Area: w.area.snapshot(w.run.Turn)}
	s.Messages = slices.Clip(w.Messages())
	s.Monsters = w.monsterStates()
	return s
}

func (a *area) snapshot(turn int) state.Area {
	s := a.state
	for _, t := range a.terrains {
		s.Terrains = append(s.Terrains, t.storedName())
	}
	for _, cell := range sortedKeys(a.cracks) {
		s.Cracks = append(s.Cracks, state.Crack{Cell: state.Cell(a.size.At(cell)), Damage: a.cracks[cell]})
	}
	for _, cell := range sortedKeys(a.lastSeen) {
		seen := state.LastSeen{Cell: state.Cell(a.size.At(cell)), Terrain: a.lastSeen[cell].storedName()}
		s.LastSeen = append(s.LastSeen, seen)
	}
	for _, race := range sortedKeys(a.trails) {
		s.Trails = append(s.Trails, a.trailState(race, turn))
	}
	for it := range a.Items() {
		s.Items = append(s.Items, a.itemState(it))
	}
	return s
}

func sortedKeys[K cmp.Ordered, V any](m map[K]V) []K { return slices.Sorted(maps.Keys(m)) }

// monsterStates has the player even after their death.
func (w *World) monsterStates() []state.Monster {
	all := w.monsters
	if p := w.player; p != nil && !p.Alive() && !slices.Contains(all, p) {
		i, _ := slices.BinarySearchFunc(all, p.ID(), byID)
		all = slices.Insert(slices.Clone(all), i, p)
	}
	states := make([]state.Monster, 0, len(all))
	for _, m := range all {
		if m.Alive() || m == w.player {
			states = append(states, m.state)
		}
	}
	return states
}

func (a *area) itemState(it *Item) state.Item {
	s := it.state
	s.Cell = state.Cell(it.Pos())
	first := a.TopItem(it.Pos())
	if it.holder != nil {
		s.Holder = it.holder.ID()
		first = it.holder.carrying
	}
	for above := first; above != it; above = above.below {
		s.Layer++
	}
	return s
}

// trailState leaves out the marks that have faded.
func (a *area) trailState(race string, turn int) state.Trail {
	t := a.trails[race]
	s := state.Trail{Race: race, Count: t.count}
	for _, cell := range sortedKeys(t.marks) {
		if mark := t.marks[cell]; mark.fades > turn {
			p := a.size.At(cell)
			s.Marks = append(s.Marks, [4]int64{int64(p.X), int64(p.Y), int64(mark.fades), mark.serial})
		}
	}
	return s
}
