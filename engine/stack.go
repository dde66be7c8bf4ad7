package engine

import "iter"

// defaultStack is how many items a cell holds, unless Config says otherwise.
const defaultStack = 8

// ItemsAt yields the items that lie at p: the largest first, and a newer before its equals.
func (w *World) ItemsAt(p Point) iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		for it := w.TopItem(p); it != nil && yield(it); it = it.below {
			w.work++
		}
	}
}

// TopItem returns the first of ItemsAt, or nil.
func (w *World) TopItem(p Point) *Item {
	if w.stacks == nil || !w.size.Contains(p) {
		return nil
	}
	return w.stacks[w.size.Index(p)]
}

func (w *World) full(p Point) bool {
	count := 0
	for range w.ItemsAt(p) {
		count++
	}
	return count >= w.stack
}

// roomForItem says why no item can be put at p from outside.
func (w *World) roomForItem(p Point) Reason {
	switch t := w.TerrainAt(p); {
	case t == nil:
		return Reason{code: offMap}
	case t.Blocks == BlocksAll:
		return Reason{code: blockedBy, text: t.Name}
	case w.full(p):
		return because("the cell is full")
	}
	return Reason{}
}

// lay puts an item that is nowhere into p's stack.
func (w *World) lay(it *Item, p Point) {
	if w.stacks == nil {
		w.stacks = make([]*Item, w.size.Cells())
	}
	slot := &w.stacks[w.size.Index(p)]
	for *slot != nil && (*slot).kind.Size > it.kind.Size {
		slot = &(*slot).below
	}
	it.pos, it.below, *slot = p, *slot, it
}

// lift takes an item from its stack or its holder, and leaves it nowhere.
func (w *World) lift(it *Item) {
	if it.holder != nil {
		it.pos, it.holder.carrying, it.holder = it.holder.pos, nil, nil
		return
	}
	slot := &w.stacks[w.size.Index(it.pos)]
	for *slot != it {
		slot = &(*slot).below
	}
	*slot, it.below = it.below, nil
}
