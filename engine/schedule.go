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
	if w.Status() != Running {
		return nil
	}
	w.inTurn = true
	defer func() {
		w.inTurn = false
		w.removeDead()
		w.dropFadedScent(w.run.Turn)
		w.explore()
	}()
	w.run.Turn++
	present := len(w.monsters) // Whoever is spawned from here on first acts in the next turn.
	if err := w.movePlayer(action); err != nil {
		return err
	}
	if err := w.moveMonsters(present); err != nil {
		return err
	}
	if w.game == nil || w.Status() != Running {
		return nil
	}
	return w.deliver(w.game.Tick(w))
}

// movePlayer lets a player whose race has a mind follow it instead of waiting.
func (w *World) movePlayer(action Action) error {
	switch {
	case w.player == nil || !w.player.Alive():
	case action.waits() && w.player.race.Mind != nil:
		return w.act(w.player)
	default:
		return w.perform(w.player, &action, nil)
	}
	return nil
}

// moveMonsters gives the first count monsters their energy, and lets them
// spend it, one action each in every pass.
func (w *World) moveMonsters(count int) error {
	var again []*Monster // those with energy left for another action
	for i, m := range w.monsters[:count] {
		if i%prefetchBatch == 0 && count > manyMonsters {
			w.prefetch(w.monsters[i:min(i+prefetchBatch, count)])
		}
		if every := m.race.Regen; every > 0 && w.run.Turn%every == 0 {
			m.gain(1)
		}
		if m == w.player || m.race.Mind == nil {
			continue
		}
		m.state.Energy += m.race.Speed
		if err := w.spend(m); err != nil {
			return err
		}
		if w.ready(m) {
			again = append(again, m)
		}
	}
	for len(again) > 0 {
		for _, m := range again {
			if err := w.spend(m); err != nil {
				return err
			}
		}
		again = slices.DeleteFunc(again, func(m *Monster) bool { return !w.ready(m) })
	}
	return nil
}

func (w *World) ready(m *Monster) bool {
	return m.state.Energy >= actionCost && m.Alive() && w.Status() == Running
}

// spend lets a monster act, if it has the energy.
func (w *World) spend(m *Monster) error {
	if !w.ready(m) {
		return nil
	}
	m.state.Energy -= actionCost
	return w.act(m)
}

func (w *World) act(m *Monster) error {
	m.tacticBlocked = false
	action, err := m.race.Mind.Think(w, m)
	return w.perform(m, &action, err)
}

// perform carries out a decision, or passes on the error that came in its place.
func (w *World) perform(m *Monster, action *Action, err error) error {
	if w.override != nil {
		*action, err = w.override(m, *action, err)
	}
	if err == nil && m.Alive() {
		w.execute(m, action)
	}
	if len(w.hooks.pending) > 0 {
		return w.deliver(err)
	}
	return err
}
