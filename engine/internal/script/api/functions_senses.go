package api

import "monsterm/engine"

func senseFunctions() Section {
	const intro = "These are limited by the race's `sight` and by walls. " +
		"Among equally near ones the oldest comes first."
	return Section{"Senses", intro, []*Function{
		{
			Name: "sees", Tracing: TraceCall,
			Doc:     "Whether the place is in view. Nobody sees nil or the dead.",
			Example: "print(sees(player), sees({x = 8, y = 2})) --> true\tfalse",
			Body: func2OnTarget(TargetArg.named("target"), subject, BooleanResult,
				func(c *Context, target Target, who *engine.Monster) bool {
					return target.Missing == "" && c.World.Sees(who, target.At)
				}),
		},
		{
			Name: "visible", Tracing: TraceCall,
			Doc:     "The others in view, the player included, nearest first.",
			Example: "print(unpack(visible())) --> moth #5\tplayer #1",
			Body: func1(subject, MonstersResult, func(c *Context, who *engine.Monster) []*engine.Monster {
				return c.World.Visible(who)
			}),
		},
		{
			Name: "visible_items", Tracing: TraceCall,
			Doc:     "The items that lie in view, nearest first; or those of one kind.",
			Example: "print(unpack(visible_items())) --> carrot #4",
			Body:    func2LastFirst(itemFilter, subject, ItemsResult, visibleItems),
		},
		{
			Name: "scent",
			Doc: "How many more turns the trail of a race, by default the player's, will last in that cell. " +
				"0 is none. Walls do not matter to it.",
			Example: "print(scent(player.x, player.y), scent(me.x, me.y)) --> 60\t0",
			Body: func2LastFirst(xy, scentRace, IntegerResult,
				func(c *Context, cell engine.Point, race string) int { return c.World.Scent(race, cell) }),
		},
		{
			Name: "nearest", Tracing: TraceCall,
			Doc:     "The nearest other of that race in view, or the nearest item of that kind that lies about.",
			Example: "print(nearest(\"moth\"), nearest(\"dragon\")) --> moth #5\tnil",
			Body:    func2(ThingKindArg.named("kind"), subject, ThingResult, nearest),
		},
		{
			Name: "nearest_foe", Tracing: TraceCall,
			Doc:     "The nearest in view whose `relation` to this monster is `\"foe\"`.",
			Example: "print(nearest_foe()) --> player #1",
			Body: func1(subject, MonsterResult, func(c *Context, who *engine.Monster) *engine.Monster {
				isFoe := func(other *engine.Monster) bool { return c.World.Relation(who, other) == engine.Foe }
				return c.World.Nearest(who, isFoe)
			}),
		},
		{
			Name: "relation", Newer: true,
			Doc: "How the teams of two monsters stand to each other. Until the rules call `set_relation`, " +
				"those of one team are allies, and all others are foes. Sight does not matter to it.",
			Example: "print(relation(me, player), relation(me, nearest(\"moth\"))) --> foe\tally",
			Body: func2(ReadableMonsterArg.named("a"), ReadableMonsterArg.named("b"), RelationResult,
				func(c *Context, a, b *engine.Monster) engine.Relation { return c.World.Relation(a, b) }),
		},
	}}
}

func visibleItems(c *Context, kind *engine.ItemKind, who *engine.Monster) []*engine.Item {
	return c.World.VisibleItems(who, func(it *engine.Item) bool { return isOfKind(it, kind) })
}

func nearest(c *Context, kind NamedKind, who *engine.Monster) Thing {
	if kind.Race != nil {
		return MonsterThing(c.World.Nearest(who, func(m *engine.Monster) bool { return m.Race().Name == kind.Name }))
	}
	kind.chargeLookup(c) // The released budgets count an item's name twice.
	if seen := visibleItems(c, kind.Item, who); len(seen) > 0 {
		return ItemThing(seen[0])
	}
	return Thing{}
}
