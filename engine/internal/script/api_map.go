package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/lua/sandbox"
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
			signature: signature{name: "monsters_at", params: "x: integer, y: integer, race?: string", returns: "Monster[]",
				doc: "All who stand there in id order, the player included; or those of one race."},
			example:  "print(#monsters_at(me.x, me.y), #monsters_at(me.x, me.y, \"moth\")) --> 1\t0",
			literals: literals{3: namesKind(anyRace)},
			run: func(s *script, c sandbox.Call) int {
				var race *engine.Race
				if c.Has(3) {
					race = s.kindArgument(c, 3, anyRace).Race
				}
				var here []*engine.Monster
				for m := range s.w.MonstersAt(s.cell(c, 1)) {
					if race == nil || m.Race().Name == race.Name {
						here = append(here, m)
					}
				}
				slices.SortFunc(here, func(a, b *engine.Monster) int { return a.ID() - b.ID() })
				return c.Return(s.monsterList(here))
			},
		},
		{
			signature: signature{name: "monsters", params: "race?: string", returns: "Monster[]",
				doc: "The monster table in id order, without the player; or those of one race."},
			example:  "print(#monsters(), monsters(\"dragon\")[1]) --> 3\tdragon #3",
			literals: literals{1: namesKind(anyRace)},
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
					return c.Return(s.name(t.Name))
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
		{
			signature: signature{name: "neighbourhood", params: "x: integer, y: integer, dist?: integer", returns: "Cell[]",
				doc: "The map's cells within `dist` steps (1), without the centre. The nearest come first: by steps, then as the crow flies, then in reading order."},
			example: "print(#neighbourhood(5, 3), #neighbourhood(5, 3, 2), #neighbourhood(1, 1)) --> 8\t24\t3",
			run:     neighbourhood,
		},
		{
			signature: signature{name: "line", params: "a: Place, b: Place", returns: "Cell[]", doc: "The cells of the straight line from `a` to `b`, without `a` and ending at `b`."},
			example:   "local cells = line(me, player)\nprint(#cells, cells[1].x, cells[1].y) --> 3\t4\t2",
			pure:      true,
			run: func(s *script, c sandbox.Call) int {
				a, b := s.place(c, 1), s.place(c, 2)
				s.vm.Allocate(16 * int64(a.Distance(b)))
				return c.Return(s.cellList(slices.Collect(grid.Line(a, b))))
			},
		},
		{
			signature: signature{name: "path", params: "a: Place, b: Place, options?: {diagonal: number?}, who?: Monster", returns: "Cell[]?, number|string",
				doc: "The cells after `a` up to `b` on a cheapest way, and its cost; or nil and a reason. It goes by terrain and the map's `moves`, and ignores monsters. A diagonal costs 1, or `options.diagonal`, from 1 to 64. Among equally cheap ways it takes the straightest."},
			example: "local cells, cost = path(me, {x = 8, y = 2})\nprint(#cells, cost) --> 4\t4\n" +
				"print(path(me, {x = 1, y = 1})) --> nil\tblocked by wall",
			literals: literals{3: hasOptions(pathOptions)},
			run:      path,
		},
	}}
}

func (s *script) cellList(cells []engine.Point) lua.LValue {
	return s.vm.List(len(cells), func(i int) lua.LValue { return s.cellValue(cells[i]) })
}

func (s *script) cellValue(p engine.Point) lua.LValue {
	cell := s.vm.Record(2)
	cell.RawSetString("x", sandbox.Int(p.X))
	cell.RawSetString("y", sandbox.Int(p.Y))
	return cell
}

func neighbourhood(s *script, c sandbox.Call) int {
	centre, radius, size := s.cell(c, 1), 1, grid.Size{Width: s.w.Width(), Height: s.w.Height()}
	if c.Has(3) {
		if radius = c.Whole(3); radius < 0 {
			panic(c.Wrong(3, "0 or more"))
		}
	}
	s.vm.Charge(10 * size.Area(centre, radius))
	return c.Return(s.cellList(size.Neighbourhood(centre, radius)))
}

func path(s *script, c sandbox.Call) int {
	from, noStart := s.target(c, 1)
	to, noEnd := s.target(c, 2)
	if none := cmp.Or(noStart, noEnd); none != "" {
		return s.refuse(c, none)
	}
	who := 4
	if _, ok := asHandle(c.Get(3)); ok {
		who = 3 // the options were left out
	}
	diagonal := 1.0
	if c.Has(3) && who == 4 {
		diagonal = diagonalOption(s, c.Table(3))
	}
	s.payForReshaping()
	cells, cost, why := s.w.Path(s.walker(c, who), from, to, diagonal)
	if why.Refused() {
		return s.refuse(c, why.String())
	}
	return c.Return(s.cellList(cells), lua.LNumber(cost))
}

var pathOptions = []string{"diagonal"}

func diagonalOption(s *script, options sandbox.Table) float64 {
	for _, key := range s.vm.Keys(options) {
		if key != lua.LString("diagonal") {
			panic(fault.Place{}.Unknown("option", key.String(), pathOptions))
		}
	}
	value := options.Get(lua.LString("diagonal"))
	if value == lua.LNil {
		return 1
	}
	cost, _ := value.(lua.LNumber)
	if !(cost >= 1 && cost <= grid.MaxDiagonal) {
		panic(fault.Errorf("a diagonal must cost from 1 to %d, not %s", grid.MaxDiagonal, sandbox.Describe(value)).Fix("For true lengths: {diagonal = math.sqrt(2)}"))
	}
	return float64(cost)
}
