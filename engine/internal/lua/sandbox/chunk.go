package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/lua/rewrite"
)

// chunk is a script or a module, with globals of its own.
type chunk struct {
	*rewrite.Program
	module    string // the name that it was required by; "" for the script
	function  *lua.LFunction
	globals   *lua.LTable
	variables map[string]*Value // those of the globals that compiled code reads, and that the host may change
	assigned  map[string]bool   // the globals that it assigns to anywhere: true if at its top level
	optional  map[string]bool   // the globals with no value that it may read, as nil; see optionalGlobals
	result    lua.LValue        // what a module returned; nil while it loads
	failed    bool              // a module's top level ended with an error, which pcall caught
}

func (vm *VM) newChunk(program *rewrite.Program, module string) *chunk {
	c := &chunk{Program: program, module: module, globals: vm.root.NewTable(), assigned: map[string]bool{}}
	c.variables = map[string]*Value{}
	for _, use := range program.Writes {
		c.assigned[use.Name] = c.assigned[use.Name] || use.Function == 0
	}
	for name, hook := range hooks {
		c.globals.RawSetString(name, vm.Function(name, hook))
	}
	for _, use := range program.Reads {
		if c.globals.RawGetString(use.Name) != lua.LNil || c.assigned[use.Name] && vm.host.GivesWay(use.Name) {
			continue
		}
		if value := vm.provided(use.Name); value != nil {
			c.globals.RawSetString(use.Name, value)
		}
	}
	c.optional = vm.optionalGlobals(c)
	meta := vm.root.CreateTable(0, 1)
	meta.RawSetString("__index", vm.Function("", func(call Call) int {
		value, err := vm.undefined(c, call.Get(2).String())
		if err != nil {
			panic(err)
		}
		return call.Return(value)
	}))
	c.globals.Metatable = meta
	c.function = &lua.LFunction{Env: c.globals, Proto: vm.withInstructionLines(c, program.Proto)}
	vm.chunks = append(vm.chunks, c)
	vm.noteConstants(program.Proto)
	return c
}

// noteConstants tells the budget of any long string among a function's constants.
func (vm *VM) noteConstants(proto *lua.FunctionProto) {
	for _, constant := range proto.Constants {
		if s, ok := constant.(lua.LString); ok && len(s) >= longString {
			vm.budget.alwaysLongString = true
			vm.noteString(len(s))
		}
	}
	for _, inner := range proto.FunctionPrototypes {
		vm.noteConstants(inner)
	}
}

// Entry returns the script's global function of that name, or nil if it has none.
func (vm *VM) Entry(name string) *lua.LFunction {
	fn, ok := vm.main.globals.RawGetString(name).(*lua.LFunction)
	if !ok || !vm.main.defines(name, vm) {
		return nil
	}
	return withoutTailCalls(fn)
}

// Constant returns the value that the top level gave to a global, or lua.LNil.
func (vm *VM) Constant(name string) lua.LValue {
	if !vm.main.defines(name, vm) {
		return lua.LNil
	}
	return vm.main.globals.RawGetString(name)
}

// Keep is Entry for a function that the top level hands to the host. It is frozen with the rest.
func (vm *VM) Keep(fn *lua.LFunction) *lua.LFunction {
	vm.kept = append(vm.kept, fn)
	return withoutTailCalls(fn)
}

// withoutTailCalls turns a function's tail calls into plain ones. A tail call would replace the frame, and
// with it the line that a wrong result came from.
func withoutTailCalls(fn *lua.LFunction) *lua.LFunction {
	if !fn.IsG {
		fn.Proto.Code = slices.Clone(fn.Proto.Code)
		for pc, word := range fn.Proto.Code {
			if word>>opcodeShift == uint32(lua.OP_TAILCALL) {
				fn.Proto.Code[pc] = word&^(0x3f<<opcodeShift) | uint32(lua.OP_CALL)<<opcodeShift
			}
		}
	}
	return fn
}
