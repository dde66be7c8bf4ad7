package sandbox

import (
	"fmt"
	"math"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/lua/rewrite"
)

// formatNumber is C's %.14g, as Lua 5.1 has it.
func formatNumber(n float64) string {
	switch {
	case n == math.Trunc(n) && math.Abs(n) < 1e14:
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

// toText converts a string or a number, and reports whether v is one.
func toText(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		return formatNumber(float64(v)), true
	}
	return "", false
}

func (vm *VM) toNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return rewrite.WithoutNegativeZero(float64(v)), true
	case lua.LString:
		vm.Charge(10 + 3*len(v))
		n, ok := rewrite.ParseNumber(string(v))
		return rewrite.WithoutNegativeZero(n), ok
	}
	return 0, false
}

// typeName is Lua's type, for which a memory is a table like any other.
func typeName(v lua.LValue) string {
	if asProxy(v) != nil {
		return "table"
	}
	return v.Type().String()
}

// Describe names a value for an error message.
func Describe(v lua.LValue) string {
	if object := ObjectOf(v); object != nil {
		return object.Describe()
	}
	switch v := v.(type) {
	case lua.LNumber:
		return formatNumber(float64(v))
	case lua.LString:
		return fmt.Sprintf("the string %q", text.Shorten(string(v), 30))
	case lua.LBool, *lua.LNilType:
		return v.String()
	}
	return "a " + typeName(v)
}

// Text is Lua's tostring of an argument. It shows a serial number where Lua shows an address.
func (c Call) Text(i int) string {
	v := c.Get(i)
	if s, ok := toText(v); ok {
		return s
	}
	if method := metamethod(v, "__tostring"); method != lua.LNil {
		result := c.call(method, v)
		s, ok := toText(result)
		if !ok {
			panic(fault.Errorf("__tostring must return a string, not %s", Describe(result)))
		}
		return s
	}
	switch v.(type) {
	case lua.LBool, *lua.LNilType:
		return v.String()
	}
	if object := ObjectOf(v); object != nil && asProxy(v) == nil {
		return object.Describe()
	}
	return fmt.Sprintf("%s: #%d", typeName(v), c.VM.serial(v))
}

func metamethod(v lua.LValue, event string) lua.LValue {
	if meta, ok := asRawTable(metatableOf(v)); ok {
		return meta.RawGetString(event)
	}
	return lua.LNil
}

// serial numbers tables and functions in the order in which a call first prints them or uses them as keys.
func (vm *VM) serial(v lua.LValue) int {
	if n := vm.frozen.serials[v] + vm.call.serials[v]; n > 0 {
		return n
	}
	if vm.call.serials == nil {
		vm.call.serials = map[lua.LValue]int{}
	}
	vm.Allocate(64)
	n := len(vm.frozen.serials) + len(vm.call.serials) + 1
	vm.call.serials[v] = n
	return n
}
