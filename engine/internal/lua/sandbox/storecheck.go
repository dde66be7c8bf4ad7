package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/compile"
)

// checkStore refuses a key or a value that a memory cannot hold, at the line that stores it.
func (vm *VM) checkStore(into, key, value lua.LValue) {
	vm.noteStore(true)
	_, goodKey := dataKey(key)
	if _, isScalar := scalar(value); isScalar && (goodKey || value == lua.LNil) {
		return
	}
	check := storeCheck{vm: vm, name: vm.host.Memory(), into: into}
	if goodKey && check.visit(value, 1) == nil {
		return
	}
	// The table may have been taken out of the memory again, and then it may hold anything.
	if name := vm.memoryHolding(into); name != "" {
		if !goodKey {
			panic(badKey(name, key))
		}
		check = storeCheck{vm: vm, name: name, into: into}
		panic(check.visit(value, 1))
	}
}

func badKey(memory string, key lua.LValue) *fault.Error {
	e := fault.Errorf("a key in %s must be a string or a number, not %s", memory, Describe(key))
	if rank(key) == rankHandle {
		return e.Fix("Use its id as the key.")
	}
	return e
}

// storeCheck checks a value that is on its way into a memory, and marks its tables as attached.
type storeCheck struct {
	vm       *VM
	name     string              // of the memory
	into     lua.LValue          // the table that receives the value, or nil
	finished map[lua.LValue]bool // false while it is being visited
	copies   bool                // The value is copied at once, so its tables are not attached.
}

func (a *storeCheck) visit(v lua.LValue, depth int) *fault.Error {
	if _, ok := scalar(v); ok {
		return nil
	}
	finished, seen := a.finished[v]
	switch _, isTable := a.vm.AsTable(v); {
	case finished:
		return nil
	case !isTable:
		return fault.Errorf("%s cannot be stored in %s, "+
			"which holds only booleans, numbers, strings, handles and tables of these", Describe(v), a.name).
			Fix("Store a name or a number that stands for it, and look that up in a table at the top of the script.")
	case seen || v == a.into:
		return fault.Errorf("a table in %s cannot hold itself: that makes a cycle", a.name).
			Fix("Store a key or an id in place of the link back.")
	case depth > maxMemDepth:
		return tooDeep(a.name)
	}
	if t, isCompiled := v.(*compile.Table); isCompiled && isFlat(t) {
		a.markAttached(t)
		return nil
	}
	if a.finished == nil {
		a.finished = map[lua.LValue]bool{}
	}
	a.finished[v] = false
	if t, ok := asRawTable(v); ok {
		if err := a.attach(t); err != nil {
			return err
		}
	}
	for _, inner := range a.vm.references(v) {
		if err := a.visit(inner, depth+1); err != nil {
			return err
		}
	}
	a.finished[v] = true
	return nil
}

func (a *storeCheck) attach(t rawTable) *fault.Error {
	if metatableOf(t) != lua.LNil {
		return metatableInMemory(a.name)
	}
	for _, key := range a.vm.Keys(nativeTable{a.vm, t}) {
		if _, ok := dataKey(key); !ok {
			return badKey(a.name, key)
		}
	}
	a.markAttached(t)
	return nil
}

func (a *storeCheck) markAttached(t rawTable) {
	if a.copies {
		return
	}
	if t, isCompiled := t.(*compile.Table); isCompiled {
		t.InMemory, t.Guarded = true, true
		return
	}
	if a.vm.call.memory.attached == nil {
		a.vm.call.memory.attached = map[lua.LValue]bool{}
	}
	a.vm.call.memory.attached[t] = true
}

// isFlat reports whether a table is small, and so plain that a memory can hold it: a place, for one.
func isFlat(t *compile.Table) bool {
	const longest = 8
	list, fields, isWhole := t.Parts()
	isNested := func(v Value) bool {
		_, isScalar := scalarOf(v)
		return !isScalar
	}
	return isWhole && t.Metatable == nil && len(list) <= longest && !slices.ContainsFunc(list, isNested) &&
		!slices.ContainsFunc(fields, func(f compile.Field) bool { return isNested(f.Value) })
}

func metatableInMemory(name string) *fault.Error {
	return fault.Errorf("a table in %s cannot have a metatable, which would be lost between calls", name).
		Fix("Store the plain fields, and call the functions on them: Vector.length(v) for v:length().")
}

func tooDeep(name string) *fault.Error {
	return fault.Errorf("the tables in %s are nested more than %d deep", name, maxMemDepth).
		Fix("Keep a list in place of a chain.")
}

// references returns the values in a table that may be other than plain data.
func (vm *VM) references(v lua.LValue) []lua.LValue {
	var values []lua.LValue
	if t, ok := asRawTable(v); ok {
		for _, key := range vm.Keys(nativeTable{vm, t}) {
			values = append(values, t.RawGet(key))
		}
	} else if p := asProxy(v); p != nil {
		for _, ref := range p.references() {
			values = append(values, ref.value)
		}
	}
	return values
}

// memoryHolding names the memory that a table is part of, or returns "".
func (vm *VM) memoryHolding(table lua.LValue) string {
	seen := map[lua.LValue]bool{}
	for _, s := range vm.call.memory.slots {
		for pending := []lua.LValue{s.value}; len(pending) > 0; pending = pending[1:] {
			v := pending[0]
			if v == table {
				return s.memory.Name()
			}
			if _, isTable := vm.AsTable(v); isTable && !seen[v] {
				seen[v] = true
				pending = append(pending, vm.references(v)...)
			}
		}
	}
	return ""
}
