package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/state"
)

// pointAt makes the handle of me or of the player stand for m, which may be nil.
func (h *handle) pointAt(m *engine.Monster) {
	h.thing.Monster = m
	h.thing.ID = 0
	if m != nil {
		h.thing.ID = m.ID()
	}
}

// handles gives each id one Lua value in a call, so that == works. No handle outlives a call, so all are used again.
type handles struct {
	me, player *handle
	pool       []*handle // the others
	inUse      int       // how many of the pool
	// index is a hash table of those in use, which each call finds empty without clearing it.
	// Its length is a power of 2.
	index []indexEntry
	call  uint32
}

// indexEntry is empty unless it has the number of the running call.
type indexEntry struct {
	id          int
	call, place uint32 // place is in the pool
}

// pooledHandles is how many handles each call takes over from the one before.
const pooledHandles = 1 << 17

func newHandles(s *script) handles {
	return handles{
		me: s.newHandle(api.Thing{}), player: s.newHandle(api.Thing{ReadableDead: true}),
		index: make([]indexEntry, 32), call: 1,
	}
}

// reset gets ready for a new call.
func (all *handles) reset(me *engine.Monster) {
	all.me.pointAt(me)
	if all.inUse == 0 {
		return
	}
	all.inUse = 0
	all.call++
	if all.call == 0 || len(all.pool) > pooledHandles {
		all.pool, all.index, all.call = nil, make([]indexEntry, 32), 1
	}
}

// entry returns the one of the index that has an id, or else the empty one in which it belongs.
func (all *handles) entry(id int) *indexEntry {
	const spread = 0x9E3779B97F4A7C15 // Ids that are close get places that are far apart.
	for i := uint64(id) * spread >> 32; ; i++ {
		if e := &all.index[i&uint64(len(all.index)-1)]; e.call != all.call || e.id == id {
			return e
		}
	}
}

func (all *handles) growIndex() {
	all.index = make([]indexEntry, 2*len(all.index))
	for place, h := range all.pool[:all.inUse] {
		*all.entry(h.thing.ID) = indexEntry{h.thing.ID, all.call, uint32(place)}
	}
}

// followPlayer keeps the global player true to the world.
func (s *script) followPlayer() {
	h, player := s.handles.player, s.ctx.World.Player()
	if h.thing.Monster == player {
		return
	}
	h.pointAt(player)
	if player == nil {
		s.vm.SetGlobal(api.Player.Name, lua.LNil)
	} else {
		s.vm.SetGlobal(api.Player.Name, h.value())
	}
}

func (s *script) monsterHandle(m *engine.Monster) *handle {
	switch m {
	case s.handles.player.thing.Monster:
		return s.handles.player
	case s.ctx.Me:
		return s.handles.me
	}
	h := s.handleByID(m.ID())
	h.thing.Monster = m
	return h
}

func (s *script) itemHandle(it *engine.Item) *handle {
	h := s.handleByID(it.ID())
	h.thing.Item = it
	return h
}

// handleByID finds or makes the handle of something other than me and the player.
func (s *script) handleByID(id int) *handle {
	all := &s.handles
	s.vm.Charge(2)
	e := all.entry(id)
	if e.call == all.call {
		return all.pool[e.place]
	}
	s.vm.Allocate(112)
	*e = indexEntry{id, all.call, uint32(all.inUse)}
	if all.inUse == len(all.pool) {
		all.pool = append(all.pool, s.newHandle(api.Thing{}))
	}
	h := all.pool[all.inUse]
	h.thing.Reuse(id, s.areaOf(id))
	all.inUse++
	if 2*all.inUse > len(all.index) {
		all.growIndex()
	}
	return h
}

func (s *script) Handle(id int) lua.LValue {
	if id == s.handles.player.thing.ID {
		return s.handles.player.value()
	}
	s.vm.Charge(4)
	if id == s.handles.me.thing.ID { // The bearer of an effect may be dead.
		return s.handles.me.value()
	}
	if m := s.ctx.World.Monster(id); m != nil {
		return s.monsterHandle(m).value()
	}
	if it := s.ctx.World.Item(id); it != nil {
		return s.itemHandle(it).value()
	}
	h := s.handleByID(id)
	if h.thing.Away != "" && h.thing.Monster == nil && h.thing.Item == nil {
		h.thing.Monster, h.thing.Item = s.ctx.World.Inside(state.Access).Away(id)
		s.vm.Charge(50)
	}
	return h.value()
}

// areaOf is a Thing's Away.
func (s *script) areaOf(id int) string {
	if inside := s.ctx.World.Inside(state.Access); inside.HasLeftAreas() {
		return inside.AreaOf(id)
	}
	return ""
}
