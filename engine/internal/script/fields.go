package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
)

var (
	monsterClass = class[*handle]{
		name: "Monster", noun: "a monster",
		doc: "A handle of a monster or the player. Two handles of the same one are equal, and a handle can be remembered. Of a dead monster only `id` and `alive` can be read, but in the hook that is handed it.",
	}
	itemClass = class[*handle]{name: "Item", noun: "an item", doc: "A handle of an item. One that has been eaten or destroyed is dead."}
	teamClass = class[*script]{name: "Team", noun: "'team'", doc: "The global `team`."}
	gameClass = class[*script]{name: "Game", noun: "'game'", doc: "The global `game`."}
)

func monsterFields() []*field[*handle] {
	type f = field[*handle]
	stat := func(name, doc string, of func(*engine.Race) int) *f {
		return &f{name: name, luaType: "integer", doc: doc, get: func(h *handle) lua.LValue { return sandbox.Int(of(h.monster.Race())) }}
	}
	return append(thingFields(), []*f{
		{name: "race", luaType: "string", doc: "The name of its race.",
			get: func(h *handle) lua.LValue { return h.s.name(h.monster.Race().Name) }},
		{name: "team", luaType: "string", doc: "The name of its team. Those of other teams are its foes.",
			get: func(h *handle) lua.LValue { return h.s.vm.String(h.monster.Race().Team) }},
		{name: "hp", luaType: "integer", doc: "Its hit points.",
			get: func(h *handle) lua.LValue { return sandbox.Int(h.monster.HP()) }},
		stat("max_hp", "The hit points that it started with.", func(r *engine.Race) int { return r.HP }),
		stat("speed", "Its race's speed; 100 is one action a turn.", func(r *engine.Race) int { return r.Speed }),
		stat("attack", "Its race's attack.", func(r *engine.Race) int { return r.Attack }),
		stat("defence", "Its race's defence.", func(r *engine.Race) int { return r.Defence }),
		stat("damage", "Its race's damage.", func(r *engine.Race) int { return r.Damage }),
		stat("armour", "Its race's armour.", func(r *engine.Race) int { return r.Armour }),
		stat("color", "Its race's colour, from 0 to 15.", func(r *engine.Race) int { return int(r.Color) }),
		{name: "char", luaType: "string", doc: "Its race's character.", get: func(h *handle) lua.LValue { return lua.LString(string(h.monster.Race().Char)) }},
		stat("sight", "How many steps far it sees.", func(r *engine.Race) int { return r.Sight }),
		stat("range", "How many steps far it can attack.", func(r *engine.Race) int { return r.Range }),
		{name: "carrying", luaType: "Item?", doc: "What it carries.",
			get: func(h *handle) lua.LValue { return h.s.item(h.monster.Carrying()) }},
		{name: "param", luaType: "table<string, any>", doc: "The `[param]` values of its race, read-only.",
			get: func(h *handle) lua.LValue {
				return h.s.vm.ReadOnly(h.monster.Race().Param, "me.param", "It belongs to the race's file. Keep what changes in me.mem.")
			}},
		{name: "last", luaType: "{action: string?, ok: boolean, reason: string?}",
			doc: "How its latest action went: the action's name, whether it was carried out, and why not or why it waited.",
			get: func(h *handle) lua.LValue {
				return h.s.vm.ReadOnly(outcome(h.monster.Last()), "me.last", "It is a report. Keep values of your own in me.mem.")
			}},
		{name: "mem", luaType: "table", doc: "Its memory, for the monster itself and the game.",
			get: func(h *handle) lua.LValue { return h.s.open(h.memory()) },
			set: func(h *handle, v lua.LValue) { h.s.replace(h.memory(), v) }},
	}...)
}

// thingFields are those that monsters and items both have.
func thingFields() []*field[*handle] {
	return []*field[*handle]{
		{name: "id", luaType: "integer", doc: "Counts from 1, in order of arrival.", get: func(h *handle) lua.LValue { return sandbox.Int(h.id) }},
		{name: "alive", luaType: "boolean", doc: "Whether it is still in the world.", get: func(h *handle) lua.LValue { return lua.LBool(h.alive()) }},
		{name: "x", luaType: "integer", doc: "Its column, from 1 at the left.", get: func(h *handle) lua.LValue { return sandbox.Int(h.pos().X) }},
		{name: "y", luaType: "integer", doc: "Its row, from 1 at the top.", get: func(h *handle) lua.LValue { return sandbox.Int(h.pos().Y) }},
	}
}

func itemFields() []*field[*handle] {
	return append(thingFields(), []*field[*handle]{
		{name: "kind", luaType: "string", doc: "The name of its kind.", get: func(h *handle) lua.LValue { return h.s.name(h.item.Kind().Name) }},
		{name: "hp", luaType: "integer", doc: "Its hit points.", get: func(h *handle) lua.LValue { return sandbox.Int(h.item.HP()) }},
		{name: "size", luaType: "integer", doc: "Its kind's size.", get: func(h *handle) lua.LValue { return sandbox.Int(h.item.Kind().Size) }},
		{name: "food", luaType: "integer", doc: "The hit points that eating it gives; 0 if it is no food.",
			get: func(h *handle) lua.LValue { return sandbox.Int(h.item.Kind().Food) }},
		{name: "holder", luaType: "Monster?", doc: "Who carries it.", get: func(h *handle) lua.LValue { return h.s.monster(h.item.Holder()) }},
		{name: "param", luaType: "table<string, any>", doc: "The `[param]` values of its kind, read-only.",
			get: func(h *handle) lua.LValue {
				return h.s.vm.ReadOnly(h.item.Kind().Param, "an item's param", "It belongs to the item's file.")
			}},
	}...)
}

func outcome(o engine.Outcome) data.Table {
	t := data.Table{}.With(data.String("ok"), data.Bool(o.OK()))
	if o.Action() != "" {
		t = t.With(data.String("action"), data.String(o.Action()))
	}
	if reason := o.Reason(); reason != "" {
		t = t.With(data.String("reason"), data.String(reason))
	}
	return t
}

func teamFields() []*field[*script] {
	return []*field[*script]{
		{name: "name", luaType: "string", doc: "The team's name.",
			get: func(s *script) lua.LValue { return s.vm.String(s.team()) }},
		{name: "mem", luaType: "table", doc: "What its members remember together.",
			get: func(s *script) lua.LValue { return s.open(teamMem{s, s.team()}) },
			set: func(s *script, v lua.LValue) { s.replace(teamMem{s, s.team()}, v) }},
	}
}

func gameFields() []*field[*script] {
	return []*field[*script]{
		{name: "mem", luaType: "table", doc: "The game's memory. Minds may read it.", get: (*script).openGameMem,
			set: func(s *script, v lua.LValue) {
				if s.world("game.mem"); s.role == asMind {
					panic(fault.Errorf("game.mem cannot be changed here").Fix(gameMemIsTheGames))
				}
				s.replace(gameMem{s}, v)
			}},
		{name: "param", luaType: "table<string, any>", doc: "The map's `[param]` values, read-only. For the game alone.",
			get: func(s *script) lua.LValue {
				if s.role == asMind {
					panic(mindReadsGameParam())
				}
				return s.vm.ReadOnly(s.level.Param, "game.param", "It belongs to the map's file. Keep what changes in game.mem.")
			}},
		{name: "score", luaType: "number", doc: "Starts at 0. The game alone may set it.",
			get: func(s *script) lua.LValue { return lua.LNumber(s.world("game.score").Score()) }, set: setScore},
		{name: "status", luaType: `"running"|"won"|"lost"`, doc: "Whether the game has ended, and how.",
			get: func(s *script) lua.LValue { return lua.LString(s.world("game.status").Status().String()) }},
	}
}

func mindReadsGameParam() *fault.Error {
	return fault.Errorf("only the game may read game.param").Fix("A mind has me.param, from the [param] of its race.")
}

func setScore(s *script, v lua.LValue) {
	if s.role == asMind {
		panic(fault.Errorf("only the game may set game.score").Fix("Count in me.mem or team.mem."))
	}
	score, ok := v.(lua.LNumber)
	if !ok || math.IsNaN(float64(score)) || math.IsInf(float64(score), 0) {
		panic(fault.Errorf("game.score must be a finite number, not %s", sandbox.Describe(v)))
	}
	s.affect("game.score")
	s.w.SetScore(float64(score))
}

// singleton is the object team or game.
type singleton struct {
	class *class[*script]
	s     *script
}

func (o singleton) Describe() string { return o.class.noun }

func (o singleton) Field(name string) lua.LValue { return o.class.field(name).get(o.s) }

func (o singleton) SetField(name string, value lua.LValue) {
	if e := o.misuse(name, true); e != nil {
		panic(e)
	}
	o.class.named[name].set(o.s, value)
}

// misuse is the error for reading or writing that field, or nil.
func (o singleton) misuse(name string, write bool) *fault.Error {
	switch f := o.class.named[name]; {
	case write && f == nil && !o.class.isMisspeltForWriting(name):
		return o.class.unknown(name).Fix("Keep values of your own in its mem.")
	case write && f != nil && name == "status":
		return fault.Errorf("game.status is read-only").Fix("A game ends by calling win() or lose().")
	case write && f != nil && f.set == nil:
		return fault.Errorf("the '%s' of %s is read-only", name, o.class.noun).Fix("Keep values of your own in its mem.")
	}
	return o.class.unknown(name)
}
