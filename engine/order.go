package engine

import (
	"slices"

	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/state"
)

// SetOrder is for the map that a world is built from.
func (in *inside) SetOrder(order state.Order) { in.area.state.Order = order }

// moveShuffled is moveMonsters for an area whose order is random or together. Each pass has an order of its own.
func (w *World) moveShuffled(count int) error {
	waiting := make([]*Monster, 0, count)
	for _, m := range w.monsters[:count] {
		if w.energize(m) && w.ready(m) {
			waiting = append(waiting, m)
		}
	}
	pass := w.actInTurn
	if w.area.state.Order == state.Together {
		pass = w.actTogether
	}
	// The stream follows from the seed and the turn alone, so it is no part of the state, and changes no other luck.
	seed := portable.NewRandom(w.run.Seed, orderStream)
	stream := portable.NewRandom(uint64(seed), w.run.Turn)
	for len(waiting) > 0 {
		portable.Shuffle(&stream, waiting)
		if err := pass(waiting); err != nil {
			return err
		}
		waiting = slices.DeleteFunc(waiting, func(m *Monster) bool { return !w.ready(m) })
	}
	return nil
}

// actInTurn is a pass in which each monster sees the moves that were made before its own.
func (w *World) actInTurn(monsters []*Monster) error {
	for _, m := range monsters {
		if err := w.spend(m); err != nil {
			return err
		}
	}
	return nil
}

// actTogether is a pass in which all think on the same world. Only then are the actions checked and carried out.
func (w *World) actTogether(monsters []*Monster) error {
	type decision struct {
		monster *Monster
		action  Action
	}
	decisions := make([]decision, 0, len(monsters))
	for _, m := range monsters {
		if !w.ready(m) {
			continue
		}
		m.state.Energy -= actionCost
		var action Action
		acts, err := w.think(m, nil, &action)
		if err := w.deliver(err); err != nil {
			return err
		}
		if acts {
			decisions = append(decisions, decision{m, action})
		}
	}
	for i := 0; i < len(decisions) && w.Status() == Running; i++ {
		if err := w.perform(decisions[i].monster, &decisions[i].action); err != nil {
			return err
		}
	}
	return nil
}
