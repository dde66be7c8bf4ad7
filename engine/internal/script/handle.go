package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
)

// handle is a script's hold on a monster or an item. Both are nil for one that was gone before the call.
type handle struct {
	s       *script
	value   *lua.LUserData
	id      int
	monster *engine.Monster
	item    *engine.Item

	lingers bool // it is dead, and was handed to the hook that is running

	shortcut *lua.LTable // has x and y, in a mind's handles of me and the player
	shown    engine.Point
}

// handles gives each id one Lua value in a call, so that == works. Those for
// me and the player are used again in every call.
type handles struct {
	me, player *handle
	// The first few others are used again too, since no handle outlives a call.
	few    []*handle
	inUse  int
	others map[int]*handle
}

func newHandles(s *script) handles { return handles{me: s.newHandle(0), player: s.newHandle(0)} }

// takeShortcuts is for a mind, since nobody moves while it thinks.
func (all *handles) takeShortcuts() {
	for _, h := range []*handle{all.me, all.player} {
		h.shortcut = h.s.vm.Shortcut(h.value)
	}
}

func (h *handle) updateShortcut() {
	if h.monster != nil && h.shown != h.monster.Pos() {
		h.shown = h.monster.Pos()
		h.shortcut.RawSetString("x", sandbox.Int(h.shown.X))
		h.shortcut.RawSetString("y", sandbox.Int(h.shown.Y))
	}
}

func (s *script) newHandle(id int) *handle {
	h := &handle{s: s, id: id}
	h.value = s.vm.Object(h)
	return h
}

func (h *handle) hold(m *engine.Monster) {
	if h.id, h.monster = 0, m; m != nil {
		h.id = m.ID()
	}
}

func (s *script) resetHandles() {
	s.handles.me.hold(s.me)
	if s.handles.inUse > 0 {
		s.handles.inUse, s.handles.others = 0, nil
	}
	if s.followPlayer(); s.handles.me.shortcut != nil {
		s.handles.me.updateShortcut()
		s.handles.player.updateShortcut()
	}
}

// followPlayer keeps the global true to the world.
func (s *script) followPlayer() {
	if h, player := s.handles.player, s.w.Player(); h.monster != player {
		h.hold(player)
		s.vm.SetGlobal("player", s.monster(player))
	}
}

// monster is the Lua value of m, which may be nil.
func (s *script) monster(m *engine.Monster) lua.LValue {
	switch m {
	case nil:
		return lua.LNil
	case s.handles.player.monster:
		return s.handles.player.value
	case s.me:
		return s.handles.me.value
	}
	h := s.other(m.ID())
	h.monster = m
	return h.value
}

// item is the Lua value of it, which may be nil.
func (s *script) item(it *engine.Item) lua.LValue {
	if it == nil {
		return lua.LNil
	}
	h := s.other(it.ID())
	h.item = it
	return h.value
}

func (s *script) other(id int) *handle {
	const few = 8
	all := &s.handles
	s.vm.Charge(2)
	for _, h := range all.few[:all.inUse] {
		if h.id == id {
			return h
		}
	}
	if h := all.others[id]; h != nil {
		return h
	}
	if s.vm.Allocate(112); all.inUse == few {
		if all.others == nil {
			all.others = map[int]*handle{}
		}
		all.others[id] = s.newHandle(id)
		return all.others[id]
	} else if all.inUse == len(all.few) {
		all.few = append(all.few, s.newHandle(id))
	}
	h := all.few[all.inUse]
	h.id, h.monster, h.item, h.lingers = id, nil, nil, false
	all.inUse++
	return h
}

func (s *script) monsterList(monsters []*engine.Monster) lua.LValue {
	return s.vm.List(len(monsters), func(i int) lua.LValue { return s.monster(monsters[i]) })
}

func (s *script) Handle(id int) lua.LValue {
	if id == s.handles.player.id {
		return s.handles.player.value
	}
	s.vm.Charge(4)
	if m := s.w.Monster(id); m != nil {
		return s.monster(m)
	} else if it := s.w.Item(id); it != nil {
		return s.item(it)
	}
	return s.other(id).value
}

func (h *handle) ID() int { return h.id }

func (h *handle) alive() bool {
	return h.monster != nil && h.monster.Alive() || h.item != nil && h.item.Exists()
}

func (h *handle) pos() engine.Point {
	if h.item != nil {
		return h.item.Pos()
	}
	return h.monster.Pos()
}

// known reports whether the fields can be read. The world keeps a dead player, and no other dead.
func (h *handle) known() bool { return h.alive() || h.lingers || h == h.s.handles.player }

func (h *handle) Describe() string {
	if !h.known() {
		return fmt.Sprintf("#%d (dead)", h.id)
	}
	if h.item != nil {
		return h.item.String()
	}
	return h.monster.String()
}

func (h *handle) Field(name string) lua.LValue {
	switch {
	case !h.known() && name != "id" && name != "alive":
		panic(h.dead("has no '" + name + "'"))
	case h.item != nil:
		return itemClass.field(name).get(h)
	}
	return monsterClass.field(name).get(h)
}

func (h *handle) dead(consequence string) *fault.Error {
	return fault.Errorf("#%d is dead, so it %s", h.id, consequence).Fix("Test a remembered handle first: if target.alive then ... end")
}

func (h *handle) SetField(name string, value lua.LValue) {
	if !h.known() {
		panic(h.dead("has no '" + name + "'"))
	}
	if h.item != nil {
		panic(fault.Errorf("an item's fields are read-only").Fix("Keep values of your own in %s, by the item's id.", h.s.Memory()))
	}
	if e := h.s.monsterWrite(name); e != nil {
		panic(e)
	}
	monsterClass.named[name].set(h, value)
}

// monsterWrite is the error for assigning to that field of a monster, or nil.
func (s *script) monsterWrite(name string) *fault.Error {
	switch f := monsterClass.named[name]; {
	case f == nil && !monsterClass.isMisspeltForWriting(name):
		owner := "me"
		if s.role != asMind {
			owner = "player"
		}
		return fault.Errorf("a monster has no field '%s', and none can be added", name).
			Fix("Keep it in the memory: %s.mem.%s", owner, name)
	case f == nil || f.set != nil:
		return monsterClass.unknown(name)
	}
	e := fault.Errorf("a monster's '%s' is read-only", name)
	switch isPlace := name == "x" || name == "y"; {
	case isPlace && s.role == asGame:
		return e.Fix("To move it: place(who, x, y)")
	case isPlace:
		return e.Fix("A mind proposes, and the rules move it: return step(dx, dy)")
	}
	return e.Fix("Only the rules change it. Keep values of your own in %s.", s.Memory())
}

func asHandle(v lua.LValue) (*handle, bool) {
	h, ok := sandbox.ObjectOf(v).(*handle)
	return h, ok
}
