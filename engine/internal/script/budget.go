package script

import (
	"monsterm/engine"
)

const (
	// cellsPerBudget is for how many cells a script that may go over the whole map gets the default budget once more.
	cellsPerBudget = 12_500
	// cellsPerMonster is how many cells a monster counts for.
	cellsPerMonster = 4
	// mostAllocGrowth keeps a table that never stops growing from taking all of a computer's memory.
	mostAllocGrowth = 32
)

// growBudget gives a game or a test more steps and bytes on a large or crowded map. A limit that the user has set
// stays as it is.
func (s *script) growBudget(w *engine.World) {
	growth := int64(1 + (w.Width()*w.Height()+cellsPerMonster*w.MonsterCount())/cellsPerBudget)
	if growth == s.growth {
		return
	}
	s.growth = growth
	limits, defaults := s.rt.limits, Limits{}.OrDefault()
	if limits.Steps == defaults.Steps {
		limits.Steps *= growth
	}
	if limits.Alloc == defaults.Alloc {
		limits.Alloc *= min(growth, mostAllocGrowth)
	}
	s.vm.SetLimits(limits)
}
