package engine

import (
	"cmp"
	"errors"
	"slices"

	"monsterm/engine/internal/state"
)

// actionCost is the energy that an actor needs in order to act, and what most actions take.
const actionCost = 100

// Step lets the player, if there is one, try the action, and plays on until the player can act again. At the usual
// speed and cost that is one turn. A fast player takes several actions in a turn, and a slow one lets several pass.
//
// In a turn the player acts first. Then each monster acts in id order, seeing the moves made before its own, unless
// the map's file asks for another order. Last the effects tick, and then the game.
// After the game's end Step does nothing.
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
		w.tidyUp()
	}()
	w.keysPlayed++
	lastID := w.run.OpenTurn
	w.run.OpenTurn = 0
	if lastID == 0 {
		lastID = w.beginTurn()
	}
	if err := w.movePlayer(action); err != nil {
		return w.travel(err)
	}
	// A fast player who leaves the area gives up the rest of the turn, and keeps the energy.
	if w.playerSetsPace() && w.ready(w.player) && w.journey == nil {
		w.run.OpenTurn = lastID
		return nil
	}
	err := w.travel(w.finishTurn(lastID))
	for err == nil && w.playerSetsPace() && w.player.state.Energy+w.playerSpeed() < actionCost {
		w.tidyUp()
		if w.passing != nil {
			w.passing(w)
		}
		err = w.travel(w.finishTurn(w.beginTurn()))
	}
	return err
}

// beginTurn returns the highest id that may act in the turn. Whoever is spawned later first acts in the next.
func (w *World) beginTurn() (lastID int) {
	w.run.Turn++
	if w.player != nil && w.player.Alive() {
		w.player.state.Energy += w.playerSpeed()
	}
	return w.run.LastID
}

// finishTurn plays all of a turn that comes after the player.
func (w *World) finishTurn(lastID int) error {
	count, _ := slices.BinarySearchFunc(w.monsters, lastID+1, byID)
	if err := w.moveMonsters(count); err != nil {
		return err
	}
	if err := w.tickEffects(); err != nil {
		return err
	}
	if w.game != nil && w.Status() == Running {
		if err := w.deliver(w.game.Tick(w)); err != nil {
			return err
		}
	}
	w.endDuelIfDecided()
	return w.deliver(nil)
}

func (w *World) tidyUp() {
	w.removeDead()
	w.dropFadedScent(w.run.Turn)
	w.explore()
}

// playerSetsPace reports whether the player's energy decides how many turns a key plays. In real time it is one.
func (w *World) playerSetsPace() bool {
	return w.player != nil && w.player.Alive() && w.Status() == Running && w.rules.Ticks == 0
}

func (w *World) playerSpeed() int { return cmp.Or(max(0, w.player.Speed()), actionCost) }

func (w *World) movePlayer(key Action) error {
	p := w.player
	if p == nil || !p.Alive() {
		return nil
	}
	if w.rules.Ticks != 0 {
		return w.movePlayerInRealTime(key)
	}
	// A key always acts, even a slow player's first one.
	p.state.Energy = max(p.state.Energy, actionCost) - actionCost
	return w.act(p, &key)
}

// movePlayerInRealTime drops the key of a player who lacks the energy. Standing still is free, so that a slow player
// is ready when a key comes, and no energy is saved up beyond that.
func (w *World) movePlayerInRealTime(key Action) (err error) {
	p := w.player
	if w.ready(p) {
		p.state.Energy -= actionCost
		err = w.act(p, &key)
		if key.waits() && p.state.Last == key.Name() {
			p.state.Energy += actionCost
		}
	}
	p.state.Energy = min(p.state.Energy, max(0, actionCost-w.playerSpeed()))
	return err
}

// moveMonsters gives the first count monsters their energy, and lets them
// spend it, one action each in every pass.
func (w *World) moveMonsters(count int) error {
	if w.area.state.Order != state.ByID {
		return w.moveShuffled(count)
	}
	var again []*Monster // those with energy left for another action
	for i, m := range w.monsters[:count] {
		if i%prefetchBatch == 0 && count > manyMonsters {
			w.prefetch(w.monsters[i:min(i+prefetchBatch, count)])
		}
		if !w.energize(m) {
			continue
		}
		if err := w.spend(m); err != nil {
			return err
		}
		if w.ready(m) {
			again = append(again, m)
		}
	}
	for len(again) > 0 {
		if err := w.actInTurn(again); err != nil {
			return err
		}
		again = slices.DeleteFunc(again, func(m *Monster) bool { return !w.ready(m) })
	}
	return nil
}

// energize gives a monster the turn's hit points and energy. It reports false for the player, and for the mindless.
func (w *World) energize(m *Monster) (acts bool) {
	if every := m.race.Regen; every > 0 && w.run.Turn%every == 0 {
		m.gain(1)
	}
	if m == w.player || m.race.Mind == nil && m.effects() == nil {
		return false
	}
	m.state.Energy += m.Speed()
	return true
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
	return w.act(m, nil)
}

// act has a monster that has paid actionCost decide, and carries that out. key is nil but for the player.
func (w *World) act(m *Monster, key *Action) error {
	var action Action
	acts, err := w.think(m, key, &action)
	if !acts || err != nil {
		return w.deliver(err)
	}
	return w.perform(m, &action)
}

// think fills in a monster's next action, and reports false if it takes none.
func (w *World) think(m *Monster, key, action *Action) (acts bool, err error) {
	m.tacticBlocked = false
	if m.state.Extras != nil {
		*action, acts, err = w.effectsThink(m)
	}
	switch {
	case acts || err != nil:
	case !m.Alive() || m.race.Mind == nil && key == nil:
		return false, nil
	case key == nil || key.waits() && m.race.Mind != nil: // A player with a mind follows it instead of waiting.
		*action, err = m.race.Mind.Think(w, m)
	default:
		*action = *key
	}
	if w.override != nil {
		*action, err = w.override(m, *action, err)
	}
	return true, err
}

// perform carries out a decision, unless the monster has died since.
func (w *World) perform(m *Monster, action *Action) error {
	if m.Alive() {
		cost, _ := w.execute(m, action)
		m.state.Energy -= cost - actionCost
	}
	if len(w.hooks.pending) > 0 || w.failure != nil {
		return w.deliver(nil)
	}
	return nil
}
