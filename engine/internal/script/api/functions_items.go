package api

import (
	"slices"

	"monsterm/engine"
)

func itemFunctions() Section {
	const intro = "A cell holds a stack of items, and an actor carries as many as its race's `capacity`. " +
		"`pick_up`, `drop` and `eat` are actions."
	return Section{"Items", intro, []*Function{
		{
			Name: "pick_up", Pure: true,
			Doc: "Takes an item from the monster's own cell, by default the top one. " +
				"A race that `steals` can take one from a neighbour's hands.",
			Example: "if not me.carrying and #items_at(me.x, me.y) > 0 then\n  return pick_up()\nend",
			Body: func1(ItemIDArg.orElse("item", 0), ActionResult,
				func(_ *Context, id int) engine.Action { return engine.PickUp(id) }),
		},
		{
			Name: "drop", Pure: true,
			Doc: "Puts down an item that it carries, by default the first. " +
				"In a full cell that fails, and it keeps the item.",
			Example: "return me.carrying and drop()",
			Body: func1(ItemIDArg.ifWritten("item"), ActionResult,
				func(_ *Context, id int) engine.Action { return engine.DropItem(id) }),
		},
		{
			Name: "eat", Pure: true,
			Doc: "Eats food that it stands on or carries, and gains its `food` in hit points. " +
				"By default that is the first in its cell, or else in its inventory.",
			Example: "local food = nearest(\"carrot\")\n" +
				"if food and distance(me, food) == 0 then\n  return eat(food)\nend",
			Body: func1(ItemIDArg.orElse("item", 0), ActionResult,
				func(_ *Context, id int) engine.Action { return engine.Eat(id) }),
		},
		{
			Name:    "items_at",
			Doc:     "The cell's stack: the largest first, and a newer before its equals.",
			Example: "print(items_at(3, 3)[1], #items_at(2, 2)) --> carrot #4\t0",
			Body: func1(xy, ItemsResult, func(c *Context, cell engine.Point) []*engine.Item {
				c.itemList = slices.AppendSeq(c.itemList[:0], c.World.ItemsAt(cell))
				return c.itemList
			}),
		},
		{
			Name:    "items",
			Doc:     "All the items in id order, carried ones too; or those of one kind.",
			Example: "print(#items(), #items(\"cake\")) --> 1\t0",
			Body: func1(itemFilter, ItemsResult, func(c *Context, kind *engine.ItemKind) []*engine.Item {
				c.itemList = slices.AppendSeq(c.itemList[:0], c.World.Items())
				return keepKind(c.itemList, kind)
			}),
		},
	}}
}

// ItemIDArg is an item's id. A monster or a dead item is let through, for the rules to refuse.
var ItemIDArg = Input[int]{newType("Item"), func(_ *Context, args Arguments, i int) int {
	thing := args.Thing(i)
	if thing == nil {
		panic(args.Wrong(i, "an item").Fix("items_at(me.x, me.y)[1] is the top one here."))
	}
	return thing.ID
}}
