package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
)

// frozen is all that the top level left behind. Nothing in it changes again,
// so the VM holds no state, and undo and saves need not look inside.
type frozen struct {
	tables     map[*lua.LTable]bool
	upvalues   map[*lua.Upvalue]bool
	loadWrites map[variable]bool  // variables that functions assigned to while the top level ran
	serials    map[lua.LValue]int // the serial numbers given while loading
	inserts    int                // what callState.inserts starts from in every call
}

// variable is a global or an upvalue, by its chunk and its name.
type variable struct {
	chunk *chunk
	name  string
}

// freeze marks every table and upvalue that can be reached once the top level has run.
func (vm *VM) freeze() {
	f := &vm.frozen
	f.tables = map[*lua.LTable]bool{}
	f.upvalues = map[*lua.Upvalue]bool{}
	pending := append([]lua.LValue{vm.library, vm.stringMeta}, vm.kept...)
	for _, c := range vm.chunks {
		pending = append(pending, c.globals, c.result)
	}
	for len(pending) > 0 {
		value := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch value := value.(type) {
		case lua.LString:
			vm.budget.alwaysLongString = vm.budget.alwaysLongString || len(value) >= longString
		case *lua.LTable:
			if !f.tables[value] {
				f.tables[value] = true
				pending = append(pending, value.Metatable)
				value.ForEach(func(k, v lua.LValue) { pending = append(pending, k, v) })
			}
		case *lua.LFunction:
			for _, upvalue := range value.Upvalues {
				if !f.upvalues[upvalue] {
					f.upvalues[upvalue] = true
					pending = append(pending, upvalue.Value())
				}
			}
		}
	}
}

func (vm *VM) noteLoadWrite(f frame) {
	if vm.frozen.loadWrites == nil {
		vm.frozen.loadWrites = map[variable]bool{}
	}
	vm.frozen.loadWrites[variable{f.chunk, f.site().Operand(0)}] = true
}

func guardGlobal(c Call) int {
	f := c.VM.currentFrame()
	if !c.VM.Loading() {
		panic(c.VM.globalWriteError(f.chunk, f.site().Operand(0)))
	}
	c.VM.Charge(10)
	c.VM.noteLoadWrite(f)
	return 0
}

func (vm *VM) globalWriteError(c *chunk, name string) *fault.Error {
	if !c.defines(name, vm) && !slices.Contains(slices.Collect(vm.host.Names()), name) {
		return fault.Errorf("'%s' is a global, since it has no 'local', and a function cannot set a global", name).
			Fix("Write 'local %s' for a value of this call, or use %s.%s to keep it for the next.",
				name, vm.host.Memory(), name)
	}
	return fault.Errorf("'%s' is a global, and a function cannot change one", name).
		Fix("%s", vm.frozenRemedy(name))
}

func (vm *VM) upvalueWriteError(name string) *fault.Error {
	return fault.Errorf("'%s' belongs to the script's top level, which is frozen after loading", name).
		Fix("%s", vm.frozenRemedy(name))
}

func (vm *VM) frozenRemedy(name string) string {
	return "Keep what changes in " + vm.host.Memory() + "." + name + ", or in a 'local' inside the function."
}

func guardUpvalue(c Call) int {
	vm := c.VM
	name := c.Get(1).String()
	vm.Charge(6)
	f := vm.currentFrame()
	if vm.Loading() {
		vm.noteLoadWrite(f)
		return 0
	}
	i := slices.Index(f.function.Proto.DbgUpvalues, name)
	if vm.frozen.upvalues[f.function.Upvalues[i]] {
		panic(vm.upvalueWriteError(name))
	}
	return 0
}

// mustBeChangeable refuses a table that the top level made.
func (vm *VM) mustBeChangeable(table rawTable) {
	if t, isGophers := table.(*lua.LTable); !isGophers || !vm.frozen.tables[t] {
		return
	}
	what := "this table"
	if site := vm.currentFrame().site(); vm.inHook() && site.Operand(0) != "" {
		what = "'" + site.Operand(0) + "'"
	}
	panic(fault.Errorf("%s was made by the script's top level, which is frozen after loading", what).
		Fix("Keep what changes in %s, or in a 'local' table inside the function.", vm.host.Memory()))
}

// thisCallOnly returns a check for a Go function with state of its own, which the top level must not keep.
func (vm *VM) thisCallOnly(what string) func() {
	made := vm.calls
	return func() {
		if vm.calls != made {
			panic(fault.Errorf("this %s was made by the script's top level, which is frozen after loading", what).
				Fix("Make it inside the function."))
		}
	}
}
