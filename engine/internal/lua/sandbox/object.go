package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
)

// Object is a Go value that a script can hold. Its methods may panic with a fault.
type Object interface {
	// Describe names it in messages and for tostring, as in "bat #3".
	Describe() string
	// Field is object.name.
	Field(name string) lua.LValue
	// SetField is object.name = value.
	SetField(name string, value lua.LValue)
}

// Handle is an Object that can be stored in a memory, by its id. Host.Handle brings it back.
type Handle interface {
	Object
	ID() int
}

// Object makes a Lua value of o.
func (vm *VM) Object(o Object) *lua.LUserData {
	return &lua.LUserData{Value: o, Metatable: vm.objectMeta}
}

// Shortcut lets a script read some of an object's fields without a call into
// Go, which costs several times as much. It returns the table of those fields,
// which the caller must keep up to date.
func (vm *VM) Shortcut(object *lua.LUserData) *lua.LTable {
	fields := vm.root.CreateTable(0, 4)
	fallback := vm.root.CreateTable(0, 1)
	meta := vm.root.CreateTable(0, 2)
	fallback.RawSetString("__index", vm.root.NewFunction(func(state *lua.LState) int {
		o := object.Value.(Object)
		state.Push(o.Field(fieldName(o, state.Get(2))))
		return 1
	}))
	meta.RawSetString("__index", fields)
	meta.RawSetString("__len", vm.objectMeta.RawGetString("__len"))
	fields.Metatable = fallback
	object.Metatable = meta
	return fields
}

// Lookup makes a list that asks Go for each element as it is read, at no cost to the budgets.
func (vm *VM) Lookup(element func(i int) lua.LValue) lua.LValue {
	list := vm.root.CreateTable(0, 0)
	meta := vm.root.CreateTable(0, 1)
	meta.RawSetString("__index", vm.root.NewFunction(func(state *lua.LState) int {
		state.Push(element(state.ToInt(2) - 1))
		return 1
	}))
	list.Metatable = meta
	return list
}

// ObjectOf returns the Object in a Lua value, or nil.
func ObjectOf(v lua.LValue) Object {
	if data, ok := v.(*lua.LUserData); ok {
		object, _ := data.Value.(Object)
		return object
	}
	return nil
}

// newObjectMeta makes the metatable that objects and proxies share.
func (vm *VM) newObjectMeta() *lua.LTable {
	meta := vm.root.CreateTable(0, 2)
	meta.RawSetString("__index", vm.root.NewFunction(func(state *lua.LState) int {
		self, key := state.Get(1).(*lua.LUserData).Value, state.Get(2)
		if p, ok := self.(*proxy); ok {
			state.Push(p.Get(key))
		} else {
			object := self.(Object)
			state.Push(object.Field(fieldName(object, key)))
		}
		return 1
	}))
	meta.RawSetString("__len", vm.Function("", func(c Call) int {
		p := asProxy(c.Get(1))
		if p == nil {
			panic(vm.badOperand("take the length of", 0, Describe(c.Get(1))))
		}
		return c.Return(Int(p.Len()))
	}))
	return meta
}

func fieldName(object Object, key lua.LValue) string {
	name, ok := key.(lua.LString)
	if !ok {
		panic(fault.Errorf("%s has only named fields, and cannot be indexed with %s", object.Describe(), Describe(key)))
	}
	return string(name)
}
