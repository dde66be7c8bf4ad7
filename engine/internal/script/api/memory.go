package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/state"
)

// Memory is a table that the engine keeps between calls. Two are equal if they are the same memory.
type Memory interface {
	Name() string // in messages, such as "me.mem"
	Load() data.Table
	Store(data.Table)
}

// OpenMemory is a memory as one script sees it.
type OpenMemory struct {
	Memory
	WhyReadOnly string // "" if the script may change it
}

// MemoryResult is a memory, which is an ordinary table to the script.
var MemoryResult = Output[OpenMemory]{newType("table"), func(results Results, m OpenMemory) {
	if m.WhyReadOnly != "" {
		results.ReadOnly(ReadOnly{m.Load(), m.Name(), m.WhyReadOnly})
		return
	}
	results.Memory(m.Memory)
}}

func (c *Context) open(memory Memory) OpenMemory {
	switch {
	case c.Role == Test:
		return OpenMemory{memory, "A test only looks."}
	case c.Canvas != nil:
		return OpenMemory{memory, drawOnlyLooks}
	}
	return OpenMemory{Memory: memory}
}

func (c *Context) replace(memory Memory, table Value) {
	c.noteChange(memory.Name())
	table.StoreIn(memory)
}

// memoriesInAll is how many full memories all of a world's may add up to.
const memoriesInAll = 16

// noteStore counts a change to a memory. It stops many memories, each under the limit, from filling the machine.
func (c *Context) noteStore() {
	c.Changes++
	if limit := memoriesInAll * c.MemoryLimit; c.World.Inside(state.Access).MemSize() > limit {
		panic(fault.Errorf("all memories together have grown past their limit of %g MB", float64(limit)/(1<<20)).
			Fix("Forget what is no longer needed. If the need is honest, raise --max-mem."))
	}
}

type monsterMemory struct {
	c *Context
	m *engine.Monster
}

// memoryOf is for the monster itself, the game and the tests.
func (c *Context) memoryOf(m *engine.Monster) Memory {
	if c.Role == Mind && m != c.Me {
		panic(fault.Errorf("a mind cannot look into the memory of %v", m).Fix("Share things through team.mem."))
	}
	return monsterMemory{c, m}
}

func (mem monsterMemory) Name() string {
	if mem.m == mem.c.Me {
		return "me.mem"
	}
	return "a monster's mem"
}

func (mem monsterMemory) Load() data.Table { return mem.m.Mem() }

func (mem monsterMemory) Store(t data.Table) {
	mem.c.World.SetMem(mem.m, t)
	mem.c.noteStore()
}

type teamMemory struct {
	c    *Context
	team string
}

func (mem teamMemory) Name() string     { return "team.mem" }
func (mem teamMemory) Load() data.Table { return mem.c.World.TeamMem(mem.team) }

func (mem teamMemory) Store(t data.Table) {
	mem.c.World.SetTeamMem(mem.team, t)
	mem.c.noteStore()
}

type gameMemory struct{ c *Context }

func (mem gameMemory) Name() string     { return "game.mem" }
func (mem gameMemory) Load() data.Table { return mem.c.World.GameMem() }

func (mem gameMemory) Store(t data.Table) {
	mem.c.World.SetGameMem(t)
	mem.c.noteStore()
}

const onlyTheGameWrites = "A mind may read it, and only the game changes it; minds share things through team.mem."

func openGameMemory(c *Context) OpenMemory {
	c.needWorld("game.mem")
	if c.Role == Mind {
		return OpenMemory{gameMemory{c}, onlyTheGameWrites}
	}
	return c.open(gameMemory{c})
}

func replaceGameMemory(c *Context, _ *Thing, table Value) {
	c.needWorld("game.mem")
	if c.Role == Mind {
		panic(fault.Errorf("game.mem cannot be changed here").Fix(onlyTheGameWrites))
	}
	c.replace(gameMemory{c}, table)
}
