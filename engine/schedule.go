package engine

import (
	"errors"
	"slices"
)

// actionCost is the energy that one action takes.
const actionCost = 100

// Step plays one turn, in which the player, if there is one, tries the action.
// Then each monster acts in id order, seeing the moves made before its own,
// and last the game ticks. After the game's end Step does nothing.
//
// An error from a mind or the game stops the turn where it is.
func (w *World) Step(action Action) error {
	if w.inTurn {
		return errors.New("a turn cannot be played from inside another")
	}
	if w.status != Running {
		return nil
	}
	w.inTurn = true
	defer func() {
		w.inTurn = false
		w.sweep()
		w.airOut()
		w.explore()
	}()
	w.turn++
	born := len(w.monsters) // whoever comes later first acts in the next turn
	if err := w.movePlayer(action); err != nil {
		return err
	}
	if err := w.moveMonsters(born); err != nil {
		return err
	}
	if w.game == nil || w.status != Running {
		return nil
	}
	return w.deliver(w.game.Tick(w))
}

// movePlayer lets a player whose race has a mind follow it instead of waiting.
func (w *World) movePlayer(action Action) error {
	switch {
	case w.player == nil || !w.player.Alive():
	case action.verb <= verbWait && w.player.race.Mind != nil:
		return w.act(w.player)
	default:
		return w.perform(w.player, &action, nil)
	}
	return nil
}

// moveMonsters gives the first count monsters their energy, and lets them
// spend it, one action each in every pass.
func (w *World) moveMonsters(count int) error {
	var eager []*Monster
	for i, m := range w.monsters[:count] {
		if i%warmed == 0 && count > manyMonsters {
			w.warm(w.monsters[i:min(i+warmed, count)])
		}
		if every := m.race.Regen; every > 0 && w.turn%every == 0 {
			m.gain(1)
		}
		if m == w.player || m.race.Mind == nil {
			continue
		}
		m.energy += m.race.Speed
		if err := w.spend(m); err != nil {
			return err
		}
		if w.ready(m) {
			eager = append(eager, m)
		}
	}
	for len(eager) > 0 {
		for _, m := range eager {
			if err := w.spend(m); err != nil {
				return err
			}
		}
		eager = slices.DeleteFunc(eager, func(m *Monster) bool { return !w.ready(m) })
	}
	return nil
}

// With so many monsters the grids no longer fit the processor's cache, and they are warmed for so many at a time.
const manyMonsters, warmed = 5000, 32

// warm reads the cells that some monsters will step to if they keep their headings. It changes
// nothing; but the processor waits for these reads all at once, where it would wait for each step in turn.
func (w *World) warm(monsters []*Monster) {
	for _, m := range monsters {
		by := int(m.rut.Heading) + 4
		if cell := w.size.Index(m.pos) + by/3 - 1 + (by%3-1)*w.size.Width; uint(cell) < uint(len(w.ground)) {
			w.warmth.ground, w.warmth.occupant = w.ground[cell], w.occupants[cell]
		}
	}
}

func (w *World) ready(m *Monster) bool {
	return m.energy >= actionCost && m.Alive() && w.status == Running
}

func (w *World) spend(m *Monster) error {
	if !w.ready(m) {
		return nil
	}
	m.energy -= actionCost
	return w.act(m)
}

func (w *World) act(m *Monster) error {
	m.balked = false
	action, err := m.race.Mind.Think(w, m)
	return w.perform(m, &action, err)
}

func (w *World) perform(m *Monster, action *Action, err error) error {
	if w.director != nil {
		*action, err = w.director(m, *action, err)
	}
	if err == nil && m.Alive() {
		w.execute(m, action)
	}
	if len(w.hooks.pending) > 0 {
		return w.deliver(err)
	}
	return err
}
