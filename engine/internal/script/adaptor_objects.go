package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// action is an engine.Action as a Lua object.
type action struct {
	engine.Action
	userdata lua.LUserData
}

func (s *script) newAction(of engine.Action) *action {
	a := &action{Action: of}
	a.userdata = s.vm.Object(a)
	return a
}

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

func (o *singleton) Describe() string { return o.class.Noun }

func (o *singleton) Field(name string) sandbox.Value { return o.s.fieldValue(o.class.Field(name), nil) }

func (o *singleton) SetField(name string, v lua.LValue) {
	o.class.Assign(&o.s.ctx, nil, name, o.s.assignedValue(v))
}

// handle is a monster or an item as a Lua object.
type handle struct {
	s        *script
	thing    api.Thing
	userdata lua.LUserData
	opened   openedMemory
}

// openedMemory is the latest field of a handle that was a memory, which a script tends to read again and again.
type openedMemory struct {
	field   *api.Field
	value   lua.LValue
	version int // the VM's MemoryVersion
}

// memoryField reads a field that is a memory.
func (h *handle) memoryField(f *api.Field) sandbox.Value {
	s := h.s
	if h.opened.field == f && h.opened.version == s.vm.MemoryVersion() {
		return sandbox.ValueOf(h.opened.value)
	}
	v := s.fieldValue(f, &h.thing)
	// A memory that this script may only read does not come from Open, so MemoryVersion says nothing about it.
	if v.Ref() == s.results.opened {
		h.opened = openedMemory{f, v.Ref(), s.vm.MemoryVersion()}
	}
	return v
}

func (s *script) newHandle(thing api.Thing) *handle {
	h := &handle{s: s, thing: thing}
	h.userdata = s.vm.Object(h)
	return h
}

func (h *handle) value() lua.LValue { return &h.userdata }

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
