package engine

import "monsterm/engine/internal/state"

// A recording holds these two, so that a later release knows what it can still compare.
const (
	// RulesVersion rises when the same scripts, seed and keys may play differently.
	RulesVersion = 2
	// HashVersion rises when the same state may have another Hash.
	HashVersion = 1
)

// These are hashed without being named anywhere; see package state.
var (
	newRunFields     = state.FindNewFields[state.Run]()
	newAreaFields    = state.FindNewFields[state.Area]()
	newMonsterFields = state.FindNewFields[state.Monster]()
	newItemFields    = state.FindNewFields[state.Item]()
)

// Hash sums up all the state that decides the future. It leaves out what is
// only looked at: characters, colours and messages.
func (w *World) Hash() uint64 {
	h := w.hashV1()
	newRunFields.Hash(&h, &w.run)
	newAreaFields.Hash(&h, &w.area.state)
	races := map[*Race]uint64{}
	for _, m := range w.monsters {
		if m.Alive() {
			m.hashV1(&h, races)
			newMonsterFields.Hash(&h, &m.state)
		}
	}
	for _, it := range w.items {
		if it.Exists() {
			var own state.Hasher
			newItemFields.Hash(&own, &it.state)
			if own != 0 {
				h.Words(uint64(it.ID()), own.Sum())
			}
		}
	}
	return h.Sum()
}
