package sandbox

import (
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// window shows plain data to Lua as a table. Nothing is copied until it is
// read, so a call costs what it touches, however large the memory is.
type window struct {
	vm    *VM
	self  *lua.LUserData
	table data.Table
	// open has the entries that Lua holds by reference; table only keeps their places.
	open    map[data.Value]lua.LValue
	name    string // of the memory that it is part of
	refusal string // why it cannot be changed, or ""
	lasting bool   // it may outlive the call, since the top level made it or the window that it lies in
}

func (vm *VM) newWindow(table data.Table, name, refusal string) *window {
	const kept = 16
	made := vm.call.memory.windows
	vm.call.memory.windows++
	if vm.Loading() {
		return vm.lastingWindow(table, name, refusal)
	}
	if made < len(vm.spare) {
		w := vm.spare[made]
		w.table, w.open, w.name, w.refusal = table, nil, name, refusal
		return w
	}
	w := &window{vm: vm, table: table, name: name, refusal: refusal}
	w.self = &lua.LUserData{Value: w, Metatable: vm.objectMeta}
	if made < kept {
		vm.spare = append(vm.spare, w)
	}
	return w
}

// lastingWindow makes a window that is never used again for another table.
func (vm *VM) lastingWindow(table data.Table, name, refusal string) *window {
	w := &window{vm: vm, table: table, name: name, refusal: refusal, lasting: true}
	w.self = &lua.LUserData{Value: w, Metatable: vm.objectMeta}
	return w
}

// inner makes the window for a table that lies in this one.
func (w *window) inner(table data.Table) *window {
	if w.lasting {
		return w.vm.lastingWindow(table, w.name, w.refusal)
	}
	return w.vm.newWindow(table, w.name, w.refusal)
}

// ReadOnly shows plain data to a script. The remedy is for one that tries to change it.
func (vm *VM) ReadOnly(table data.Table, name, remedy string) lua.LValue {
	return vm.newWindow(table, name, remedy).self
}

func asWindow(v lua.LValue) *window {
	if data, ok := v.(*lua.LUserData); ok {
		w, _ := data.Value.(*window)
		return w
	}
	return nil
}

func dataKey(key lua.LValue) (data.Value, bool) {
	switch key := key.(type) {
	case lua.LString:
		return data.String(string(key)), true
	case lua.LNumber:
		return data.Number(float64(key)), !math.IsNaN(float64(key))
	}
	return data.Value{}, false
}

// scalar converts what is stored by value.
func scalar(v lua.LValue) (data.Value, bool) {
	switch v := v.(type) {
	case *lua.LNilType:
		return data.Value{}, true
	case lua.LBool:
		return data.Bool(bool(v)), true
	case lua.LNumber:
		return data.Number(float64(v)), true
	case lua.LString:
		return data.String(string(v)), true
	}
	if handle, ok := ObjectOf(v).(Handle); ok {
		return data.Handle(handle.ID()), true
	}
	return data.Value{}, false
}

func (vm *VM) fromScalar(v data.Value) lua.LValue {
	switch v.Kind() {
	case data.KindNumber:
		return number(v.Number())
	case data.KindString:
		vm.noteString(len(v.Text()))
		return lua.LString(v.Text())
	case data.KindBool:
		return lua.LBool(v.Bool())
	case data.KindHandle:
		return vm.host.Handle(v.Handle())
	}
	return lua.LNil
}

// charge pays for one way down the table's tree.
func (w *window) charge(key data.Value, perLevel int) {
	w.vm.Charge(2 + (perLevel+len(key.Text())/(4*bytesPerStep))*bits.Len(uint(w.table.Count())))
}

func (w *window) Len() int { return w.table.Len() }

func (w *window) Get(key lua.LValue) lua.LValue {
	k, ok := dataKey(key)
	if !ok {
		return lua.LNil
	}
	w.charge(k, 1)
	value := w.table.Get(k)
	if value.Kind() == data.KindNil {
		w.vm.call.memory.missed = w
	}
	if value.Kind() != data.KindTable {
		return w.vm.fromScalar(value)
	}
	if w.open[k] == nil {
		w.hold(k, w.inner(value.Table()).self)
	}
	return w.open[k]
}

func (w *window) hold(key data.Value, value lua.LValue) {
	if w.open == nil {
		w.open = map[data.Value]lua.LValue{}
	}
	w.open[key] = value
}

func (w *window) Set(key, value lua.LValue) {
	vm := w.vm
	if w.refusal != "" {
		panic(fault.Errorf("%s cannot be changed here", w.name).Fix("%s", w.refusal))
	}
	mustBeKey(key)
	k, ok := dataKey(key)
	if !ok {
		panic(badKey(w.name, key))
	}
	stored, isScalar := scalar(value)
	if isScalar && stored.Text() == "" && w.table.Get(k).Kind() != data.KindNil {
		vm.noteStore(false)
	} else {
		vm.admit(w.self, key, value)
	}
	if w.charge(k, 5); isScalar {
		if vm.Charge(len(stored.Text()) / (4 * bytesPerStep)); w.open != nil {
			delete(w.open, k)
		}
	} else {
		vm.Allocate(fieldBytes)
		stored = data.Nested(data.Table{})
		w.hold(k, value)
	}
	before := w.table.Count()
	if w.table = w.table.With(k, stored); w.table.Count() > before {
		vm.Allocate(fieldBytes)
		delete(vm.call.cursors, w.self)
	}
	vm.mustFit(w.name, w.table)
}

func (w *window) keys() []lua.LValue {
	keys := make([]lua.LValue, 0, w.table.Count())
	for key := range w.table.All() {
		keys = append(keys, w.vm.fromScalar(key))
	}
	return keys
}
