package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/lua/compile"
	"monsterm/engine/internal/lua/rewrite"
)

// hooks are what rewritten code calls. They are set in init because they refer back to this map.
var hooks map[string]Func

func init() {
	hooks = map[string]Func{
		rewrite.HookStore:   store,
		rewrite.HookGlobal:  guardGlobal,
		rewrite.HookUpvalue: guardUpvalue,
		rewrite.HookConcat:  concat,
		rewrite.HookMod:     arithmetic("__mod"),
		rewrite.HookPow:     arithmetic("__pow"),
		rewrite.HookDivisor: divisor,
		rewrite.HookNew:     func(c Call) int { return c.Return(c.VM.emptyRecord(0)) },
		rewrite.HookList:    chargeList,
		rewrite.HookRecord:  chargeRecord,
		rewrite.HookMixed:   makeMixed,
		rewrite.HookClosure: chargeClosure,
		rewrite.HookPass:    passValues,
		rewrite.HookBound:   forBound,
		rewrite.HookDrop:    dropResults,
	}
}

// inHook reports whether the running Go function is a hook, whose site describes the statement.
func (vm *VM) inHook() bool {
	if vm.machine != nil {
		return vm.machine.Site().Kind == compile.HookSite
	}
	f := vm.currentFrame()
	for _, call := range f.function.Proto.DbgCalls {
		if call.Pc == f.pc {
			return strings.HasPrefix(call.Name, "(")
		}
	}
	return false
}

// store is target[key] = value, which follows __newindex as Lua does.
func store(c Call) int {
	vm := c.VM
	target, key, value := c.Get(1), c.Get(2), c.Get(3)
	vm.Charge(2)
	for range lua.MaxTableGetLoop {
		if t, ok := asRawTable(target); ok {
			handler := metamethod(t, "__newindex")
			if handler == lua.LNil || (nativeTable{vm, t}).Get(key) != lua.LNil {
				nativeTable{vm, t}.Set(key, value)
				return 0
			}
			if isFunction(handler) {
				c.call(handler, t, key, value)
				return 0
			}
			vm.Charge(2)
			target = handler
		} else if userdata, ok := target.(*lua.LUserData); ok {
			storeInUserData(userdata, ValueOf(key), ValueOf(value))
			return 0
		} else {
			panic(vm.badOperand("set a field of", 0, Describe(target)))
		}
	}
	panic(longChain())
}

// concat joins from the right, as Lua does, and takes each run of strings and numbers at once.
func concat(c Call) int {
	right := c.Get(c.Count())
	for i := c.Count() - 1; i >= 1; {
		tail, ok := toText(right)
		first := i + 1 // the argument that starts the run
		length := int64(len(tail))
		parts := make([]string, 0, 8)
		for ; ok && first > 1; first-- {
			part, isText := toText(c.Get(first - 1))
			if !isText {
				break
			}
			parts = append(parts, part)
			length += int64(len(part))
		}
		if len(parts) == 0 {
			right = concatOthers(c, i, right, ok)
			i--
			continue
		}
		c.VM.allocateString(length)
		c.VM.Charge(4 * len(parts))
		var joined strings.Builder
		joined.Grow(int(length))
		for j := len(parts) - 1; j >= 0; j-- {
			joined.WriteString(parts[j])
		}
		joined.WriteString(tail)
		right = lua.LString(joined.String())
		i = first - 1
	}
	return c.Return(right)
}

// concatOthers joins argument i to right by __concat, since one of them is neither a string nor a number.
func concatOthers(c Call, i int, right lua.LValue, rightIsText bool) lua.LValue {
	left := c.Get(i)
	if method := eitherMetamethod(left, right, "__concat"); method != lua.LNil {
		return c.call(method, left, right)
	}
	operand, culprit := i, right
	if _, leftIsText := toText(left); rightIsText || !leftIsText {
		operand, culprit = i-1, left
	}
	e := c.VM.badOperand("join", operand, Describe(culprit))
	if culprit != lua.LNil {
		e.Fix("Only strings and numbers can be joined; tostring makes a string of anything.")
	}
	panic(e)
}

func eitherMetamethod(a, b lua.LValue, event string) lua.LValue {
	if method := metamethod(a, event); method != lua.LNil {
		return method
	}
	return metamethod(b, event)
}

// operators are Lua 5.1's, by their metamethods.
var operators = map[string]func(a, b float64) float64{
	"__add": func(a, b float64) float64 { return a + b },
	"__sub": func(a, b float64) float64 { return a - b },
	"__mul": func(a, b float64) float64 { return a * b },
	"__div": func(a, b float64) float64 { return a / b },
	"__mod": compile.Modulo,
	"__pow": portable.Pow,
	"__unm": func(a, _ float64) float64 { return -a },
}

// arithmetic serves % and ^, and every operator on strings, which gopher-lua would read as Go numerals.
func arithmetic(event string) Func {
	operate := operators[event]
	cost := 2
	if event == "__pow" {
		cost = mathCost
	}
	return func(c Call) int {
		c.VM.Charge(cost)
		left, right := c.Get(1), c.Get(c.Count())
		a, leftOK := c.VM.toNumber(left)
		b, rightOK := c.VM.toNumber(right)
		if leftOK && rightOK {
			return c.returnNumber(operate(a, b))
		}
		if method := eitherMetamethod(left, right, event); method != lua.LNil {
			return c.Return(c.call(method, left, right))
		}
		if leftOK {
			panic(c.VM.badArithmetic(1, Describe(right)))
		}
		panic(c.VM.badArithmetic(0, Describe(left)))
	}
}

// divisor returns its argument, but 0 for -0.
func divisor(c Call) int {
	if n, ok := c.Get(1).(lua.LNumber); ok && n == 0 {
		return c.Return(Int(0))
	}
	return 1
}

func chargeList(c Call) int {
	list := nativeTable{c.VM, c.Get(1).(rawTable)}
	list.trim()
	c.VM.Allocate(2*tableBytes + slotBytes*int64(list.Len()))
	c.VM.Charge(6 + list.Len()/2)
	return 1
}

func chargeRecord(c Call) int {
	fields := int(c.Get(2).(lua.LNumber))
	c.VM.Allocate(tableBytes + fieldBytes*int64(fields))
	c.VM.Charge(4 + 8*fields)
	c.VM.call.inserts += fields / 8
	return c.Return(c.Get(1))
}

// makeMixed builds the table of a constructor from its flattened lists. Positional values win, as in Lua.
func makeMixed(c Call) int {
	shape := c.Get(1).String()
	t := c.VM.emptyRecord(0)
	flat := func(i int) lua.LValue {
		list := min(i/rewrite.ListLength, c.Count()-2)
		return c.Get(list + 2).(rawTable).RawGetInt(i - list*rewrite.ListLength + 1)
	}
	count := len(shape)
	if shape[count-1] == rewrite.ShapeRest {
		count = max(count, (c.Count()-2)*rewrite.ListLength+c.Get(c.Count()).(rawTable).Len())
	}
	c.VM.Charge(2 * count)
	table := nativeTable{c.VM, t}
	for i := range len(shape) {
		if shape[i] == rewrite.ShapeKey {
			table.Set(flat(i), flat(i+1))
		}
	}
	index := 0
	for i := range count {
		if kind := shape[min(i, len(shape)-1)]; kind == rewrite.ShapeItem || kind == rewrite.ShapeRest {
			index++
			table.Set(Int(index), flat(i))
		}
	}
	return c.Return(t)
}

func chargeClosure(c Call) int {
	upvalues := len(c.Get(1).(*lua.LFunction).Upvalues)
	c.VM.Allocate(closureBytes + upvalueBytes*int64(upvalues))
	c.VM.Charge(4 + 2*upvalues)
	c.VM.noteUpvalues(upvalues)
	return 1
}

// passValues returns its arguments, and charges for each.
func passValues(c Call) int {
	c.VM.Charge(c.Count())
	return c.Count()
}

// forBound converts a bound of a numeric for to a number.
func forBound(c Call) int {
	if _, ok := c.Get(1).(lua.LNumber); ok {
		return c.Return(c.Get(1))
	}
	n, ok := c.VM.toNumber(c.Get(1))
	if !ok {
		panic(c.VM.badOperand("count with", 0, Describe(c.Get(1))))
	}
	return c.returnNumber(n)
}

// dropResults lets the host object to the results that a call statement throws away.
func dropResults(c Call) int {
	if c.Count() == 0 || c.Has(1) && ObjectOf(c.Get(1)) == nil {
		return 0
	}
	apiName := func() string {
		f := c.VM.currentFrame()
		name := f.site().Operand(0)
		if !f.chunk.defines(name, c.VM) && f.chunk.callsGlobal(name, f.site().Line) {
			return name
		}
		return ""
	}
	if err := c.VM.host.Dropped(c.Get(1), apiName); err != nil {
		panic(err)
	}
	return 0
}

func (c *chunk) callsGlobal(name string, line int) bool {
	for _, use := range c.BareCalls {
		if use.Name == name && use.Line == line {
			return true
		}
	}
	return false
}
