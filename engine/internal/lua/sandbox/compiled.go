package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/lua/compile"
	"monsterm/engine/internal/lua/rewrite"
)

// Value is a Lua value whose numbers need no allocation.
type Value = compile.Value

// ValueOf makes a Value of any of gopher-lua's.
func ValueOf(v lua.LValue) Value { return compile.From(v) }

// Number makes a Value of a number.
func Number(n float64) Value { return compile.Number(n) }

// Boolean makes a Value of true or false.
func Boolean(b bool) Value { return compile.Boolean(b) }

// Numeric is a function of one number or of two that cannot fail.
type Numeric = compile.Numeric

// Compile has every later call run as Go closures, and not in the interpreter. It comes after a Load that has worked.
// Only functions that have been frozen may be called from then on.
func (vm *VM) Compile() {
	vm.machine = compile.New(&compilerHost{VM: vm, hooks: map[string]*compile.Function{}}, &vm.budget.Meter)
	vm.threads = nil
}

// compilerHost is a VM as its compiled code sees it.
type compilerHost struct {
	*VM
	hooks map[string]*compile.Function
}

// goFunction is what a Lua value was made of by VM.Function.
type goFunction struct {
	name    string
	run     Func
	direct  func(arguments []Value) []Value // nil, or else the same as run
	numeric Numeric
}

//go:noinline
func (vm *VM) native(fn *goFunction) *compile.Function {
	direct := fn.direct
	if direct == nil {
		direct = func([]Value) []Value { return vm.machine.Last(fn.run(Call{VM: vm, name: &fn.name})) }
	}
	f := compile.Native(direct)
	f.Numeric = fn.numeric
	return f
}

func (h *compilerHost) Hook(name string) *compile.Function {
	if h.hooks[name] == nil {
		hook := hooks[name]
		if hook == nil {
			hook = instructions[name]
		}
		h.hooks[name] = h.native(&goFunction{name: name, run: hook})
	}
	return h.hooks[name]
}

func (h *compilerHost) Native(fn *lua.LFunction) *compile.Function {
	f := h.native(h.goFunctions[fn])
	f.GoesThroughList = fn == h.ipairs
	return f
}

func (h *compilerHost) Source(fn *lua.LFunction) (*rewrite.Program, int) {
	c := h.code[fn.Proto].chunk
	return c.Program, slices.Index(h.chunks, c)
}

func (h *compilerHost) Variable(chunk int, name string) *Value {
	c := h.chunks[chunk]
	if !h.host.IsVariable(name) || c.defines(name, h.VM) {
		return nil
	}
	if c.variables[name] == nil {
		c.variables[name] = new(ValueOf(c.globals.RawGetString(name)))
	}
	return c.variables[name]
}

func (h *compilerHost) Getter(name string) func(*lua.LUserData) Value { return h.host.Getter(name) }

func (h *compilerHost) Index(userdata *lua.LUserData, key Value) Value {
	return indexUserData(userdata, key)
}

func (h *compilerHost) Store(userdata *lua.LUserData, key, value Value) {
	storeInUserData(userdata, key, value)
}

func (h *compilerHost) CallHandler(v lua.LValue, byScript bool) lua.LValue {
	if handler := metamethod(v, "__call"); isFunction(handler) {
		return handler
	}
	if !byScript {
		panic(notAFunction())
	}
	panic(h.cannotCall(v, h.machine.Site().Kind == compile.IteratorSite))
}

func (h *compilerHost) CheckBudget() {
	h.Allocate(0)
	h.Charge(0)
}

// TakesOneResult reports whether the script is known to use only the first result of the function that is running.
func (vm *VM) TakesOneResult() bool {
	return vm.machine != nil && vm.machine.Site() != nil && vm.machine.Site().TakesOne
}

func (vm *VM) compiledFrame(site *compile.Site) frame {
	if site == nil {
		return frame{}
	}
	return frame{chunk: vm.chunks[site.Chunk], siteNumber: site.Number}
}

func (vm *VM) compiledFrames(most int) (found []frame) {
	levels := 0
	for site := range vm.machine.Sites() {
		found = appendUnlessRepeated(found, vm.compiledFrame(site))
		levels++
		if len(found) == most || levels == most+extraLevels {
			break
		}
	}
	return found
}
