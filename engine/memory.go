package engine

import "monsterm/engine/data"

// memory is what teams and the game remember. Each monster holds its own.
type memory struct {
	game  data.Table
	teams map[string]data.Table
	size  int64 // of these and of the monsters' together
}

func (mem *memory) replace(old, with data.Table) data.Table {
	mem.size += with.Size() - old.Size()
	return with
}

// Mem is what the monster remembers.
func (m *Monster) Mem() data.Table { return m.mem }

// SetMem replaces what a living monster remembers.
func (w *World) SetMem(m *Monster, mem data.Table) {
	if m.Alive() {
		m.mem = w.memory.replace(m.mem, mem)
	}
}

func (w *World) forget(m *Monster) { w.SetMem(m, data.Table{}) }

// TeamMem is what the members of a team remember together.
func (w *World) TeamMem(team string) data.Table { return w.memory.teams[team] }

// SetTeamMem replaces what a team remembers.
func (w *World) SetTeamMem(team string, mem data.Table) {
	if w.memory.teams == nil {
		w.memory.teams = map[string]data.Table{}
	}
	w.memory.teams[team] = w.memory.replace(w.memory.teams[team], mem)
	if mem.Count() == 0 {
		delete(w.memory.teams, team)
	}
}

// GameMem is what the game remembers.
func (w *World) GameMem() data.Table { return w.memory.game }

// SetGameMem replaces what the game remembers.
func (w *World) SetGameMem(mem data.Table) { w.memory.game = w.memory.replace(w.memory.game, mem) }
