package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// Object is a Go value that a script can hold. Its methods may panic with a fault.
type Object interface {
	// Describe names it in messages and for tostring, as in "bat #3".
	Describe() string
	// Field is object.name.
	Field(name string) Value
	// SetField is object.name = value.
	SetField(name string, value lua.LValue)
}

// Handle is an Object that can be stored in a memory, by its id. Host.Handle brings it back.
type Handle interface {
	Object
	ID() int
}

// Object makes a Lua value of o. Its address is the value, so o may keep it in a field.
func (vm *VM) Object(o Object) lua.LUserData {
	return lua.LUserData{Value: o, Metatable: vm.objectMeta}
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
		state.Push(indexUserData(state.Get(1).(*lua.LUserData), ValueOf(state.Get(2))).Box())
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

// Field is object.name, for an Object or a memory.
func (vm *VM) Field(object *lua.LUserData, name string) Value {
	if p, isProxy := object.Value.(*proxy); isProxy {
		return p.get(data.String(name))
	}
	return object.Value.(Object).Field(name)
}

func indexUserData(userdata *lua.LUserData, key Value) Value {
	if p, isProxy := userdata.Value.(*proxy); isProxy {
		k, _ := keyOf(key)
		return p.get(k)
	}
	object := userdata.Value.(Object)
	return object.Field(fieldName(object, key.Box()))
}

func storeInUserData(userdata *lua.LUserData, key, value Value) {
	if p, isProxy := userdata.Value.(*proxy); isProxy {
		p.set(key, value)
		return
	}
	object := userdata.Value.(Object)
	object.SetField(fieldName(object, key.Box()), value.Box())
}

func fieldName(object Object, key lua.LValue) string {
	name, ok := key.(lua.LString)
	if !ok {
		panic(fault.Errorf("%s has only named fields, and cannot be indexed with %s", object.Describe(), Describe(key)))
	}
	return string(name)
}
