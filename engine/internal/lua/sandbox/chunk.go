package sandbox

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
)

// chunk is a script or a module, with globals of its own.
type chunk struct {
	*rewrite.Program
	module   string // the name that it was required by; "" for the script
	function *lua.LFunction
	globals  *lua.LTable
	assigned map[string]bool // the globals that it assigns to anywhere: true if at its top level
	optional map[string]bool // the globals with no value that it may read, as nil; see optionalGlobals
	result   lua.LValue      // what a module returned; nil while it loads
	failed   bool            // a module's top level ended with an error, which pcall caught
}

func (vm *VM) newChunk(program *rewrite.Program, module string) *chunk {
	c := &chunk{Program: program, module: module, globals: vm.root.NewTable(), assigned: map[string]bool{}}
	for _, use := range program.Writes {
		c.assigned[use.Name] = c.assigned[use.Name] || use.Function == 0
	}
	for name, hook := range hooks {
		c.globals.RawSetString(name, vm.Function(name, hook))
	}
	for _, use := range program.Reads {
		if c.globals.RawGetString(use.Name) != lua.LNil {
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

// provided is the value that the API or the library has for a name, or nil.
func (vm *VM) provided(name string) lua.LValue {
	if value := vm.host.Global(name); value != nil {
		return value
	}
	if value := vm.library.RawGetString(name); value != lua.LNil {
		return value
	}
	return nil
}

// SetGlobal changes one of the API's variables, except where a script has a name of its own.
func (vm *VM) SetGlobal(name string, value lua.LValue) {
	for _, c := range vm.chunks {
		if !c.defines(name, vm) {
			c.globals.RawSetString(name, value)
		}
	}
}

// defines reports whether the top level gave the name a meaning.
func (c *chunk) defines(name string, vm *VM) bool {
	return c.assigned[name] || vm.frozen.loadWrites[variable{c, name}]
}

// undefined answers a read of a global that has no value.
func (vm *VM) undefined(c *chunk, name string) (lua.LValue, *fault.Error) {
	_, assigned := c.assigned[name]
	if c.defines(name, vm) || assigned && vm.Loading() {
		return lua.LNil, nil
	}
	if value, err := vm.host.Undefined(name); value != nil || err != nil {
		return value, err
	}
	if assigned {
		return nil, vm.globalWriteError(c, name)
	}
	if c.optional[name] {
		return lua.LNil, nil
	}
	return nil, vm.unknownName(c, name)
}

// unknownName is the error for a global that is not defined, with the likeliest remedy.
func (vm *VM) unknownName(c *chunk, name string) *fault.Error {
	meansALocal := leftOut[name] == "" && c.Locals[name] && c.Aliases[name] == ""
	if e := unavailable(name); e != nil && !meansALocal {
		return e
	}
	e := fault.Errorf("'%s' is not defined", name)
	if remedy := c.foreignNameAdvice(name); remedy != "" {
		return e.Fix("%s", remedy)
	}
	for _, other := range vm.chunks {
		if other != c && other.assigned[name] {
			return e.Fix("%s has a global of that name, but each file's globals are its own: "+
				"pass it, or return it from the module.", other.Name)
		}
	}
	if c.Locals[name] {
		return e.Fix("There is a local of that name, but it is declared further down, or in another block or function.")
	}
	known := slices.Concat(vm.globalNames(c), slices.Collect(maps.Keys(c.Locals)))
	near := fault.Nearest(name, known)
	isArgument := slices.ContainsFunc(c.Arguments, func(arg rewrite.Argument) bool {
		return arg.Form == rewrite.FormGlobal && arg.Text == name
	})
	mayLackQuotes := near == "" || isArgument && !strings.EqualFold(near, name)
	switch {
	case mayLackQuotes && vm.host.IsName(name):
		return e.Fix("Put the name in quotes: %q", name)
	case near == "":
		return e.Fix("Check the spelling, or declare it with 'local'.")
	case strings.EqualFold(near, name):
		return e.Fix("Did you mean '%s'? Lua minds letter case.", near)
	default:
		return e.Fix("Did you mean '%s'?", near)
	}
}

// globalNames are the names that have a meaning everywhere in a chunk.
func (vm *VM) globalNames(c *chunk) []string {
	names := append(stringKeys(vm.library), "true", "false", "nil")
	names = slices.AppendSeq(names, vm.host.Names())
	return slices.AppendSeq(names, maps.Keys(c.assigned))
}

func stringKeys(t *lua.LTable) []string {
	var keys []string
	t.ForEach(func(key, _ lua.LValue) {
		if s, ok := key.(lua.LString); ok {
			keys = append(keys, string(s))
		}
	})
	slices.Sort(keys)
	return keys
}

// Entry returns the script's global function of that name, or nil if it has none.
func (vm *VM) Entry(name string) *lua.LFunction {
	fn, ok := vm.main.globals.RawGetString(name).(*lua.LFunction)
	if !ok || !vm.main.defines(name, vm) {
		return nil
	}
	return withoutTailCalls(fn)
}

// Twin returns one of the script's, and the functions that it takes. It is nil if one of those is not there.
func (vm *VM) Twin(twin rewrite.Twin) (fn *lua.LFunction, callees []lua.LValue) {
	for _, name := range append(slices.Clip(twin.Callees), twin.Global) {
		var ok bool
		if fn, ok = vm.main.globals.RawGetString(name).(*lua.LFunction); !ok {
			return nil, nil
		}
		callees = append(callees, fn)
	}
	return withoutTailCalls(fn), callees[:len(twin.Callees)]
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

// require loads a module once. Only the top level may load one, so that all is frozen together.
func require(c Call) int {
	vm, name := c.VM, c.String(1)
	for _, loaded := range vm.chunks {
		if loaded.module != name || name == "" {
			continue
		}
		if loaded.failed {
			panic(fault.Errorf("the module '%s' has failed to load once already", name).
				Fix("Require it without pcall, to see why."))
		}
		if loaded.result == nil {
			panic(fault.Errorf("the module '%s' is required while it is still loading", name).
				Fix("Two modules must not require each other."))
		}
		return c.Return(loaded.result)
	}
	if !vm.Loading() {
		panic(lateRequire(name))
	}
	program, err := vm.host.Module(name)
	if err != nil {
		panic(fault.Of(err))
	}
	vm.Charge(10_000 + 4*len(program.Text))
	vm.Allocate(int64(10_000 + 64*len(program.Text)))
	module := vm.newChunk(program, name)
	defer func() { module.failed = module.result == nil }()
	module.result = c.call(module.function, lua.LString(name))
	if module.result == lua.LNil {
		module.result = lua.LTrue
	}
	return c.Return(module.result)
}

func lateRequire(name string) *fault.Error {
	local := strings.TrimSuffix(name, ".lua")
	local = local[strings.LastIndexAny(local, "./")+1:]
	return fault.Errorf("a module cannot be loaded from inside a function").
		Fix("Put this at the top of the script: local %s = require(%q)", local, name)
}

// ReadsPlaces reports whether a field x or y is read anywhere but in what a twin takes as arguments.
func (vm *VM) ReadsPlaces() bool {
	return slices.ContainsFunc(vm.chunks, func(c *chunk) bool { return c.PlaceReads > 0 })
}
