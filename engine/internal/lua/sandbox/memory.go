package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/compile"
)

const maxMemDepth = 200

// Memory is a table that the engine keeps between calls. Within a call, one memory must always be the same pointer.
type Memory interface {
	Name() string // as scripts spell it: "me.mem"
	Load() data.Table
	// Store may panic with a fault.
	Store(data.Table)
	// Slot is room for a number of the VM's own, which spares it a search.
	Slot() *int
}

// memoryState is what one call has done with memories.
type memoryState struct {
	slots     []slot
	attached  map[lua.LValue]bool // gopher-lua's tables that were put in a memory
	lastStore frame               // the latest store that could have made a memory grow
	stored    bool                // something was stored, so the call must commit
	flushes   int                 // how many calls of Flush await their Refresh
	proxies   int                 // how many have been made
	lastMiss  *proxy              // the latest to be asked for a key that it lacks, for spelling suggestions
}

func (vm *VM) isAttached(t lua.LValue) bool {
	if t, isCompiled := t.(*compile.Table); isCompiled {
		return t.InMemory
	}
	return vm.call.memory.attached != nil && vm.call.memory.attached[t]
}

// slot is a memory that this call has opened, with the table that stands for it.
type slot struct {
	memory Memory
	name   string
	value  lua.LValue
	shared data.Table // what the memory held at the latest Flush
}

// slot returns a memory's slot, and opens the memory if this call has not yet done so.
func (vm *VM) slot(memory Memory) *slot {
	state, i := &vm.call.memory, memory.Slot()
	if *i >= len(state.slots) || state.slots[*i].memory != memory {
		vm.Allocate(fieldBytes)
		*i = len(state.slots)
		state.slots = slices.Grow(state.slots, 1)[:*i+1]
		s := &state.slots[*i]
		s.memory, s.name, s.shared = memory, memory.Name(), data.Table{}
		s.value = vm.newProxy(memory.Load(), s.name, "").self()
	}
	return &state.slots[*i]
}

// Open shows a memory to the script, as an ordinary table until the call ends.
func (vm *VM) Open(memory Memory) lua.LValue { return vm.slot(memory).value }

// MemoryVersion is a number that stays the same for as long as Open gives the same value for each memory.
func (vm *VM) MemoryVersion() int { return vm.memoryVersion }

// Replace makes a table the whole of a memory.
func (vm *VM) Replace(memory Memory, table lua.LValue) {
	if _, ok := vm.AsTable(table); !ok {
		panic(fault.Errorf("%s must be a table, not %s", memory.Name(), Describe(table)).
			Fix("To forget everything: %s = {}", memory.Name()))
	}
	vm.noteStore(true)
	check := storeCheck{vm: vm, name: memory.Name()}
	if err := check.visit(table, 1); err != nil {
		panic(err)
	}
	vm.slot(memory).value = table
	vm.memoryVersion++
}

// noteStore records that a memory has changed. Finding the line is slow, so that is done only for a store
// that could take a memory past a limit.
func (vm *VM) noteStore(mayGrow bool) {
	vm.Charge(6)
	vm.call.memory.stored = true
	if mayGrow {
		vm.call.memory.lastStore = vm.currentFrame()
	}
}

// mustFit ends the call if a memory's table is too large or too deep.
func (vm *VM) mustFit(name string, table data.Table) {
	if table.Size() > vm.limits.Mem {
		panic(exhausted{fault.Errorf("%s has grown past its limit of %s", name, Megabytes(vm.limits.Mem)).
			Fix("Forget what is no longer needed. If the need is honest, raise --max-mem.")})
	}
	if table.Depth() > maxMemDepth {
		panic(tooDeep(name))
	}
}

// commit stores the memories that the call has changed. Each table is copied as a value, so none stays shared.
func (vm *VM) commit() {
	vm.call.errorFrame = vm.call.memory.lastStore
	vm.storeSlots()
}

func (vm *VM) storeSlots() {
	s := snapshot{vm: vm}
	for i := range vm.call.memory.slots {
		slot := &vm.call.memory.slots[i]
		s.name = slot.name
		if table := s.table(slot.value, 1); table != slot.memory.Load() {
			slot.memory.Store(table)
		}
	}
}

// Data converts a value to plain data, if a memory could hold it. name is what messages call its place.
func (vm *VM) Data(v lua.LValue, name string) data.Value {
	if value, isScalar := scalar(v); isScalar {
		vm.Allocate(int64(len(value.Text())))
		return value
	}
	check := storeCheck{vm: vm, name: name, copies: true}
	if err := check.visit(v, 1); err != nil {
		panic(err)
	}
	s := snapshot{vm: vm, name: name}
	return data.Nested(s.table(v, 1))
}

// FromData converts plain data. A table is shown by way of the memory that scratch makes for it.
func (vm *VM) FromData(v data.Value, scratch func(data.Table) Memory) lua.LValue {
	if v.Kind() == data.KindTable {
		return vm.Open(scratch(v.Table()))
	}
	return vm.fromScalar(v)
}
