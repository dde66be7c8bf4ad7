package sandbox

import (
	"fmt"
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/compile"
	"monsterm/engine/internal/lua/rewrite"
)

// Func is a Go function that Lua can call. It returns what Call.Return does.
type Func func(c Call) int

// Call gives a Func its arguments, counted from 1. Asking for the wrong type ends the script with an error.
type Call struct {
	VM    *VM
	state *lua.LState // nil if compiled code has called
	name  *string
}

// Function makes a Lua value of fn. The name is for error messages.
func (vm *VM) Function(name string, fn Func) lua.LValue {
	return vm.function(&goFunction{name: name, run: fn})
}

// DirectFunction is Function for one that takes its arguments and gives its results as slices, which is quicker.
// For all else it has Running. numeric, unless it is zero, must do as fn does when the arguments are numbers.
func (vm *VM) DirectFunction(name string, fn func(arguments []Value) []Value, numeric Numeric) lua.LValue {
	return vm.function(&goFunction{name: name, direct: fn, numeric: numeric, run: func(c Call) int {
		arguments := make([]Value, c.Count())
		for i := range arguments {
			arguments[i] = c.Value(i + 1)
		}
		results := fn(arguments)
		for _, v := range results {
			c.Push(v)
		}
		return len(results)
	}})
}

// Running is the call of the DirectFunction that is running, which has that name.
func (vm *VM) Running(name *string) Call {
	if vm.machine != nil {
		return Call{VM: vm, name: name}
	}
	return Call{vm, vm.thread().LState, name}
}

func (vm *VM) function(fn *goFunction) lua.LValue {
	if vm.machine != nil {
		return vm.native(fn)
	}
	run := func(state *lua.LState) int { return fn.run(Call{vm, state, &fn.name}) }
	value := &lua.LFunction{IsG: true, GFunction: run}
	if vm.Loading() {
		vm.goFunctions[value] = fn
	}
	return value
}

func isFunction(v lua.LValue) bool { return v.Type() == lua.LTFunction }

// Name is the name of the function that was called.
func (c Call) Name() string { return *c.name }

// Count is the number of arguments.
func (c Call) Count() int {
	if c.state == nil {
		return c.VM.machine.Count()
	}
	return c.state.GetTop()
}

// Written is the number of arguments that the script spells out, where it calls this function by name; otherwise 0.
func (c Call) Written() int {
	if site := c.VM.currentFrame().site(); calledAs(site, c.Name()) {
		return len(site.Operands) - 1
	}
	return 0
}

// Get is an argument of any type.
func (c Call) Get(i int) lua.LValue { return c.Value(i).Box() }

// Value is Get without an allocation.
func (c Call) Value(i int) Value {
	if c.state == nil {
		return c.VM.machine.Get(i)
	}
	return ValueOf(c.state.Get(i))
}

// Has reports whether an argument was given, and is not nil.
func (c Call) Has(i int) bool { return !c.Value(i).IsNil() }

// Push adds a result. A Func returns how many of the last of its arguments and these are its results.
func (c Call) Push(v Value) {
	if c.state == nil {
		c.VM.machine.Push(v)
	} else {
		c.state.Push(v.Box())
	}
}

// Return gives the function's results.
func (c Call) Return(values ...lua.LValue) int {
	for _, v := range values {
		c.Push(ValueOf(v))
	}
	return len(values)
}

// returnNumber gives one number, and 0 for -0.
func (c Call) returnNumber(n float64) int {
	c.Push(Number(rewrite.WithoutNegativeZero(n)))
	return 1
}

// call calls back into Lua for one result.
func (c Call) call(fn lua.LValue, args ...lua.LValue) lua.LValue {
	c.VM.Charge(4)
	return c.callFree(fn, args...)
}

// callFree is call for no more steps than the function takes.
func (c Call) callFree(fn lua.LValue, args ...lua.LValue) lua.LValue {
	c.Return(fn)
	c.Return(args...)
	if c.state == nil {
		return c.VM.machine.CallForOne(len(args)).Box()
	}
	c.state.Call(len(args), 1)
	result := c.state.Get(-1)
	c.state.Pop(1)
	return result
}

// Wrong is the error for an argument that is not what the function wants, such as "a number".
func (c Call) Wrong(i int, want string) *fault.Error {
	got := Describe(c.Get(i))
	remedy := ""
	if i > c.Count() {
		got = "missing"
	} else if site := c.VM.currentFrame().site(); site.Operand(i) != "" && calledAs(site, c.Name()) {
		got = fmt.Sprintf("%s ('%s')", got, site.Operand(i))
		if !c.Has(i) {
			remedy = c.VM.nilRemedy(site.Operand(i))
		} else if c.Get(i).Type() == lua.LTFunction {
			remedy = callRemedy(site.Operand(i))
		}
	}
	return WrongArgument(c.Name(), i, want, got).Fix("%s", remedy)
}

// WrongArgument returns the error for a function's argument, counted from 1.
func WrongArgument(function string, i int, want, got string) *fault.Error {
	return fault.Errorf("argument %d of %s must be %s, but is %s", i, function, want, got)
}

// calledAs reports whether the site calls that function itself, so that its operands are the arguments.
func calledAs(site rewrite.Site, name string) bool { return site.Operand(0) == name }

// Any is an argument that may be nil, but not missing.
func (c Call) Any(i int) lua.LValue {
	if i > c.Count() {
		panic(c.Wrong(i, "a value"))
	}
	return c.Get(i)
}

// Number is a number, or a string that spells one.
func (c Call) Number(i int) float64 {
	if n, ok := c.Value(i).AsNumber(); ok {
		return rewrite.WithoutNegativeZero(n)
	}
	n, ok := c.VM.toNumber(c.Get(i))
	if !ok {
		panic(c.Wrong(i, "a number"))
	}
	return n
}

// Whole is a number without a fraction. One beyond a billion counts as a billion.
func (c Call) Whole(i int) int {
	n := c.Number(i)
	if n != math.Trunc(n) {
		panic(c.Wrong(i, "a whole number").Fix("math.floor rounds down."))
	}
	return clampToInt(n)
}

// optionalInt is a number truncated to an integer, as Lua's own library does it, or else the default.
func (c Call) optionalInt(i, otherwise int) int {
	if !c.Has(i) {
		return otherwise
	}
	return clampToInt(c.Number(i))
}

// clampToInt converts alike on every processor, which Go's conversion of a huge number or NaN does not.
func clampToInt(n float64) int {
	if math.IsNaN(n) {
		return 0
	}
	return int(max(-1e9, min(n, 1e9)))
}

// String is a string, or a number as one.
func (c Call) String(i int) string {
	s, ok := toText(c.Get(i))
	if !ok {
		panic(c.Wrong(i, "a string"))
	}
	return s
}

// Table is a table, of Lua's own or in a memory.
func (c Call) Table(i int) Table {
	t, ok := c.VM.AsTable(c.Get(i))
	if !ok {
		e := c.Wrong(i, "a table")
		if object := ObjectOf(c.Get(i)); object != nil {
			e.Fix("Read its fields by name.")
		}
		panic(e)
	}
	return t
}

// Field is argument[name], by way of its metatable if need be.
func (c Call) Field(i int, name lua.LValue) lua.LValue {
	c.VM.Charge(2)
	return c.index(c.Get(i), name)
}

// Int makes a Lua number.
func Int(n int) lua.LValue { return compile.Int(n) }

// number makes a Lua number, and 0 of -0. It allocates nothing for a small integer.
func number(n float64) lua.LValue { return Number(rewrite.WithoutNegativeZero(n)).Box() }
