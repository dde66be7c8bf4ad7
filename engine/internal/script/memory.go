package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/state"
)

// memoriesInAll is how many full memories all of a world's may add up to.
const memoriesInAll = 16

// stored counts a change to a memory, and stops a crowd that each stay under the limit from filling the machine.
func (s *script) stored() {
	s.effects++
	if limit := memoriesInAll * s.limits.Mem; s.w.Inside(state.Access).MemSize() > limit {
		panic(fault.Errorf("all memories together have grown past their limit of %s", sandbox.Megabytes(limit)).
			Fix("Forget what is no longer needed. If the need is honest, raise --max-mem."))
	}
}

func (s *script) open(memory sandbox.Memory) lua.LValue {
	if s.role == asTest {
		return s.vm.ReadOnly(memory.Load(), memory.Name(), "A test only looks.")
	} else if s.canvas != nil {
		return s.vm.ReadOnly(memory.Load(), memory.Name(), drawOnlyLooks)
	}
	return s.vm.Open(memory)
}

func (s *script) replace(memory sandbox.Memory, table lua.LValue) {
	s.affect(memory.Name())
	s.vm.Replace(memory, table)
}

type monsterMem struct {
	s *script
	m *engine.Monster
}

func (mem monsterMem) Load() data.Table { return mem.m.Mem() }

func (mem monsterMem) Store(t data.Table) {
	mem.s.w.SetMem(mem.m, t)
	mem.s.stored()
}

func (mem monsterMem) Name() string {
	if mem.m == mem.s.me {
		return "me.mem"
	}
	return "a monster's mem"
}

// memory is the monster's, for the monster itself or the game.
func (h *handle) memory() sandbox.Memory {
	if h.s.role == asMind && h.monster != h.s.me {
		panic(fault.Errorf("a mind cannot look into the memory of %v", h.monster).Fix("Share things through team.mem."))
	}
	return monsterMem{h.s, h.monster}
}

type teamMem struct {
	s    *script
	team string
}

func (mem teamMem) Name() string     { return "team.mem" }
func (mem teamMem) Load() data.Table { return mem.s.w.TeamMem(mem.team) }

func (mem teamMem) Store(t data.Table) {
	mem.s.w.SetTeamMem(mem.team, t)
	mem.s.stored()
}

// team is the running monster's team. For a game it is the player's.
func (s *script) team() string {
	if s.world("team"); s.me == nil {
		return engine.PlayerRace
	}
	return s.me.Race().Team
}

type gameMem struct{ s *script }

func (mem gameMem) Name() string     { return "game.mem" }
func (mem gameMem) Load() data.Table { return mem.s.w.GameMem() }

func (mem gameMem) Store(t data.Table) {
	mem.s.w.SetGameMem(t)
	mem.s.stored()
}

const gameMemIsTheGames = "A mind may read it, and only the game changes it; minds share things through team.mem."

func (s *script) openGameMem() lua.LValue {
	if w := s.world("game.mem"); s.role == asMind {
		return s.vm.ReadOnly(w.GameMem(), "game.mem", gameMemIsTheGames)
	}
	return s.open(gameMem{s})
}

// paramHome is the file in which each table of parameters is written.
var paramHome = map[string]string{"me.param.": "race's file", "game.param.": "map's front matter"}

func (s *script) param(prefix string) data.Table {
	if prefix == "me.param." && s.me != nil {
		return s.me.Race().Param
	}
	return s.level.Param
}
