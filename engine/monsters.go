package engine

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// Player returns the player, even a dead one, or nil if the map has none.
func (w *World) Player() *Monster { return w.player }

// Monsters yields the living monsters in id order, without the player.
func (w *World) Monsters() iter.Seq[*Monster] {
	return func(yield func(*Monster) bool) {
		for _, m := range w.monsters {
			if m.Alive() && m != w.player && !yield(m) {
				return
			}
		}
	}
}

// MonsterCount is the number of monsters that Monsters yields.
func (w *World) MonsterCount() int {
	count := len(w.monsters) - w.dead
	if w.player != nil && w.player.Alive() {
		count--
	}
	return count
}

// Monster returns the living monster or player with that id, or nil.
func (a *area) Monster(id int) *Monster {
	i, found := a.findMonster(id)
	if !found || !a.monsters[i].Alive() {
		return nil
	}
	return a.monsters[i]
}

// findMonster searches only where the id can be. Ids rise by 1 or more, so if few are missing, that is a short stretch.
func (a *area) findMonster(id int) (index int, found bool) {
	last := len(a.monsters) - 1
	if last < 0 || id < a.monsters[0].ID() || id > a.monsters[last].ID() {
		return 0, false
	}
	from, to := max(0, last-(a.monsters[last].ID()-id)), min(last, id-a.monsters[0].ID())
	index, found = slices.BinarySearchFunc(a.monsters[from:to+1], id, byID)
	return from + index, found
}

func byID(m *Monster, id int) int { return cmp.Compare(m.ID(), id) }

// Spawn adds a monster at p, or the player if the race is named [PlayerRace].
// One spawned during a turn first acts in the next. If the cell is the
// trouble, the error is a [Refusal].
func (w *World) Spawn(race *Race, p Point) (*Monster, error) {
	return w.Inside(state.Access).SpawnWith(race, p, state.Overrides{}, 0)
}

// SpawnWith is Spawn for a monster that differs from its race. An hp of 0 stands for the most that it can have.
func (in *inside) SpawnWith(race *Race, p Point, own state.Overrides, hp int) (*Monster, error) {
	w := (*World)(in)
	switch {
	case race.isPlayer() && w.player != nil:
		return nil, errors.New("there is a player already")
	case !race.isPlayer() && w.MonsterCount() >= MaxMonsters:
		return nil, fmt.Errorf("a map can have at most %d monsters", MaxMonsters)
	case race.HP < 1:
		return nil, fmt.Errorf("the race %s has no hit points", race.Name)
	}
	if why := w.obstacle(race, p); why.Refused() {
		return nil, why.Err()
	}
	m := w.add(race, p)
	if own != (state.Overrides{}) {
		w.setExtras(m, state.Extras{Overrides: own})
	}
	m.state.HP = min(cmp.Or(hp, m.MaxHP()), m.MaxHP())
	w.emit(Event{Kind: EventSpawn, Target: m, Pos: p})
	w.addBirthEffects(m)
	return m, nil
}

func (w *World) add(race *Race, p Point) *Monster {
	w.run.LastID++
	m := &Monster{race: race, solid: race.solid()}
	m.state = state.Monster{
		ID:     w.run.LastID,
		Race:   race.Name + race.Side,
		HP:     race.HP,
		Random: w.streamFor(w.run.LastID),
	}
	w.monsters = append(w.monsters, m)
	if race.isPlayer() {
		w.player = m
	}
	w.enter(m, p)
	w.leaveScent(m, w.run.Turn)
	return m
}

// Place moves a living monster straight to p, if it could step there from next door.
func (w *World) Place(m *Monster, p Point) error {
	if !m.Alive() {
		return fmt.Errorf("%v is dead", m)
	}
	if p == m.Pos() && !m.unplaced {
		return nil
	}
	if why := w.obstacle(m.race, p); why.Refused() {
		return why.Err()
	}
	w.leave(m)
	w.enter(m, p)
	w.emit(Event{Kind: EventPlace, Target: m, Pos: p})
	return nil
}

// Swap exchanges the places of two living monsters. If a cell is the trouble, the error is a [Refusal].
func (w *World) Swap(a, b *Monster) error {
	switch {
	case !a.Alive() || !b.Alive():
		return errors.New("the dead cannot change places")
	case a.unplaced || b.unplaced:
		return errors.New("one who has yet to arrive cannot change places")
	case a.Pos() == b.Pos():
		return nil
	}
	if err := cmp.Or(w.canReplace(a, b).Err(), w.canReplace(b, a).Err()); err != nil {
		return err
	}
	toA, toB := b.Pos(), a.Pos()
	w.leave(a)
	w.leave(b)
	w.enter(a, toA)
	w.enter(b, toB)
	w.emit(Event{Kind: EventPlace, Target: a, Pos: toA})
	w.emit(Event{Kind: EventPlace, Target: b, Pos: toB})
	return nil
}

// canReplace says why m could not stand in the other's cell once that has left it.
func (a *area) canReplace(m, other *Monster) Reason {
	if third := a.occupant(other.Pos(), other); third != nil && third.solid {
		return reasonAbout(state.ReservedBy, third)
	}
	if !a.CanMove(m.race, other.Pos()) {
		return reasonNaming(state.BlockedBy, a.TerrainAt(other.Pos()).Name)
	}
	return Reason{}
}

// Remove takes a monster off the map for good, and leaves what it carried. Removing the player loses the game.
func (w *World) Remove(m *Monster) {
	if m.Alive() {
		w.emit(Event{Kind: EventRemove, Target: m, Pos: m.Pos()})
		w.kill(m)
	}
}

// kill takes a monster off the map, and leaves what it carried.
func (w *World) kill(m *Monster) {
	for m.carrying != nil {
		w.putDown(m, m.carrying)
	}
	w.leave(m)
	w.SetMem(m, data.Table{})
	w.memSize -= m.state.Extras.Size() // It keeps its extras, for the hooks that hear of its death.
	m.state.HP = 0
	w.dead++
	if m == w.player {
		w.End(Lost)
	}
}

// removeDead closes the gaps that the dead left in the table. It waits for the turn's end,
// so that a death in the middle of a turn neither skips nor repeats anyone.
func (a *area) removeDead() {
	if a.dead > 0 {
		a.monsters = slices.DeleteFunc(a.monsters, func(m *Monster) bool { return !m.Alive() })
		a.dead = 0
	}
}
