package engine

import (
	"slices"

	"monsterm/engine/internal/base/grid"
)

const (
	// mostKnownCells bounds a search through what the player knows.
	mostKnownCells = 100_000
	// allyCost is what it adds to a way if an ally stands in it. It only breaks ties: with any more, the player would
	// turn back whenever the ally came into view, and turn again when it was out of sight.
	allyCost = 1
)

// obstacles are the cells that one walk has found blocked by a monster or an item. Without them a player would turn
// back from a blocked corridor, lose sight of what blocks it, and try it again. Nil remembers nothing.
type obstacles = map[Point]bool

// StepToward is the player's first step on the way to a cell. Unlike PathTo it goes by what the player has seen.
// The goal may be a foe's cell, and then the last step is into that foe.
func (in *inside) StepToward(goal Point, met obstacles) (Action, Reason) {
	w := (*World)(in)
	cost := func(p Point) int {
		if p == goal && w.InView(p) && w.Reserved(p) {
			return actionCost
		}
		return w.knownCost(p, met)
	}
	return w.knownStep(cost, func(p Point) bool { return p == goal }, "you know of no way there")
}

// StepToUnexplored is the player's first step to the nearest known cell that borders on the unknown.
func (in *inside) StepToUnexplored(met obstacles) (Action, Reason) {
	w := (*World)(in)
	bordersOnUnknown := func(p Point) bool {
		return slices.ContainsFunc(grid.Directions[:], func(by Point) bool {
			next := w.size.Step(p, by)
			return w.size.Contains(next) && !w.Explored(next)
		})
	}
	cost := func(p Point) int { return w.knownCost(p, met) }
	return w.knownStep(cost, bordersOnUnknown, "there is nothing more to explore")
}

func (w *World) knownStep(cost func(Point) int, isGoal func(Point) bool, otherwise string) (Action, Reason) {
	search := grid.Search{Size: w.size, Moves: w.moves(), Cost: cost, IsGoal: isGoal, Most: mostKnownCells}
	by, found, work := search.FirstStep(w.player.Pos())
	w.work += int64(30 * work)
	if !found {
		return Action{}, because(otherwise)
	}
	return Step(by.X, by.Y), Reason{}
}

// knownCost is the energy of the player's step onto a cell, as far as they know. It is 0 for one to keep out of.
func (w *World) knownCost(p Point, met obstacles) int {
	t := w.LastSeen(p)
	if t == nil {
		return 0
	}
	toll := t.toll(w.player.race)
	cost := int(toll.Step) + actionCost*int(toll.Openings)
	switch {
	case cost == 0 || !w.InView(p) && !met[p]:
		return cost
	case !w.InView(p):
	case w.rules.NoCombat && w.TopItem(p) != nil: // In a puzzle a step may push it.
	case !w.Reserved(p) || p == w.player.Pos():
		delete(met, p)
		return cost
	case w.Relation(w.player, w.MonsterAt(p)) == Ally:
		delete(met, p)
		return cost + allyCost
	}
	if met != nil {
		met[p] = true
	}
	return 0
}
