package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/sandbox"
)

func mapFunctions() section {
	return section{"The map", "These see the whole map, through walls.", []*function{
		{
			signature: signature{name: "can_move", params: "x: integer, y: integer, who?: Monster", returns: "boolean",
				doc: "Whether the cell is on the map, with terrain that this monster can cross. It does not mind who stands there."},
			example: "print(can_move(me.x + 1, me.y)) --> false\nprint(can_move(player.x, player.y)) --> true",
			run: func(s *script, c sandbox.Call) int {
				return c.Return(lua.LBool(s.w.CanMove(s.walker(c, 3), s.cell(c, 1))))
			},
		},
		{
			signature: signature{name: "reserved", params: "x: integer, y: integer", returns: "boolean", doc: "Whether the player or a solid monster stands there."},
			example:   "print(reserved(player.x, player.y)) --> true",
			run:       func(s *script, c sandbox.Call) int { return c.Return(lua.LBool(s.w.Reserved(s.cell(c, 1)))) },
		},
		{
			signature: signature{name: "monster_at", params: "x: integer, y: integer", returns: "Monster?",
				doc: "Who stands there, the player included: the solid one, or else the oldest."},
			example: "print(monster_at(2, 2) == player) --> true",
			run:     func(s *script, c sandbox.Call) int { return c.Return(s.monster(s.w.MonsterAt(s.cell(c, 1)))) },
		},
		{
			signature: signature{name: "monsters", params: "race?: string", returns: "Monster[]",
				doc: "The monster table in id order, without the player; or those of one race."},
			example: "print(#monsters(), monsters(\"dragon\")[1]) --> 3\tdragon #3",
			names:   anyRace,
			run: func(s *script, c sandbox.Call) int {
				s.vm.Charge(s.w.MonsterCount())
				all := slices.Collect(s.w.Monsters())
				if c.Has(1) {
					race := s.kindArgument(c, 1, anyRace).Race
					all = slices.DeleteFunc(all, func(m *engine.Monster) bool { return m.Race().Name != race.Name })
				}
				return c.Return(s.monsterList(all))
			},
		},
		{
			signature: signature{name: "terrain_at", params: "x: integer, y: integer", returns: "string?", doc: "The name of the cell's terrain, or nil off the map."},
			example:   "print(terrain_at(1, 1), terrain_at(0, 0)) --> wall\tnil",
			run: func(s *script, c sandbox.Call) int {
				if t := s.w.TerrainAt(s.cell(c, 1)); t != nil {
					return c.Return(lua.LString(t.Name))
				}
				return c.Return(lua.LNil)
			},
		},
		{
			signature: signature{name: "distance", params: "a: Place, b: Place", returns: "integer", doc: "The steps from `a` to `b` over open floor. A diagonal is 1."},
			example:   "print(distance(me, player)) --> 3",
			pure:      true,
			run: func(s *script, c sandbox.Call) int {
				return c.Return(sandbox.Int(s.place(c, 1).Distance(s.place(c, 2))))
			},
		},
	}}
}
