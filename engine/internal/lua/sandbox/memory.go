package sandbox

import (
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

const maxMemDepth = 200

// Memory is a table that the engine keeps between calls. It must be comparable.
type Memory interface {
	Name() string // as scripts spell it: "me.mem"
	Load() data.Table
	// Store may panic with a fault.
	Store(data.Table)
}

// memoryState is what one call has done with memories.
type memoryState struct {
	slots     []slot
	byMemory  map[Memory]int      // an index of the slots after the first few
	attached  map[lua.LValue]bool // Lua's own tables that were put in a memory
	lastStore frame               // the latest store that could have made a memory grow
	stored    bool                // something was stored, so the call must commit
	flushes   int                 // how many calls of Flush await their Refresh
	proxies   int                 // how many have been made
	lastMiss  *proxy              // the latest to be asked for a key that it lacks, for spelling suggestions
}

func (vm *VM) isAttached(t lua.LValue) bool {
	return vm.call.memory.attached != nil && vm.call.memory.attached[t]
}

// slot is a memory that this call has opened, with the table that stands for it.
type slot struct {
	memory Memory
	value  lua.LValue
	shared data.Table // what the memory held at the latest Flush
}

// slot returns a memory's slot, and opens the memory if this call has not yet done so.
func (vm *VM) slot(memory Memory) *slot {
	const few = 8
	state := &vm.call.memory
	i, found := state.byMemory[memory]
	if !found {
		i = slices.IndexFunc(state.slots[:min(few, len(state.slots))], func(s slot) bool { return s.memory == memory })
	}
	if i < 0 {
		vm.Allocate(fieldBytes)
		i = len(state.slots)
		view := vm.newProxy(memory.Load(), memory.Name(), "")
		state.slots = append(state.slots, slot{memory: memory, value: view.self})
		if i == few {
			state.byMemory = map[Memory]int{}
		}
		if i >= few {
			state.byMemory[memory] = i
		}
	}
	return &state.slots[i]
}

// Open shows a memory to the script, as an ordinary table until the call ends.
func (vm *VM) Open(memory Memory) lua.LValue { return vm.slot(memory).value }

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
	for _, slot := range vm.call.memory.slots {
		s.name = slot.memory.Name()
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
	return s.value(v, 0)
}

// FromData converts plain data. A table is shown by way of the memory that scratch makes for it.
func (vm *VM) FromData(v data.Value, scratch func(data.Table) Memory) lua.LValue {
	if v.Kind() == data.KindTable {
		return vm.Open(scratch(v.Table()))
	}
	return vm.fromScalar(v)
}

// snapshot converts tables that have passed storeCheck to plain data.
type snapshot struct {
	vm   *VM
	name string
	done map[lua.LValue]data.Table
}

func (s *snapshot) value(v lua.LValue, depth int) data.Value {
	if value, ok := scalar(v); ok {
		s.vm.Allocate(int64(len(value.Text())))
		return value
	}
	if _, ok := s.done[v]; !ok {
		if s.done == nil {
			s.done = map[lua.LValue]data.Table{}
		}
		s.done[v] = s.table(v, depth+1)
	}
	return data.Nested(s.done[v])
}

func (s *snapshot) table(v lua.LValue, depth int) (table data.Table) {
	if depth > maxMemDepth {
		panic(tooDeep(s.name))
	}
	if p := asProxy(v); p != nil {
		table = p.table
		if p.refs != nil && p.readOnlyHint == "" {
			for _, key := range p.refKeys() {
				p.charge(key, 1)
				table = table.With(key, s.value(p.refs[key], depth))
			}
		}
	} else {
		t := v.(rawTable)
		for _, key := range s.vm.Keys(nativeTable{s.vm, t}) {
			k, _ := dataKey(key)
			s.vm.Charge(4 * bits.Len(uint(table.Count())))
			table = table.With(k, s.value(t.RawGet(key), depth))
		}
	}
	s.vm.mustFit(s.name, table)
	return table
}
