package engine

import (
	"slices"
	"strings"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// Mem is what the monster remembers.
func (m *Monster) Mem() data.Table { return m.state.Mem }

// SetMem replaces what a living monster remembers.
func (w *World) SetMem(m *Monster, mem data.Table) {
	if m.Alive() {
		w.replaceMem(&m.state.Mem, mem)
	}
}

// replaceMem keeps the sum of the memories' sizes true.
func (w *World) replaceMem(old *data.Table, mem data.Table) {
	w.memSize += mem.Size() - old.Size()
	*old = mem
}

func (w *World) findTeam(name string) (index int, found bool) {
	return slices.BinarySearchFunc(w.run.Teams, name, func(t state.Team, name string) int {
		return strings.Compare(t.Name, name)
	})
}

// TeamMem is what the members of a team remember together.
func (w *World) TeamMem(team string) data.Table {
	if i, found := w.findTeam(team); found {
		return w.run.Teams[i].Mem
	}
	return data.Table{}
}

// SetTeamMem replaces what a team remembers.
func (w *World) SetTeamMem(team string, mem data.Table) {
	i, found := w.findTeam(team)
	if !found {
		w.run.Teams = slices.Insert(w.run.Teams, i, state.Team{Name: team})
	}
	w.replaceMem(&w.run.Teams[i].Mem, mem)
	if mem.Count() == 0 {
		w.run.Teams = slices.Delete(w.run.Teams, i, i+1)
	}
}

// GameMem is what the game remembers.
func (w *World) GameMem() data.Table { return w.run.GameMem }

// SetGameMem replaces what the game remembers.
func (w *World) SetGameMem(mem data.Table) { w.replaceMem(&w.run.GameMem, mem) }
