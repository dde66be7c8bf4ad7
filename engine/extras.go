package engine

import (
	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// Undo shares a monster's extras and an item's overrides between turns, so each change makes a new copy.

// extras returns a copy of the monster's extras, to be changed and given to setExtras.
func (m *Monster) extras() state.Extras {
	if m.state.Extras == nil {
		return state.Extras{}
	}
	return *m.state.Extras
}

// setExtras keeps the sum of the memories' sizes true. The dead count for nothing in that.
func (w *World) setExtras(m *Monster, extras state.Extras) {
	if m.Alive() {
		w.memSize += extras.Size() - m.state.Extras.Size()
	}
	m.state.Extras = &extras
	if extras.Overrides == (state.Overrides{}) && len(extras.Effects) == 0 && !extras.IsPlayer {
		m.state.Extras = nil
	}
}

// overrides returns a copy of the item's overrides, to be changed and given to setOverrides.
func (it *Item) overrides() state.Overrides {
	if it.state.Extras == nil {
		return state.Overrides{}
	}
	return *it.state.Extras
}

func (w *World) setOverrides(it *Item, own state.Overrides) {
	if it.Exists() {
		w.memSize += own.Size() - it.state.Extras.Size()
	}
	it.state.Extras = &own
	if own == (state.Overrides{}) {
		it.state.Extras = nil
	}
}

// HasOwnStats reports whether any of a monster's stats has been assigned.
func (*inside) HasOwnStats(m *Monster) bool { return m.extras().Stats.Count() > 0 }

// SetStat assigns a value that the stat Accepts.
func (in *inside) SetStat(m *Monster, stat *state.Stat, value data.Value) {
	extras := m.extras()
	stats := extras.Stats.With(data.String(stat.Name), value)
	if stats != extras.Stats {
		extras.Stats = stats
		(*World)(in).setExtras(m, extras)
	}
	m.state.HP = min(m.state.HP, m.MaxHP())
}

// SetItemStat is SetStat for a stat that items have.
func (in *inside) SetItemStat(it *Item, stat *state.Stat, value data.Value) {
	own := it.overrides()
	own.Stats = own.Stats.With(data.String(stat.Name), value)
	(*World)(in).setOverrides(it, own)
}

// SetTraits replaces a monster's traits.
func (in *inside) SetTraits(m *Monster, traits data.Table) {
	extras := m.extras()
	extras.Traits = &traits
	(*World)(in).setExtras(m, extras)
}

// SetItemTraits replaces an item's traits.
func (in *inside) SetItemTraits(it *Item, traits data.Table) {
	own := it.overrides()
	own.Traits = &traits
	(*World)(in).setOverrides(it, own)
}
