// Package sandbox runs one Lua script safely: with Lua 5.1's answers, the same
// way every time, within a budget, and with no way out. It knows no monsters;
// whoever makes a VM supplies the API.
//
// gopher-lua interprets the top level. The calls after that are interpreted too, or else run as the closures of
// package compile. The library and the hooks serve both, through Call.
//
// Go functions that Lua calls report a fault by panicking with a *fault.Error.
// The call that is running turns that into an error, with the script's line.
package sandbox

import (
	"iter"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/lua/compile"
	"monsterm/engine/internal/lua/rewrite"
)

// Host is what a VM needs from the program that embeds it.
type Host interface {
	// Global returns the API's value for a name, or nil if it has none.
	Global(name string) lua.LValue
	// Undefined is asked about a name with no value. It returns an error to
	// explain it, or a value such as lua.LNil, or neither if the name is unknown.
	Undefined(name string) (lua.LValue, *fault.Error)
	// GivesWay reports whether a script that assigns to this name of the API at its top level starts without it.
	// That keeps a line such as "swap = swap or {}" working when the API gains a swap.
	GivesWay(name string) bool
	// IsVariable reports whether SetGlobal may change one of the API's globals. All others are constants.
	IsVariable(name string) bool
	// Getter returns what reads the field of that name from any userdata, as VM.Field does.
	Getter(name string) func(*lua.LUserData) Value
	// Names yields the API's names, for spelling suggestions.
	Names() iter.Seq[string]
	// IsName reports whether a word is one that the API takes in quotes, such as that of a colour.
	IsName(word string) bool
	// Dropped is told that a statement threw away the results of a call, of which the first is nil or an Object.
	// It returns an error if that is a mistake. apiName is "" unless it called the API.
	Dropped(first lua.LValue, apiName func() string) *fault.Error
	// WhyNil is the remedy for one of the API's values being nil, or "".
	WhyNil(expression string) string
	// Module returns the script that require(name) means.
	Module(name string) (*rewrite.Program, error)
	// Handle returns the object for an id that was stored in a memory.
	Handle(id int) lua.LValue
	// Random is the stream that math.random draws from.
	Random() *portable.Random
	// Print shows a line.
	Print(line string)
	// Memory names the place for values that must outlast a call, such as "me.mem".
	Memory() string
}

// VM is a script and its modules, in a Lua state of their own.
type VM struct {
	host   Host
	limits Limits
	budget budget

	root    *lua.LState // owns the globals, and runs nothing
	threads []*thread   // one for each depth of pcall
	depth   int         // how many pcalls are running

	machine   *compile.Machine // runs every call in place of the threads; nil unless Compile has been called
	pcallMark compile.Mark     // where the innermost pcall began on it

	library     *lua.LTable // the standard globals
	objectMeta  *lua.LTable
	stringMeta  *lua.LTable
	main        *chunk
	chunks      []*chunk
	code        map[*lua.FunctionProto]*code
	goFunctions map[*lua.LFunction]*goFunction
	ipairs      lua.LValue

	proxyPool     []*proxy     // reused by every call, since these proxies do not outlive one
	kept          []lua.LValue // see Keep
	frozen        frozen
	call          callState
	memoryVersion int // see MemoryVersion
	calls         int // how many calls have ended, loading included
}

// callState is all that lasts for one call into Lua.
type callState struct {
	serials    map[lua.LValue]int
	cursors    map[lua.LValue]*cursor
	memory     memoryState
	inserts    int   // how many keys were added to tables, not counting list indexes
	errorFrame frame // where to report an error that comes after the script has returned
}

func init() {
	// One instruction follows a whole __index chain, so the budget needs chains to be short.
	lua.MaxTableGetLoop = 16
}

// New returns a VM with no script in it yet.
func New(host Host, limits Limits) *VM {
	vm := &VM{host: host, limits: limits.OrDefault(), code: map[*lua.FunctionProto]*code{}}
	vm.goFunctions = make(map[*lua.LFunction]*goFunction, 128)
	vm.budget.vm = vm
	vm.root = lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	vm.objectMeta = vm.newObjectMeta()
	vm.openLibrary()
	return vm
}

// Load runs a script's top level, and then freezes all that it made.
func (vm *VM) Load(program *rewrite.Program) error {
	vm.main = vm.newChunk(program, "")
	return vm.loadMain(nil)
}

// LoadModule is Load for a module, as if it had been required by that name.
func (vm *VM) LoadModule(program *rewrite.Program, name string) error {
	vm.main = vm.newChunk(program, name)
	return vm.loadMain(lua.LString(name))
}

func (vm *VM) loadMain(arg lua.LValue) error {
	err := vm.Call(vm.main.function, arg, func(lua.LValue) {})
	if err == nil {
		vm.freeze()
	}
	return err
}

// Call calls fn within a fresh budget, and hands its first result to use,
// which may panic with a fault. Then the call's changes to memories are stored.
// arg may be nil. The error is a *fault.Error.
func (vm *VM) Call(fn *lua.LFunction, arg lua.LValue, use func(result lua.LValue)) error {
	arguments := func() []Value {
		if arg == nil {
			return nil
		}
		return []Value{ValueOf(arg)}
	}
	return vm.CallWith(fn, arguments, func(result, _ Value) { use(result.Box()) })
}

// CallWith is Call for any number of arguments, which are made within the budget, and for the first two results.
func (vm *VM) CallWith(fn *lua.LFunction, arguments func() []Value, use func(first, second Value)) (err error) {
	vm.budget.refill(&vm.limits)
	defer vm.endCall(&err)
	if vm.machine != nil {
		use(vm.machine.Enter(fn, arguments()))
	} else {
		use(vm.interpret(fn, arguments()))
	}
	if vm.call.memory.stored {
		vm.commit()
	}
	return nil
}

func (vm *VM) interpret(fn *lua.LFunction, arguments []Value) (first, second Value) {
	t := vm.thread()
	t.Push(fn)
	for _, v := range arguments {
		t.Push(v.Box())
	}
	t.Call(len(arguments), 2)
	first, second = ValueOf(t.Get(-2)), ValueOf(t.Get(-1))
	t.Pop(2)
	return first, second
}

// endCall is deferred. It turns a panic into err, and clears the state of the call.
func (vm *VM) endCall(err *error) {
	if problem := recover(); problem != nil {
		*err = vm.explain(problem)
		vm.threads = nil
		vm.depth = 0
	}
	if vm.machine != nil {
		vm.machine.Reset()
	}
	vm.calls++
	vm.memoryVersion++
	if vm.calls == 1 {
		vm.frozen.serials = vm.call.serials
		vm.frozen.inserts = vm.call.inserts
	}
	// Most calls leave the state as they found it, and testing it is cheaper than clearing it.
	c := &vm.call
	usedTables := c.serials != nil || c.cursors != nil || c.inserts != vm.frozen.inserts
	usedMemory := c.memory.proxies > 0 || c.memory.lastMiss != nil || c.errorFrame.chunk != nil
	if usedTables || usedMemory || *err != nil {
		*c = callState{inserts: vm.frozen.inserts, memory: memoryState{slots: c.memory.slots[:0]}}
	}
}

// Loading reports whether the top level is still running.
func (vm *VM) Loading() bool { return vm.calls == 0 }

// Calls is the number of calls that have ended, loading included. It tells one call from the next.
func (vm *VM) Calls() int { return vm.calls }
