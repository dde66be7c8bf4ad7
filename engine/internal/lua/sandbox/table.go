package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/compile"
)

// Table is a table as the library sees it, without its metatable: one of Lua's own, or a proxy for a memory.
type Table interface {
	Get(key lua.LValue) lua.LValue
	Set(key, value lua.LValue)
	Len() int
	// keys returns the keys in any order.
	keys() []lua.LValue
}

// rawTable is a table of Lua's own: gopher-lua's, or one that compiled code has made.
type rawTable interface {
	lua.LValue
	Len() int
	RawGet(key lua.LValue) lua.LValue
	RawGetInt(key int) lua.LValue
	RawGetString(key string) lua.LValue
	RawSet(key, value lua.LValue)
	Append(value lua.LValue)
	Insert(key int, value lua.LValue)
	Remove(key int) lua.LValue
	ForEach(func(key, value lua.LValue))
}

// asRawTable is quicker than an assertion of the interface.
func asRawTable(v lua.LValue) (rawTable, bool) {
	switch t := v.(type) {
	case *compile.Table:
		return t, true
	case *lua.LTable:
		return t, true
	}
	return nil, false
}

func metatableOf(v lua.LValue) lua.LValue {
	switch t := v.(type) {
	case *compile.Table:
		if t.Metatable != nil {
			return t.Metatable
		}
	case *lua.LTable:
		return t.Metatable
	}
	return lua.LNil
}

func changeMetatable(of rawTable, meta lua.LValue) {
	switch t := of.(type) {
	case *compile.Table:
		t.Metatable = meta
		if meta == lua.LNil {
			t.Metatable = nil
		}
	case *lua.LTable:
		t.Metatable = meta
	}
}

// guard sends all further stores in a table through the hook, which keeps its cursor and its memory true.
func guard(v lua.LValue) {
	if t, isCompiled := v.(*compile.Table); isCompiled {
		t.Guarded = true
	}
}

// AsTable returns the table that v is, if it is one.
func (vm *VM) AsTable(v lua.LValue) (Table, bool) {
	if t, ok := asRawTable(v); ok {
		return nativeTable{vm, t}, true
	}
	if p := asProxy(v); p != nil {
		return p, true
	}
	return nil, false
}

// List makes a Lua list of n values, none of them nil.
func (vm *VM) List(n int, value func(i int) lua.LValue) lua.LValue {
	vm.Allocate(tableBytes + slotBytes*int64(n))
	vm.Charge(4 + n)
	if vm.machine != nil {
		t := vm.machine.NewTable(n)
		for i := range n {
			t.Add(ValueOf(value(i)))
		}
		return t
	}
	t := vm.root.CreateTable(n, 0)
	for i := range n {
		t.Append(value(i))
	}
	return t
}

// Field is a name in a record, with its value.
type Field struct {
	Name  string
	Value int
}

// Record makes a Lua table of named whole numbers, such as a place.
func (vm *VM) Record(fields ...Field) lua.LValue {
	t := vm.emptyRecord(len(fields))
	for _, f := range fields {
		switch t := t.(type) {
		case *compile.Table:
			t.SetField(f.Name, Number(float64(f.Value)))
		case *lua.LTable:
			t.RawSetString(f.Name, Int(f.Value))
		}
	}
	return t
}

// emptyRecord has room for so many named fields.
func (vm *VM) emptyRecord(fields int) rawTable {
	vm.Allocate(tableBytes + fieldBytes*int64(fields))
	vm.Charge(4 + 8*fields)
	if vm.machine != nil {
		return vm.machine.NewTable(0)
	}
	return vm.root.CreateTable(0, max(fields, 1)) // With no hint, gopher-lua's first field would take 2 KB.
}

// nativeTable is a rawTable with its checks and charges.
// Its list never ends in nils, because # would walk over them each time.
type nativeTable struct {
	vm *VM
	t  rawTable
}

func (n nativeTable) Len() int { return n.t.Len() }

func (n nativeTable) Get(key lua.LValue) lua.LValue {
	if s, ok := key.(lua.LString); ok {
		n.vm.Charge(len(s) / (4 * bytesPerStep))
	}
	return n.t.RawGet(key)
}

func (n nativeTable) Set(key, value lua.LValue) {
	vm := n.vm
	vm.mustBeChangeable(n.t)
	mustBeKey(key)
	if vm.isAttached(n.t) {
		vm.checkStore(n.t, key, value)
	}
	old := n.Get(key)
	index := listIndex(key)
	switch {
	case old == lua.LNil && value == lua.LNil:
		return
	case old == lua.LNil:
		n.chargeNewKey(key, index)
	}
	n.t.RawSet(key, value)
	if value == lua.LNil && index > 0 && n.t.RawGetInt(index+1) == lua.LNil {
		n.trim()
	}
}

// chargeNewKey pays for a key that the table lacks, and drops the table's cursor. The index is the key's listIndex.
func (n nativeTable) chargeNewKey(key lua.LValue, index int) {
	vm := n.vm
	if vm.call.cursors != nil {
		delete(vm.call.cursors, n.t)
	}
	if index > 0 {
		// gopher-lua fills the gap up to a new index with nils.
		gap := max(0, index-n.t.Len())
		vm.Allocate(slotBytes * int64(gap))
		vm.Charge(gap / 2)
		return
	}
	vm.Allocate(fieldBytes)
	vm.Charge(8)
	vm.call.inserts++
	if rank(key) == rankOther {
		vm.serial(key)
	}
}

// trim drops the nils from the end of gopher-lua's list. Its true length is
// hidden, so it puts a mark after the last value and removes up to that.
func (n nativeTable) trim() {
	t, isGophers := n.t.(*lua.LTable)
	if !isGophers {
		return
	}
	mark := n.vm.objectMeta
	t.RawSetInt(t.Len()+1, mark)
	for t.Remove(0) != mark {
	}
}

func (n nativeTable) keys() []lua.LValue {
	// Go's map iteration also passes the slots of removed keys, so the charge goes by the keys ever inserted.
	n.vm.Charge(n.t.Len()/8 + n.vm.call.inserts/256)
	var keys []lua.LValue
	n.t.ForEach(func(key, _ lua.LValue) { keys = append(keys, key) })
	return keys
}

// listIndex is the key's place in gopher-lua's list part, or 0.
func listIndex(key lua.LValue) int {
	if n, ok := key.(lua.LNumber); ok && n >= 1 && n < lua.LNumber(lua.MaxArrayIndex) && n == lua.LNumber(int(n)) {
		return int(n)
	}
	return 0
}

func mustBeKey(key lua.LValue) {
	if n, ok := key.(lua.LNumber); key == lua.LNil || ok && math.IsNaN(float64(n)) {
		panic(fault.Errorf("a table's key cannot be %s", Describe(key)).Fix("Check the value between [ and ]."))
	}
}

// PlainField reads a field of a table that compiled code has made. For any other value it is nil.
func PlainField(table Value, name string) Value {
	if t, isCompiled := table.Ref().(*compile.Table); isCompiled {
		return t.Field(name)
	}
	return ValueOf(lua.LNil)
}

// Peek reads a field at no cost, and calls no metamethod. In a proxy it finds only numbers.
func (vm *VM) Peek(v lua.LValue, name string) lua.LValue {
	if t, ok := asRawTable(v); ok {
		return t.RawGetString(name)
	}
	if p := asProxy(v); p != nil {
		if field := p.table.Get(data.String(name)); field.Kind() == data.KindNumber {
			return lua.LNumber(field.Number())
		}
	}
	return lua.LNil
}
