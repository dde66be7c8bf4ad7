package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/lua/sandbox"
)

func senseFunctions() section {
	return section{"Senses", "These are limited by the race's `sight` and by walls. Among equally near ones the oldest comes first.", []*function{
		{
			signature: signature{name: "sees", params: "target: Place?, who?: Monster", returns: "boolean", doc: "Whether the place is in view. Nobody sees nil or the dead."},
			traced:    true,
			example:   "print(sees(player), sees({x = 8, y = 2})) --> true\tfalse",
			run: func(s *script, c sandbox.Call) int {
				p, none := s.target(c, 1)
				return c.Return(lua.LBool(none == "" && s.w.Sees(s.who(c, 2), p)))
			},
		},
		{
			signature: signature{name: "visible", params: "who?: Monster", returns: "Monster[]", doc: "The others in view, the player included, nearest first."},
			traced:    true,
			example:   "print(unpack(visible())) --> moth #5\tplayer #1",
			run:       func(s *script, c sandbox.Call) int { return c.Return(s.monsterList(s.w.Visible(s.who(c, 1)))) },
		},
		{
			signature: signature{name: "visible_items", params: "kind?: string, who?: Monster", returns: "Item[]", doc: "The items that lie in view, nearest first; or those of one kind."},
			traced:    true,
			example:   "print(unpack(visible_items())) --> carrot #4",
			literals:  literals{1: namesKind(anyItem)},
			run: func(s *script, c sandbox.Call) int {
				return c.Return(s.itemList(s.w.VisibleItems(s.who(c, 2), s.ofKind(c, 1))))
			},
		},
		{
			signature: signature{name: "scent", params: "x: integer, y: integer, race?: string", returns: "integer",
				doc: "How many more turns the trail of a race, by default the player's, will last in that cell. 0 is none. Walls do not matter to it."},
			example:  "print(scent(player.x, player.y), scent(me.x, me.y)) --> 60\t0",
			literals: literals{3: namesKind(anyRace)},
			run: func(s *script, c sandbox.Call) int {
				return c.Return(sandbox.Int(s.w.Scent(s.quarry(c, 3), s.cell(c, 1))))
			},
		},
		{
			signature: signature{name: "nearest", params: "kind: string, who?: Monster", returns: "Monster|Item|nil", doc: "The nearest other of that race in view, or the nearest item of that kind that lies about."},
			traced:    true,
			example:   "print(nearest(\"moth\"), nearest(\"dragon\")) --> moth #5\tnil",
			literals:  literals{1: namesKind(anyThing)},
			run: func(s *script, c sandbox.Call) int {
				kind, who := s.kindArgument(c, 1, anyThing), s.who(c, 2)
				if kind.Race != nil {
					return c.Return(s.monster(s.w.Nearest(who, func(m *engine.Monster) bool { return m.Race().Name == kind.Name })))
				}
				if seen := s.w.VisibleItems(who, s.ofKind(c, 1)); len(seen) > 0 {
					return c.Return(s.item(seen[0]))
				}
				return c.Return(lua.LNil)
			},
		},
		{
			signature: signature{name: "nearest_foe", params: "who?: Monster", returns: "Monster?", doc: "The nearest of another team in view."},
			traced:    true,
			example:   "print(nearest_foe()) --> player #1",
			run: func(s *script, c sandbox.Call) int {
				who := s.who(c, 1)
				return c.Return(s.monster(s.w.Nearest(who, who.IsFoe)))
			},
		},
	}}
}
