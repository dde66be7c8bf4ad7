package api

import (
	"slices"

	"monsterm/engine"
)

func mapFunctions() Section {
	const intro = "These see the whole map, through walls. On a [torus](simulation.md#the-torus) they all go round."
	return Section{"The map", intro, []*Function{
		{
			Name: "can_move",
			Doc: "Whether the cell is on the map, with terrain that this monster can cross. " +
				"It does not mind who stands there.",
			Example: "print(can_move(me.x + 1, me.y)) --> false\nprint(can_move(player.x, player.y)) --> true",
			Body: func2LastFirst(xy, WalkerArg.optional("who"), BooleanResult,
				func(c *Context, cell engine.Point, race *engine.Race) bool { return c.World.CanMove(race, cell) }),
		},
		{
			Name:    "reserved",
			Doc:     "Whether the player or a solid monster stands there.",
			Example: "print(reserved(player.x, player.y)) --> true",
			Body: func1(xy, BooleanResult, func(c *Context, cell engine.Point) bool {
				return c.World.Reserved(cell)
			}),
		},
		{
			Name:    "monster_at",
			Doc:     "Who stands there, the player included: the solid one, or else the oldest.",
			Example: "print(monster_at(2, 2) == player) --> true",
			Body: func1(xy, MonsterResult, func(c *Context, cell engine.Point) *engine.Monster {
				return c.World.MonsterAt(cell)
			}),
		},
		{
			Name:    "monsters_at",
			Doc:     "All who stand there in id order, the player included; or those of one race.",
			Example: "print(#monsters_at(me.x, me.y), #monsters_at(me.x, me.y, \"moth\")) --> 1\t0",
			Body:    func2LastFirst(xy, raceFilter, MonstersResult, monstersAt),
		},
		{
			Name:    "monsters",
			Doc:     "The monster table in id order, without the player; or those of one race.",
			Example: "print(#monsters(), monsters(\"dragon\")[1]) --> 3\tdragon #3",
			Body:    func1(deferred(raceFilter), MonstersResult, monsters),
		},
		{
			Name:    "terrain_at",
			Doc:     "The name of the cell's terrain, or nil off the map.",
			Example: "print(terrain_at(1, 1), terrain_at(0, 0)) --> wall\tnil",
			Body: func1(xy, TerrainResult, func(c *Context, cell engine.Point) *engine.Terrain {
				return c.World.TerrainAt(cell)
			}),
		},
		{
			Name: "distance", Pure: true,
			Doc:     "The steps from `a` to `b` over open floor. A diagonal is 1.",
			Example: "print(distance(me, player)) --> 3",
			Body: func2(PlaceArg.named("a"), PlaceArg.named("b"), IntegerResult,
				func(c *Context, a, b engine.Point) int { return c.Size().Distance(a, b) }),
		},
		{
			Name: "neighbourhood",
			Doc: "The map's cells within `dist` steps (1), without the centre. " +
				"The nearest come first: by steps, then as the crow flies, then in reading order.",
			Example: "print(#neighbourhood(5, 3), #neighbourhood(5, 3, 2), #neighbourhood(1, 1)) --> 8\t24\t3",
			Body:    func2(xy, CountArg.orElse("dist", 1), CellsResult, neighbourhood),
		},
		{
			Name: "line", Pure: true,
			Doc:     "The cells of the straight line from `a` to `b`, without `a` and ending at `b`.",
			Example: "local cells = line(me, player)\nprint(#cells, cells[1].x, cells[1].y) --> 3\t4\t2",
			Body: func2(PlaceArg.named("a"), PlaceArg.named("b"), CellsResult,
				func(c *Context, a, b engine.Point) []engine.Point {
					length := c.Size().Distance(a, b)
					c.Allocate(16 * int64(length))
					return slices.AppendSeq(make([]engine.Point, 0, length), c.Size().Line(a, b))
				}),
		},
		{
			Name: "path",
			Doc: "The cells after `a` up to `b` on a cheapest way, and its cost; or nil and a reason. " +
				"It goes by terrain and the map's `moves`, and ignores monsters. A step costs a hundredth of " +
				"its terrain's `cost`, and a diagonal that times `options.diagonal` (1), from 1 to 64. " +
				"To open a door costs 1 more. Among equally cheap ways it takes the straightest.",
			Example: "local cells, cost = path(me, {x = 8, y = 2})\nprint(#cells, cost) --> 4\t4\n" +
				"print(path(me, {x = 1, y = 1})) --> nil\tblocked by wall",
			Body: func3(
				EndsArg.named("a", "b"),
				deferred(PathOptionsArg.optional("options")),
				deferred(PathWalkerArg.optional("who")),
				PathResult, path),
		},
	}}
}

// TerrainResult is the name of a terrain, or nil.
var TerrainResult = Output[*engine.Terrain]{newType("string?"), func(results Results, t *engine.Terrain) {
	if t == nil {
		results.Nil()
		return
	}
	results.Name(t.Name)
}}

func monstersAt(c *Context, cell engine.Point, race string) []*engine.Monster {
	c.monsterList = slices.AppendSeq(c.monsterList[:0], c.World.MonstersAt(cell))
	here := keepRace(c.monsterList, race)
	slices.SortFunc(here, func(a, b *engine.Monster) int { return a.ID() - b.ID() })
	return here
}

func monsters(c *Context, filter Deferred[string]) []*engine.Monster {
	c.Charge(c.World.MonsterCount())
	c.monsterList = slices.AppendSeq(c.monsterList[:0], c.World.Monsters())
	return keepRace(c.monsterList, filter.get(c))
}

func neighbourhood(c *Context, centre engine.Point, radius int) []engine.Point {
	size := c.Size()
	c.Charge(10 * size.Area(centre, radius))
	return size.Neighbourhood(centre, radius)
}
