package app

import (
	"monsterm/engine"
	"monsterm/engine/internal/state"
)

// Travel presses the arrows for the player, so the game's own key decides each step, and undo and recordings need
// nothing more.

// longestTravel is the most steps that one click or key takes.
const longestTravel = 1000

// canTravel reports whether the game has a player who walks, and waits for each key.
func (g *gameScreen) canTravel() bool {
	if !g.playable() || g.replaying() || g.asking() {
		return false
	}
	w := g.run.World
	return w.Player() != nil && w.Rules().Ticks == 0 && g.run.Prompt() == ""
}

// walkTo goes to a cell that the player has seen. With a foe in sight it takes one step.
func (g *gameScreen) walkTo(cell engine.Point) {
	obstacles := map[engine.Point]bool{}
	g.travel(func(w *engine.World) (engine.Action, engine.Reason) {
		if w.Player().Pos() == cell {
			return engine.Action{}, engine.Reason{}
		}
		return w.Inside(state.Access).StepToward(cell, obstacles)
	})
}

// travelIfAsked obeys the game's call of travel. One during a walk is passed over, so a key starts at most one walk.
func (g *gameScreen) travelIfAsked() {
	switch {
	case g.destination == nil || g.travelling || !g.canTravel():
	case *g.destination == engine.Point{}:
		g.explore()
	default:
		g.walkTo(*g.destination)
	}
}

func (g *gameScreen) explore() {
	if foe := g.threat(); foe != nil {
		g.app.notify("Not with the " + foe.Name() + " in sight.")
		return
	}
	obstacles := map[engine.Point]bool{}
	g.travel(func(w *engine.World) (engine.Action, engine.Reason) {
		return w.Inside(state.Access).StepToUnexplored(obstacles)
	})
}

// threat is the nearest foe that the player sees, or nil. In a game without combat nobody is one.
func (g *gameScreen) threat() *engine.Monster {
	w := g.run.World
	if foes := w.Inside(state.Access).FoesInSight(); len(foes) > 0 && !w.Rules().NoCombat {
		return foes[0]
	}
	return nil
}

// travel takes the steps that next gives, until it gives none or something calls for the player's attention.
func (g *gameScreen) travel(next func(*engine.World) (engine.Action, engine.Reason)) {
	g.travelling = true
	defer func() { g.travelling = false }()
	g.pause()
	pauses := g.pauses
	for range longestTravel {
		step, why := next(g.run.World)
		if why.Refused() {
			g.app.notify(capitalize(why.String()) + ".")
		}
		if step.Move() == (engine.Point{}) || !g.takeStep(step.Move()) || g.pauses != pauses {
			return
		}
	}
}

// takeStep presses the arrow for a step, and reports whether all went as a traveller expects.
func (g *gameScreen) takeStep(by engine.Point) (goOn bool) {
	w := g.run.World
	to := w.Inside(state.Access).Size().Step(w.Player().Pos(), by)
	area, hp, messages, terrain := w.Area(), w.Player().HP(), w.MessageCount(), w.TerrainAt(to)
	for _, key := range engine.NamedKeys() {
		if direction, _ := key.Direction(); direction == by {
			g.playKey(key)
		}
	}
	w = g.run.World
	if !g.canTravel() || w.Area() != area {
		return false
	}
	gotOn := w.Player().Pos() == to || w.TerrainAt(to) != terrain // The step may have opened a door.
	return gotOn && w.Player().HP() >= hp && w.MessageCount() == messages && g.threat() == nil
}
