package engine

import "monsterm/engine/internal/state"

// AreaOf names the area that has been left with that monster or item in it, or returns "".
func (in *inside) AreaOf(id int) string {
	if left := in.leftWith(id); left != nil {
		return left.Called()
	}
	return ""
}

// HasLeftAreas reports whether there is any area but the present one.
func (in *inside) HasLeftAreas() bool { return len(in.run.Left) > 0 }

func (in *inside) leftWith(id int) *state.LeftArea {
	if in.Monster(id) != nil || in.Item(id) != nil {
		return nil
	}
	for _, left := range in.run.Left {
		_, isMonster := left.FindMonster(id)
		if _, isItem := left.FindItem(id); isMonster || isItem {
			return left
		}
	}
	return nil
}

// Away returns a copy of a monster or of an item that is in an area which has been left, to be looked at.
// Both are nil if there is none.
func (in *inside) Away(id int) (*Monster, *Item) {
	left := in.leftWith(id)
	if left == nil || in.ruleset == nil {
		return nil, nil
	}
	in.work += int64(10 + len(left.Items)/cellsPerWork)
	kinds := in.ruleset.Kinds()
	i, isItem := left.FindItem(id)
	if !isItem {
		return copyOfMonster(left, id, kinds), nil
	}
	if holder := copyOfMonster(left, left.Items[i].Holder, kinds); holder != nil {
		for it := range holder.Inventory() {
			if it.ID() == id {
				return nil, it
			}
		}
	}
	return nil, copyOfItem(left.Items[i], kinds)
}

// copyOfMonster is nil if the monster is not there, or its race is gone.
func copyOfMonster(left *state.LeftArea, id int, kinds Kinds) *Monster {
	i, found := left.FindMonster(id)
	if !found || kinds.Race(left.Monsters[i].Race) == nil {
		return nil
	}
	m := &Monster{state: left.Monsters[i], race: kinds.Race(left.Monsters[i].Race)}
	var carried []*Item
	for _, s := range left.Items {
		if s.Holder != id {
			continue
		}
		if it := copyOfItem(s, kinds); it != nil {
			carried = append(carried, it)
		}
	}
	handOver(carried, func(int) *Monster { return m })
	return m
}

func copyOfItem(s state.Item, kinds Kinds) *Item {
	if kind := kinds.Item(s.Kind); kind != nil {
		return &Item{state: s, kind: kind}
	}
	return nil
}
