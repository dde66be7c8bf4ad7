package api

import (
	"monsterm/engine"
	"monsterm/engine/internal/state"
)

func gameFunctions() Section {
	const intro = "The rules may call these: a game, an action or an effect. They act at once. " +
		"One that is refused returns `nil` and a reason."
	return Section{"For the rules", intro, []*Function{
		{
			Name: "spawn", Only: Game,
			Doc: "Adds a monster or an item, at a random free cell unless one is given. " +
				"If none is free, it shares one with monsters that are not solid. " +
				"A monster first acts in the next turn. `options` has any of the stats, and `traits`, " +
				"which are laid over its kind's. `hp` is capped at `max_hp`. In a duel, what an action " +
				"or an effect spawns joins `who`'s side.",
			Example: "print(spawn(\"bat\", 3, 3)) --> bat #6\n" +
				"print(spawn(\"bat\", 3, 3)) --> nil\treserved by bat #6\n" +
				"print(spawn(\"bat\", nil, nil, {team = \"red\", hp = 2}).team) --> red",
			Body: func3(
				ThingKindArg.named("kind"),
				spawnCell(),
				deferred(SpawnOptionsArg.optional("options")),
				NewThingResult, spawn),
		},
		{
			Name: "remove", Only: Game,
			Doc: "Takes a monster or an item off the map for good. A monster drops what it carries. " +
				"Removing the player loses the game. Read its fields first, since it is dead afterwards.",
			Example: "local bat = monsters()[1]\nremove(bat)\nprint(bat.alive) --> false",
			Body: proc1(ThingArg.named("thing"), func(c *Context, thing Thing) {
				if thing.Item != nil {
					c.World.RemoveItem(thing.Item)
				} else if thing.Alive() {
					c.World.Remove(thing.Monster)
				}
			}),
		},
		{
			Name: "place", Only: Game,
			Doc: "Moves a monster or the player straight to a cell that it can stand on and that is not reserved, " +
				"or an item to one that has room.",
			Example: "print(place(player, 8, 3)) --> true\nprint(place(player, 1, 1)) --> nil\tblocked by wall",
			Body: func2(LivingThingArg.named("thing"), xy, DoneResult,
				func(c *Context, thing Thing, cell engine.Point) error {
					if thing.Item != nil {
						return c.World.PlaceItem(thing.Item, cell)
					}
					return c.World.Place(thing.Monster, cell)
				}),
		},
		{
			Name: "set_terrain", Only: Game,
			Doc:     "Changes a cell's terrain, unless someone there could not stand on it.",
			Example: "set_terrain(6, 2, \"floor\")\nprint(can_move(6, 2)) --> true",
			Body: func2(xy, TerrainArg.named("terrain"), DoneResult,
				func(c *Context, cell engine.Point, t *engine.Terrain) error { return c.World.SetTerrain(cell, t) }),
		},
		{
			Name: "give", Only: Game,
			Doc: "Puts a new item in someone's inventory.",
			Example: "print(give(player, \"cake\")) --> cake #6\n" +
				"print(give(player, \"cake\")) --> nil\talready carrying cake",
			Body: func2(MonsterArg.named("who"), ItemKindArg.named("kind"), NewItemResult,
				func(c *Context, who *engine.Monster, kind *engine.ItemKind) Attempt[*engine.Item] {
					return attempt(c.World.Give(who, kind))
				}),
		},
		{
			Name: "hurt", Only: Game,
			Doc: "Takes hit points, whatever the armour. At none the monster dies, and `by` is its killer. " +
				"It is an event of its own in `--events`, with no message and no `on_hit`.",
			Example: "hurt(player, 5)\nprint(player.hp) --> 15",
			Body: proc3(MonsterArg.named("who"), PointsArg.named("points"), CulpritArg.ifWritten("by"),
				func(c *Context, who *engine.Monster, points int, by *engine.Monster) {
					c.World.Inside(state.Access).HurtBy(who, points, by)
				}),
		},
		{
			Name: "heal", Only: Game,
			Doc:     "Gives hit points, up to `max_hp`, and returns how many were gained.",
			Example: "hurt(player, 2)\nprint(heal(player, 5)) --> 2",
			Body: func2(MonsterArg.named("who"), PointsArg.named("points"), IntegerResult,
				func(c *Context, who *engine.Monster, points int) int { return c.World.Heal(who, points) }),
		},
		{
			Name: "read_lines", Only: Game, Pure: true,
			Doc: "The lines of a text file, as a read-only list. " +
				"The file is in the project's folder or in `scripts/games/`; or anywhere, if `--set` names it. " +
				"One [call into Lua](lua.md#budgets) may read 1,000 files and 2,000,000 lines.",
			Example: "print(#read_lines(\"words.txt\") > 100) --> true",
			Body:    func1(StringArg.named("file"), LinesResult, readLines),
		},
		{
			Name: "message", Only: Game, Speaks: true, tooManyHint: joinText,
			Doc:     "Shows a message under the status line, in a [colour](formats.md#colours) if one is given.",
			Example: `message("Find the way out.", "yellow")`,
			Body: proc2(TextArg.named("text"), MessageColorArg.ifWritten("color"),
				func(c *Context, text, color string) { c.showMessage("message", "", text, color) }),
		},
		{
			Name: "win", Only: Game,
			Doc:     "Ends the game as won, with a message if one is given. The first ending stands.",
			Example: "win(\"You are out!\")\nprint(game.status) --> won",
			Body:    ending("win", engine.Won),
		},
		{
			Name: "lose", Only: Game,
			Doc:     "Ends the game as lost.",
			Example: "if turn >= 100 then\n  lose(\"Too slow.\")\nend",
			Body:    ending("lose", engine.Lost),
		},
		{
			Name: "stop", Only: Game, Newer: true,
			Doc:     "Ends the run as stopped, with no winner. A simulation does so when it has its answer.",
			Example: "stop(\"All is still.\")\nprint(game.status) --> stopped",
			Body:    ending("stop", engine.Stopped),
		},
	}}
}

// PointsArg is a number of hit points, 0 or more.
var PointsArg = Input[int]{newType("integer"), func(c *Context, args Arguments, i int) int {
	readCount(c, args, i)
	return args.Whole(i) // The released budgets count the conversion of a string twice.
}}

// The types of the results that the rules may refuse. A script then gets nil and the reason.
var (
	NewThingResult = attemptOutput(newType("Monster|Item|nil", "string?"), Results.Thing)
	NewItemResult  = attemptOutput(newType("Item?", "string?"), writeItem)
	// DoneResult is true if there was no error.
	DoneResult = Output[error]{newType("boolean?", "string?"), func(results Results, err error) {
		if err != nil {
			writeError(results, err)
			return
		}
		results.Boolean(true)
	}}
)

// ending makes the body of win, lose or stop.
func ending(function string, status engine.Status) Body {
	return proc1(deferred(TextArg.optional("text")), func(c *Context, text Deferred[string]) {
		if text.Given && c.World.Status() == engine.Running {
			c.showMessage(function, "", text.get(c), "")
		}
		c.World.End(status)
	})
}
