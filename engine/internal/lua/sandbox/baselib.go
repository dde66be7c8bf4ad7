package sandbox

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
)

// maxResults is the most values that one function returns, as in Lua 5.1.
const maxResults = 8000

// openLibrary builds the standard library. None of gopher-lua's is used: each
// function must charge for its work, respect frozen tables and see memories as tables.
func (vm *VM) openLibrary() {
	nextValue := vm.Function("next", next)
	vm.library = vm.newLibrary("", map[string]Func{
		"assert": assert, "error": luaError, "pcall": pcall, "xpcall": xpcall, "print": printLine, "require": require,
		"select": selectArgs, "tonumber": tonumber, "unpack": unpack,
		"getmetatable": getMetatable, "setmetatable": setMetatable,
		"rawget": rawGet, "rawset": rawSet, "rawequal": rawEqual,
		"tostring": tostring,
		"type":     func(c Call) int { return c.Return(lua.LString(typeName(c.Any(1)))) },
		"pairs":    iterate(nextValue, lua.LNil),
		"ipairs":   iterate(vm.Function("ipairs", nextItem), Int(0)),
	})
	vm.ipairs = vm.library.RawGetString("ipairs")
	vm.library.RawSetString("next", nextValue)
	vm.library.RawSetString("_VERSION", lua.LString("Lua 5.1"))
	vm.library.RawSetString("table", vm.newLibrary("table.", tableLibrary()))
	vm.library.RawSetString("math", vm.newMathLibrary())
	stringTable := vm.newLibrary("string.", stringLibrary())
	vm.library.RawSetString("string", stringTable)

	vm.stringMeta = vm.root.CreateTable(0, 8)
	vm.stringMeta.RawSetString("__index", stringTable)
	for event := range operators {
		vm.stringMeta.RawSetString(event, vm.Function(event, arithmetic(event)))
	}
	vm.root.SetMetatable(lua.LString(""), vm.stringMeta)
}

func (vm *VM) newLibrary(prefix string, functions map[string]Func) *lua.LTable {
	t := vm.root.CreateTable(0, len(functions)+len(numerics))
	for name, fn := range functions {
		t.RawSetString(name, vm.Function(prefix+name, fn))
	}
	return t
}

// iterate makes pairs or ipairs, from its step function and the key that comes before the first.
func iterate(step, start lua.LValue) Func {
	return func(c Call) int {
		if c.Get(1).Type() != lua.LTTable {
			c.Table(1)
		}
		return c.Return(step, c.Get(1), start)
	}
}

// nextItem is the step function of ipairs.
func nextItem(c Call) int {
	index := Int(c.optionalInt(2, 0) + 1)
	var value lua.LValue
	if t, ok := asRawTable(c.Get(1)); ok {
		value = t.RawGet(index)
	} else {
		value = c.Table(1).Get(index)
	}
	c.VM.Charge(1)
	if value == lua.LNil {
		return 0
	}
	return c.Return(index, value)
}

func rawGet(c Call) int {
	if value := probedGlobal(c); value != nil {
		return c.Return(value)
	}
	return c.Return(c.Table(1).Get(c.Any(2)))
}

func rawSet(c Call) int {
	c.Table(1).Set(c.Any(2), c.Any(3))
	return c.Return(c.Get(1))
}

func rawEqual(c Call) int {
	if s, ok := c.Any(1).(lua.LString); ok {
		c.VM.Charge(len(s) / (4 * bytesPerStep))
	}
	return c.Return(lua.LBool(c.Get(1) == c.Any(2)))
}

func printLine(c Call) int {
	parts := make([]string, c.Count())
	for i := range parts {
		parts[i] = c.Text(i + 1)
		c.VM.allocateString(int64(len(parts[i])))
		c.VM.Charge(len(parts[i]))
	}
	c.VM.Charge(500) // which lets one call print 20,000 lines
	c.VM.host.Print(strings.Join(parts, "\t"))
	return 0
}

func selectArgs(c Call) int {
	rest := c.Count() - 1
	if s, ok := c.Get(1).(lua.LString); ok && strings.HasPrefix(string(s), "#") {
		return c.Return(Int(rest))
	}
	n := clampToInt(c.Number(1))
	if n < 0 {
		n += rest + 1
	}
	if n < 1 {
		panic(c.Wrong(1, "the place of an argument, or '#'"))
	}
	return max(0, rest-n+1)
}

func tostring(c Call) int {
	c.Any(1)
	return c.Return(c.VM.String(c.Text(1)))
}

func tonumber(c Call) int {
	base := c.optionalInt(2, 10)
	if base == 10 {
		if n, ok := c.VM.toNumber(c.Any(1)); ok {
			return c.returnNumber(n)
		}
		return c.Return(lua.LNil)
	}
	if base < 2 || base > 36 {
		panic(c.Wrong(2, "a base from 2 to 36"))
	}
	c.VM.Charge(len(c.String(1)))
	digits := strings.ToLower(strings.TrimSpace(c.String(1)))
	if base == 16 {
		digits = strings.TrimPrefix(digits, "0x")
	}
	n, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		return c.Return(lua.LNil)
	}
	return c.returnNumber(float64(n))
}

func unpack(c Call) int {
	t := c.Table(1)
	first, last := c.optionalInt(2, 1), c.optionalInt(3, t.Len())
	c.chargeResults(last - first + 1)
	for i := first; i <= last; i++ {
		c.Return(t.Get(Int(i)))
	}
	return max(0, last-first+1)
}

// chargeResults pays for returning so many values, and refuses too many.
func (c Call) chargeResults(count int) {
	if count > maxResults {
		panic(fault.Errorf("%s cannot return %d values; the most is %d", c.Name(), count, maxResults).
			Fix("Go through them in a loop."))
	}
	c.VM.Charge(2 * max(0, count))
}

func getMetatable(c Call) int {
	meta := lua.LValue(lua.LNil)
	switch v := c.Any(1).(type) {
	case lua.LString:
		meta = c.VM.stringMeta
	case rawTable:
		meta = metamethod(v, "__metatable")
		if meta == lua.LNil {
			meta = metatableOf(v)
		}
	}
	return c.Return(meta)
}

func setMetatable(c Call) int {
	vm := c.VM
	c.Table(1)
	if p := asProxy(c.Get(1)); p != nil {
		panic(metatableInMemory(p.name))
	}
	t := c.Get(1).(rawTable)
	if _, ok := asRawTable(c.Any(2)); !ok && c.Has(2) {
		panic(c.Wrong(2, "nil, or a table that is in no memory"))
	}
	if metamethod(t, "__metatable") != lua.LNil {
		panic(fault.Errorf("this table's metatable is protected"))
	}
	vm.mustBeChangeable(t)
	if vm.isAttached(t) && c.Has(2) {
		if name := vm.memoryHolding(t); name != "" {
			panic(metatableInMemory(name))
		}
	}
	changeMetatable(t, c.Get(2))
	return c.Return(t)
}
