package api

import (
	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/state"
)

// Memory is a table that the engine keeps between calls. Within a call, one memory is always the same pointer.
type Memory interface {
	Name() string // in messages, such as "me.mem"
	Load() data.Table
	Store(data.Table)
	// Slot is room for a number that belongs to whatever runs the script.
	Slot() *int
}

// slot is a Memory's Slot.
type slot int

func (s *slot) Slot() *int { return (*int)(s) }

// thingMemories are those of one handle.
type thingMemories struct {
	mem    monsterMemory
	traits traitsMemory
}

func (t *Thing) memories() *thingMemories {
	if t.own == nil {
		t.own = &thingMemories{}
	}
	return t.own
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
	case c.Callback == Check:
		return OpenMemory{memory, checkOnlyLooks}
	}
	return OpenMemory{Memory: memory}
}

// openOf is open for a memory that belongs to a monster or an item.
func (c *Context) openOf(owner *Thing, memory Memory) OpenMemory {
	if owner.Away != "" {
		return OpenMemory{memory, "Its area stands still until the player returns."}
	}
	return c.open(memory)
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
	c.checkMemories()
}

func (c *Context) checkMemories() {
	if limit := memoriesInAll * c.MemoryLimit; c.World.Inside(state.Access).MemSize() > limit {
		panic(fault.Errorf("all memories together have grown past their limit of %g MB", float64(limit)/(1<<20)).
			Fix("Forget what is no longer needed. If the need is honest, raise --max-mem."))
	}
}

type monsterMemory struct {
	slot
	c *Context
	m *engine.Monster
}

// memoryOf is for the monster itself, the rules and the tests.
func (c *Context) memoryOf(t *Thing) Memory {
	if c.Role == Mind && t.Monster != c.Me {
		panic(fault.Errorf("a mind cannot look into the memory of %v", t.Monster).Fix("Share things through team.mem."))
	}
	mem := &t.memories().mem
	mem.c, mem.m = c, t.Monster
	return mem
}

func (mem *monsterMemory) Name() string {
	if mem.m == mem.c.Me && mem.c.Role == Mind {
		return "me.mem"
	}
	return "a monster's mem"
}

func (mem *monsterMemory) Load() data.Table { return mem.m.Mem() }

func (mem *monsterMemory) Store(t data.Table) {
	mem.c.World.SetMem(mem.m, t)
	mem.c.noteStore()
}

// traitsMemory is the traits of a monster or else of an item.
type traitsMemory struct {
	slot
	c    *Context
	m    *engine.Monster
	item *engine.Item
}

func (c *Context) traitsOf(t *Thing) Memory {
	mem := &t.memories().traits
	mem.c, mem.m, mem.item = c, t.Monster, t.Item
	return mem
}

func (mem *traitsMemory) Name() string {
	if mem.item != nil {
		return "an item's traits"
	}
	return "a monster's traits"
}

func (mem *traitsMemory) Load() data.Table {
	if mem.item != nil {
		return mem.item.Traits()
	}
	return mem.m.Traits()
}

func (mem *traitsMemory) Store(t data.Table) {
	if mem.item != nil {
		mem.c.World.Inside(state.Access).SetItemTraits(mem.item, t)
	} else {
		mem.c.World.Inside(state.Access).SetTraits(mem.m, t)
	}
	mem.c.noteStore()
}

// effectMemory is the data of the running effect. It outlasts the effect, for a callback that is still running.
type effectMemory struct {
	slot
	c      *Context
	bearer *engine.Monster
	effect state.Effect // as it was last seen
	ended  bool         // It has finished, so an effect of that name on the bearer is a new one.
}

// EffectData is the last argument of an effect's callbacks. c.Me is the bearer.
func (c *Context) EffectData(effect state.Effect) Memory {
	return &effectMemory{c: c, bearer: c.Me, effect: effect, ended: c.Callback == EffectFinish}
}

func (mem *effectMemory) Name() string { return "an effect's data" }

func (mem *effectMemory) Load() data.Table {
	if now, found := mem.c.World.Inside(state.Access).Effect(mem.bearer, mem.effect.Name); found && !mem.ended {
		mem.effect = now
	}
	return mem.effect.Data
}

func (mem *effectMemory) Store(t data.Table) {
	mem.effect.Data = t
	if !mem.ended {
		mem.c.World.Inside(state.Access).SetEffectData(mem.bearer, mem.effect.Name, t)
		mem.c.noteStore()
	}
}

// scratchMemory is a table that lasts for one call.
type scratchMemory struct {
	slot
	table data.Table
}

// Scratch makes a memory that nothing else reads.
func Scratch(table data.Table) Memory { return &scratchMemory{table: table} }

func (mem *scratchMemory) Name() string       { return "an argument" }
func (mem *scratchMemory) Load() data.Table   { return mem.table }
func (mem *scratchMemory) Store(t data.Table) { mem.table = t }

type teamMemory struct {
	slot
	c    *Context
	team string
}

// teamMemory is that of the running monster's team, which a rule may change in the middle of a call.
func (c *Context) teamMemory() Memory {
	team := c.team()
	if c.teamMemories[team] == nil {
		if c.teamMemories == nil {
			c.teamMemories = map[string]*teamMemory{}
		}
		c.teamMemories[team] = &teamMemory{c: c, team: team}
	}
	return c.teamMemories[team]
}

func (mem *teamMemory) Name() string     { return "team.mem" }
func (mem *teamMemory) Load() data.Table { return mem.c.World.TeamMem(mem.team) }

func (mem *teamMemory) Store(t data.Table) {
	mem.c.World.SetTeamMem(mem.team, t)
	mem.c.noteStore()
}

type gameMemory struct {
	slot
	c *Context
}

func (c *Context) gameMemory() Memory {
	c.gameMem.c = c
	return &c.gameMem
}

func (mem *gameMemory) Name() string     { return "game.mem" }
func (mem *gameMemory) Load() data.Table { return mem.c.World.GameMem() }

func (mem *gameMemory) Store(t data.Table) {
	mem.c.World.SetGameMem(t)
	mem.c.noteStore()
}

const onlyTheGameWrites = "A mind may read it, and only the rules change it; minds share things through team.mem."

func openGameMemory(c *Context) OpenMemory {
	c.needWorld("game.mem")
	if c.Role == Mind {
		return OpenMemory{c.gameMemory(), onlyTheGameWrites}
	}
	return c.open(c.gameMemory())
}

func replaceGameMemory(c *Context, _ *Thing, table Value) {
	c.needWorld("game.mem")
	if c.Role == Mind {
		panic(fault.Errorf("game.mem cannot be changed here").Fix(onlyTheGameWrites))
	}
	c.replace(c.gameMemory(), table)
}
