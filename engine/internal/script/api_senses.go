package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/sandbox"
)

func senseFunctions() section {
	return section{"Senses", "These are limited by the race's `sight` and by walls. Among equally near ones the oldest comes first.", []*function{
		{
			signature: signature{name: "sees", params: "target: Place?, who?: Monster", returns: "boolean", doc: "Whether the place is in view. Nobody sees nil or the dead."},
			example:   "print(sees(player), sees({x = 8, y = 2})) --> true\tfalse",
			run: func(s *script, c sandbox.Call) int {
				p, none := s.target(c, 1)
				return c.Return(lua.LBool(none == "" && s.w.Sees(s.who(c, 2), p)))
			},
		},
		{
			signature: signature{name: "visible", params: "who?: Monster", returns: "Monster[]", doc: "The others in view, the player included, nearest first."},
			example:   "print(unpack(visible())) --> moth #4\tplayer #1",
			run:       func(s *script, c sandbox.Call) int { return c.Return(s.monsterList(s.w.Visible(s.who(c, 1)))) },
		},
		{
			signature: signature{name: "nearest", params: "kind: string, who?: Monster", returns: "Monster?", doc: "The nearest other of that race in view."},
			example:   "print(nearest(\"moth\"), nearest(\"dragon\")) --> moth #4\tnil",
			names:     anyRace,
			run: func(s *script, c sandbox.Call) int {
				name := s.kindArgument(c, 1, anyRace).Name
				return c.Return(s.monster(s.w.Nearest(s.who(c, 2), func(m *engine.Monster) bool { return m.Race().Name == name })))
			},
		},
		{
			signature: signature{name: "nearest_foe", params: "who?: Monster", returns: "Monster?", doc: "The nearest of another team in view."},
			example:   "print(nearest_foe()) --> player #1",
			run: func(s *script, c sandbox.Call) int {
				who := s.who(c, 1)
				return c.Return(s.monster(s.w.Nearest(who, who.IsFoe)))
			},
		},
	}}
}
