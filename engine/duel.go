package engine

import (
	"slices"
	"strings"

	"monsterm/engine/internal/state"
)

// duel is the two sides that fight in a world. They come from its kinds, so they are no part of its state.
type duel struct {
	sides     [2]state.Side
	shareRace bool // some race is on both sides from the start
}

// SetSides makes the world a duel, which ends when at most one of the sides is left, whatever its game.
func (in *inside) SetSides(sides [2]state.Side) {
	in.duel = &duel{sides: sides, shareRace: slices.ContainsFunc(sides[0].Races, sides[1].StartsWith)}
}

// sideOf is 0 or 1 by the monster's present team, or -1 if that is neither side's.
func (d *duel) sideOf(m *Monster) int {
	switch m.Team() {
	case d.sides[0].Team:
		return 0
	case d.sides[1].Team:
		return 1
	}
	return -1
}

// endDuelIfDecided comes last in a turn, so that the game may end it first, in its own words.
func (w *World) endDuelIfDecided() {
	if w.duel == nil || w.Status() != Running {
		return
	}
	left := -1
	for m := range w.Monsters() {
		side := w.duel.sideOf(m)
		if side >= 0 && left == 1-side {
			return
		}
		left = max(left, side)
	}
	if left < 0 {
		w.Say("Neither side is left.")
	} else {
		w.Say("Victory for " + w.duel.sides[left].Team + ".")
	}
	w.End(Won)
}

var sideMarks = [2]string{" (1)", " (2)"}

// Label is a monster's name as the engine's messages have it. In a duel it has the side's number after it, if the
// name alone would not show the side.
func (in *inside) Label(m *Monster) string {
	if in.duel != nil {
		if side := in.duel.sideOf(m); side >= 0 && (*World)(in).needsSideMark(m, side) {
			// A script may have read the label, and assigned it as the name.
			return strings.TrimSuffix(m.Name(), sideMarks[side]) + sideMarks[side]
		}
	}
	return m.Name()
}

// needsSideMark searches the monsters only for one of a race that neither side began with.
func (w *World) needsSideMark(m *Monster, side int) bool {
	switch d := w.duel; {
	case d.shareRace || d.sides[1-side].StartsWith(m.race.Name):
		return true
	case d.sides[side].StartsWith(m.race.Name):
		return false
	}
	return slices.ContainsFunc(w.monsters, func(other *Monster) bool {
		return other.Alive() && other.race.Name == m.race.Name && w.duel.sideOf(other) == 1-side
	})
}
