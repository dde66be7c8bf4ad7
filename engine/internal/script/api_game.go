package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/state"
)

func gameFunctions() section {
	return section{"For games", "A game alone may call these. They act at once. One that the rules refuse returns `nil` and a reason.", []*function{
		{
			signature: signature{name: "spawn", params: "kind: string, x?: integer, y?: integer", returns: "Monster|Item|nil, string?", only: asGame,
				doc: "Adds a monster or an item, at a random free cell unless one is given. " +
					"If none is free, it shares one with monsters that are not solid. " +
					"A monster first acts in the next turn."},
			example:  "print(spawn(\"bat\", 3, 3)) --> bat #6\nprint(spawn(\"bat\", 3, 3)) --> nil\treserved by bat #6",
			literals: literals{1: namesKind(anyThing)},
			run:      spawn,
		},
		{
			signature: signature{name: "remove", params: "thing: Monster|Item", only: asGame, doc: "Takes a monster or an item off the map for good. A monster drops what it carries. Removing the player loses the game. Read its fields first, since it is dead afterwards."},
			example:   "local bat = monsters()[1]\nremove(bat)\nprint(bat.alive) --> false",
			run: func(s *script, c sandbox.Call) int {
				if h, ok := asHandle(c.Get(1)); ok && h.item != nil {
					s.w.RemoveItem(h.item)
				} else if !ok || h.alive() {
					s.w.Remove(s.living(c, 1))
				}
				return 0
			},
		},
		{
			signature: signature{name: "place", params: "thing: Monster|Item, x: integer, y: integer", returns: "boolean?, string?", only: asGame,
				doc: "Moves a monster or the player straight to a cell that it can stand on and that is not reserved, or an item to one that has room."},
			example: "print(place(player, 8, 3)) --> true\nprint(place(player, 1, 1)) --> nil\tblocked by wall",
			run: func(s *script, c sandbox.Call) int {
				if h, ok := asHandle(c.Get(1)); ok && h.item != nil && h.alive() {
					return s.done(c, s.w.PlaceItem(h.item, s.cell(c, 2)))
				}
				return s.done(c, s.w.Place(s.living(c, 1), s.cell(c, 2)))
			},
		},
		{
			signature: signature{name: "set_terrain", params: "x: integer, y: integer, terrain: string", returns: "boolean?, string?", only: asGame,
				doc: "Changes a cell's terrain, unless someone there could not stand on it."},
			example:  "set_terrain(6, 2, \"floor\")\nprint(can_move(6, 2)) --> true",
			literals: literals{3: namesKind(anyTerrain)},
			run: func(s *script, c sandbox.Call) int {
				return s.done(c, s.w.SetTerrain(s.cell(c, 1), s.kindArgument(c, 3, anyTerrain).Terrain))
			},
		},
		{
			signature: signature{name: "give", params: "who: Monster, kind: string", returns: "Item?, string?", only: asGame, doc: "Puts a new item in someone's hands."},
			example:   "print(give(player, \"cake\")) --> cake #6\nprint(give(player, \"cake\")) --> nil\talready carrying cake",
			literals:  literals{2: namesKind(anyItem)},
			run: func(s *script, c sandbox.Call) int {
				it, err := s.w.Give(s.living(c, 1), s.kindArgument(c, 2, anyItem).Item)
				return s.made(c, s.item(it), err)
			},
		},
		{
			signature: signature{name: "hurt", params: "who: Monster, points: integer", only: asGame,
				doc: "Takes hit points, whatever the armour. At none the monster dies. " +
					"It is an event of its own in `--events`, with no message and no `on_hit`."},
			example: "hurt(player, 5)\nprint(player.hp) --> 15",
			run: func(s *script, c sandbox.Call) int {
				s.w.Hurt(s.living(c, 1), points(c))
				return 0
			},
		},
		{
			signature: signature{name: "heal", params: "who: Monster, points: integer", returns: "integer", only: asGame, doc: "Gives hit points, up to `max_hp`, and returns how many were gained."},
			example:   "hurt(player, 2)\nprint(heal(player, 5)) --> 2",
			run:       func(s *script, c sandbox.Call) int { return c.Return(sandbox.Int(s.w.Heal(s.living(c, 1), points(c)))) },
		},
		{
			signature: signature{name: "read_lines", params: "file: string", returns: "string[]", only: asGame,
				doc: "The lines of a text file, as a read-only list. " +
					"The file is in the project's folder or in `scripts/games/`; or anywhere, if `--set` names it. " +
					"One [call into Lua](lua.md#budgets) may read 1,000 files and 2,000,000 lines."},
			example: "print(#read_lines(\"words.txt\") > 100) --> true",
			pure:    true,
			run:     readLines,
		},
		{
			signature: signature{name: "message", params: "text: string", only: asGame, doc: "Shows a message under the status line."},
			example:   `message("Find the way out.")`,
			run:       func(s *script, c sandbox.Call) int { return s.message("", c) },
		},
		{
			signature: signature{name: "win", params: "text?: string", only: asGame, doc: "Ends the game as won, with a message if one is given. The first ending stands."},
			example:   "win(\"You are out!\")\nprint(game.status) --> won",
			run:       func(s *script, c sandbox.Call) int { return s.end(c, engine.Won) },
		},
		{
			signature: signature{name: "lose", params: "text?: string", only: asGame, doc: "Ends the game as lost."},
			example:   "if turn >= 100 then\n  lose(\"Too slow.\")\nend",
			run:       func(s *script, c sandbox.Call) int { return s.end(c, engine.Lost) },
		},
	}}
}

func points(c sandbox.Call) int {
	if c.Whole(2) < 0 {
		panic(c.Wrong(2, "0 or more"))
	}
	return c.Whole(2)
}

func spawn(s *script, c sandbox.Call) int {
	kind := s.kindArgument(c, 1, anyThing)
	s.vm.Charge(2)
	p, found := engine.Point{}, true
	switch {
	case c.Count() > 1:
		p = s.cell(c, 2)
	case kind.Item != nil:
		p, found = s.w.Inside(state.Access).ItemScatterer(kind.Item).Next()
	default:
		p, found = s.w.Inside(state.Access).Scatterer(kind.Race).Next()
	}
	if !found {
		return s.refuse(c, "no free cell")
	}
	if kind.Item != nil {
		it, err := s.w.SpawnItem(kind.Item, p)
		return s.made(c, s.item(it), err)
	}
	m, err := s.w.Spawn(kind.Race, p)
	s.followPlayer()
	return s.made(c, s.monster(m), err)
}

// made returns a result, or else nil and the reason.
func (s *script) made(c sandbox.Call, result lua.LValue, err error) int {
	if err != nil {
		return s.refuse(c, err.Error())
	}
	return c.Return(result)
}

func (s *script) done(c sandbox.Call, err error) int { return s.made(c, lua.LTrue, err) }

func (s *script) end(c sandbox.Call, status engine.Status) int {
	if c.Has(1) && s.w.Status() == engine.Running {
		s.message("", c)
	}
	s.w.End(status)
	return 0
}
