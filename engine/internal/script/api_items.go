package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/lua/sandbox"
)

func itemFunctions() section {
	return section{"Items", "A cell holds a stack of items, and an actor carries one at a time. `pick_up`, `drop` and `eat` are actions.", []*function{
		{
			signature: signature{name: "pick_up", params: "item?: Item", returns: "Action",
				doc: "Takes an item from the monster's own cell, by default the top one. A race that `steals` can take one from a neighbour's hands."},
			example: "if not me.carrying and #items_at(me.x, me.y) > 0 then\n  return pick_up()\nend",
			pure:    true,
			run:     func(s *script, c sandbox.Call) int { return c.Return(s.action(engine.PickUp(itemID(c)))) },
		},
		{
			signature: signature{name: "drop", returns: "Action", doc: "Puts down what it carries. In a full cell that fails, and it keeps the item."},
			example:   "return me.carrying and drop()",
			pure:      true,
			run:       func(s *script, c sandbox.Call) int { return c.Return(s.action(engine.Drop())) },
		},
		{
			signature: signature{name: "eat", params: "item?: Item", returns: "Action",
				doc: "Eats food that it stands on or carries, and gains its `food` in hit points. By default that is the first in its cell, or else what it carries."},
			example: "local food = nearest(\"carrot\")\nif food and distance(me, food) == 0 then\n  return eat(food)\nend",
			pure:    true,
			run:     func(s *script, c sandbox.Call) int { return c.Return(s.action(engine.Eat(itemID(c)))) },
		},
		{
			signature: signature{name: "items_at", params: "x: integer, y: integer", returns: "Item[]", doc: "The cell's stack: the largest first, and a newer before its equals."},
			example:   "print(items_at(3, 3)[1], #items_at(2, 2)) --> carrot #4\t0",
			run: func(s *script, c sandbox.Call) int {
				return c.Return(s.itemList(slices.Collect(s.w.ItemsAt(s.cell(c, 1)))))
			},
		},
		{
			signature: signature{name: "items", params: "kind?: string", returns: "Item[]", doc: "All the items in id order, carried ones too; or those of one kind."},
			example:   "print(#items(), #items(\"cake\")) --> 1\t0",
			literals:  literals{1: namesKind(anyItem)},
			run: func(s *script, c sandbox.Call) int {
				wanted := s.ofKind(c, 1)
				return c.Return(s.itemList(slices.DeleteFunc(slices.Collect(s.w.Items()), func(it *engine.Item) bool { return !wanted(it) })))
			},
		},
	}}
}

// itemID reads the optional argument item. A monster is let through, for the rules to refuse.
func itemID(c sandbox.Call) int {
	if h, ok := asHandle(c.Get(1)); ok {
		return h.id
	} else if !c.Has(1) {
		return 0
	}
	panic(c.Wrong(1, "an item").Fix("items_at(me.x, me.y)[1] is the top one here."))
}

// ofKind reads the optional name of a kind of item.
func (s *script) ofKind(c sandbox.Call, i int) func(*engine.Item) bool {
	if !c.Has(i) {
		return func(*engine.Item) bool { return true }
	}
	name := s.kindArgument(c, i, anyItem).Name
	return func(it *engine.Item) bool { return it.Kind().Name == name }
}

func (s *script) itemList(items []*engine.Item) lua.LValue {
	return s.vm.List(len(items), func(i int) lua.LValue { return s.item(items[i]) })
}
