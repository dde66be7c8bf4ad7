package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/state"
)

// action is an engine.Action as a Lua object.
type action struct{ engine.Action }

func (a *action) Describe() string { return "the action " + a.String() }

func (a *action) Field(name string) sandbox.Value {
	panic(fault.Errorf("%s has no field '%s'", a.Describe(), name).
		Fix("An action is only to be returned; me.last tells how it went."))
}

func (a *action) SetField(name string, _ lua.LValue) { a.Field(name) }

func asAction(v lua.LValue) (*action, bool) {
	data, ok := v.(*lua.LUserData)
	if !ok {
		return nil, false
	}
	a, ok := data.Value.(*action)
	return a, ok
}

// singleton is the global team or game as a Lua object.
type singleton struct {
	s     *script
	class *api.Class
}

func (o singleton) Describe() string { return o.class.Noun }

func (o singleton) Field(name string) sandbox.Value { return o.s.fieldValue(o.class.Field(name), nil) }

func (o singleton) SetField(name string, v lua.LValue) {
	o.class.Assign(&o.s.ctx, nil, name, o.s.assignedValue(v))
}

// handle is a monster or an item as a Lua object.
type handle struct {
	s     *script
	thing api.Thing
	value *lua.LUserData
}

func (s *script) newHandle(thing api.Thing) *handle {
	h := &handle{s: s, thing: thing}
	h.value = s.vm.Object(h)
	return h
}

func (h *handle) ID() int { return h.thing.ID }

func (h *handle) Describe() string { return h.thing.Describe() }

func (h *handle) Field(name string) sandbox.Value {
	return h.s.fieldValue(h.thing.Field(name), &h.thing)
}

func (h *handle) SetField(name string, v lua.LValue) {
	h.thing.Assign(&h.s.ctx, name, h.s.assignedValue(v))
}

func asHandle(v lua.LValue) (*handle, bool) {
	data, ok := v.(*lua.LUserData)
	if !ok {
		return nil, false
	}
	h, ok := data.Value.(*handle)
	return h, ok
}

// pointAt makes the handle of me or of the player stand for m, which may be nil.
func (h *handle) pointAt(m *engine.Monster) {
	h.thing.Monster = m
	h.thing.ID = 0
	if m != nil {
		h.thing.ID = m.ID()
	}
}

// handles gives each id one Lua value in a call, so that == works. No handle outlives a call, so those of me and the
// player, and a pool of a few others, are used again in every call.
type handles struct {
	me, player *handle
	pool       []*handle
	inUse      int             // how many of the pool
	overflow   map[int]*handle // by id, once the pool is used up
}

const handlePoolSize = 8

func newHandles(s *script) handles {
	return handles{me: s.newHandle(api.Thing{}), player: s.newHandle(api.Thing{ReadableDead: true})}
}

func (s *script) resetHandles() {
	all := &s.handles
	all.me.pointAt(s.ctx.Me)
	if all.inUse > 0 {
		all.inUse = 0
		all.overflow = nil
	}
	s.followPlayer()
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
		s.vm.SetGlobal(api.Player.Name, h.value)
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
	for _, h := range all.pool[:all.inUse] {
		if h.thing.ID == id {
			return h
		}
	}
	if h := all.overflow[id]; h != nil {
		return h
	}
	s.vm.Allocate(112)
	if all.inUse == handlePoolSize {
		if all.overflow == nil {
			all.overflow = map[int]*handle{}
		}
		h := s.newHandle(api.Thing{ID: id, Away: s.areaOf(id)})
		all.overflow[id] = h
		return h
	}
	if all.inUse == len(all.pool) {
		all.pool = append(all.pool, s.newHandle(api.Thing{}))
	}
	h := all.pool[all.inUse]
	h.thing = api.Thing{ID: id, Away: s.areaOf(id)}
	all.inUse++
	return h
}

func (s *script) Handle(id int) lua.LValue {
	if id == s.handles.player.thing.ID {
		return s.handles.player.value
	}
	s.vm.Charge(4)
	if id == s.handles.me.thing.ID { // The bearer of an effect may be dead.
		return s.handles.me.value
	}
	if m := s.ctx.World.Monster(id); m != nil {
		return s.monsterHandle(m).value
	}
	if it := s.ctx.World.Item(id); it != nil {
		return s.itemHandle(it).value
	}
	h := s.handleByID(id)
	if h.thing.Away != "" && h.thing.Monster == nil && h.thing.Item == nil {
		h.thing.Monster, h.thing.Item = s.ctx.World.Inside(state.Access).Away(id)
		s.vm.Charge(50)
	}
	return h.value
}

// areaOf is a Thing's Away.
func (s *script) areaOf(id int) string {
	if inside := s.ctx.World.Inside(state.Access); inside.HasLeftAreas() {
		return inside.AreaOf(id)
	}
	return ""
}
