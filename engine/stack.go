package engine

import (
	"iter"

	"monsterm/engine/internal/state"
)

// defaultStack is how many items a cell holds, unless Config says otherwise.
const defaultStack = 8

// ItemsAt yields the items that lie at p: the largest first, and a newer before its equals.
func (a *area) ItemsAt(p Point) iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for it := a.TopItem(p); it != nil && yield(it); it = it.below {
			a.work++
		}
	}
}

// TopItem returns the first of ItemsAt, or nil.
func (a *area) TopItem(p Point) *Item {
	if a.stacks == nil || !a.size.Contains(p) {
		return nil
	}
	return a.stacks[a.size.Index(p)]
}

func (a *area) full(p Point) bool {
	count := 0
	for range a.ItemsAt(p) {
		count++
	}
	return count >= a.state.Stack
}

// roomForItem says why no item can be put at p from outside.
func (a *area) roomForItem(p Point) Reason {
	switch t := a.TerrainAt(p); {
	case t == nil:
		return offMap()
	case t.Blocks == BlocksAll:
		return reasonNaming(state.BlockedBy, t.Name)
	case a.full(p):
		return because("the cell is full")
	}
	return Reason{}
}

// lay puts an item that is nowhere into p's stack.
func (a *area) lay(it *Item, p Point) {
	if a.stacks == nil {
		a.stacks = make([]*Item, a.size.Cells())
	}
	slot := &a.stacks[a.size.Index(p)]
	for *slot != nil && (*slot).kind.Size > it.kind.Size {
		slot = &(*slot).below
	}
	it.state.Cell = state.Cell(p)
	it.below = *slot
	*slot = it
}

// lift takes an item from its stack or its holder, and leaves it nowhere.
func (a *area) lift(it *Item) {
	var slot **Item
	if it.holder != nil {
		slot = &it.holder.carrying
		it.state.Cell = it.holder.state.Cell
		it.holder = nil
	} else {
		slot = &a.stacks[a.size.Index(it.Pos())]
	}
	for *slot != it {
		slot = &(*slot).below
	}
	*slot = it.below
	it.below = nil
}
