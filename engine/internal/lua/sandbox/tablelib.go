package sandbox

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
)

func tableLibrary() map[string]Func {
	return map[string]Func{
		"concat": tableConcat, "insert": tableInsert, "remove": tableRemove, "sort": tableSort, "maxn": tableMaxN,
		"getn":     func(c Call) int { return c.Return(Int(c.Table(1).Len())) },
		"foreach":  func(c Call) int { return forEach(c, c.VM.Keys(c.Table(1))) },
		"foreachi": func(c Call) int { return forEach(c, c.VM.items(c.Table(1).Len(), Int)) },
	}
}

// items returns value(1) to value(n).
func (vm *VM) items(n int, value func(int) lua.LValue) []lua.LValue {
	vm.Charge(n)
	vm.Allocate(16 * int64(n))
	values := make([]lua.LValue, n)
	for i := range values {
		values[i] = value(i + 1)
	}
	return values
}

func forEach(c Call, keys []lua.LValue) int {
	for _, key := range keys {
		if result := c.call(c.Get(2), key, c.Table(1).Get(key)); result != lua.LNil {
			return c.Return(result)
		}
	}
	return 0
}

func tableConcat(c Call) int {
	t := c.Table(1)
	separator := ""
	if c.Has(2) {
		separator = c.String(2)
	}
	out := builder{vm: c.VM}
	for i, last := c.optionalInt(3, 1), c.optionalInt(4, t.Len()); i <= last; i++ {
		item := t.Get(Int(i))
		s, ok := toText(item)
		if !ok {
			panic(fault.Errorf("table.concat joins strings and numbers, but item %d is %s", i, Describe(item)))
		}
		out.add(s)
		if i < last {
			out.add(separator)
		}
	}
	return c.Return(out.value())
}

func tableInsert(c Call) int {
	t := c.Table(1)
	end := t.Len() + 1
	if c.Count() == 2 {
		c.VM.Charge(2)
		t.Set(Int(end), c.Get(2))
		return 0
	}
	if c.Count() != 3 {
		panic(fault.Errorf("table.insert takes a list and a value, or a list, a place and a value, "+
			"but was given %d arguments", c.Count()))
	}
	at := clampToInt(c.Number(2))
	if n, ok := t.(nativeTable); ok && at >= 1 && at < end {
		// A dummy store at the end checks and pays for the growth. Then one copy moves the rest.
		n.Set(Int(end), lua.LTrue)
		n.t.Remove(end)
		c.VM.Charge((end - at) / 16)
		n.t.Insert(at, n.t.RawGetInt(at))
	} else {
		for i := end; i > at; i-- {
			c.VM.Charge(3)
			t.Set(Int(i), t.Get(Int(i-1)))
		}
	}
	t.Set(Int(at), c.Get(3))
	return 0
}

func tableRemove(c Call) int {
	t := c.Table(1)
	last := t.Len()
	at := c.optionalInt(2, last)
	if at < 1 || at > last {
		return 0
	}
	removed := t.Get(Int(at))
	if n, ok := t.(nativeTable); ok && at < last {
		n.Set(Int(at), lua.LNil)
		c.VM.Charge((last - at) / 16)
		n.t.Remove(at)
		delete(c.VM.call.cursors, n.t)
		return c.Return(removed)
	}
	for i := at; i < last; i++ {
		t.Set(Int(i), t.Get(Int(i+1)))
	}
	t.Set(Int(last), lua.LNil)
	return c.Return(removed)
}

// tableSort is stable, so the order of equals is defined too.
func tableSort(c Call) int {
	t := c.Table(1)
	custom := c.Has(2)
	if custom && !isFunction(c.Get(2)) {
		panic(c.Wrong(2, "a function"))
	}
	values := c.VM.items(t.Len(), func(i int) lua.LValue { return t.Get(Int(i)) })
	switch {
	case custom:
		sortBy(values, func(a, b lua.LValue) bool { return lua.LVAsBool(c.call(c.Get(2), a, b)) })
	case !c.sortNumbers(values):
		sortBy(values, c.less)
	}
	for i, value := range values {
		c.VM.Charge(2)
		t.Set(Int(i+1), value)
	}
	return 0
}

func sortBy(values []lua.LValue, less func(a, b lua.LValue) bool) {
	slices.SortStableFunc(values, func(a, b lua.LValue) int {
		if less(a, b) {
			return -1
		}
		return 0
	})
}

// sortNumbers reports false, and does nothing, unless all the values are numbers other than NaN and -0.
func (c Call) sortNumbers(values []lua.LValue) bool {
	numbers := make([]float64, len(values))
	for i, v := range values {
		n, isNumber := ValueOf(v).AsNumber()
		if !isNumber || math.IsNaN(n) || n == 0 && math.Signbit(n) {
			return false
		}
		numbers[i] = n
	}
	c.VM.Charge(3 * max(0, len(values)-1))
	slices.Sort(numbers)
	for i, n := range numbers {
		values[i] = number(n)
	}
	return true
}

func (c Call) less(a, b lua.LValue) bool {
	c.VM.Charge(3)
	switch a := a.(type) {
	case lua.LNumber:
		if b, ok := b.(lua.LNumber); ok {
			return a < b
		}
	case lua.LString:
		if b, ok := b.(lua.LString); ok {
			c.VM.Charge(min(len(a), len(b)) / (4 * bytesPerStep))
			return a < b
		}
	}
	if method := metamethod(a, "__lt"); method != lua.LNil && method == metamethod(b, "__lt") {
		return lua.LVAsBool(c.call(method, a, b))
	}
	panic(fault.Errorf("table.sort cannot compare %s with %s", Describe(a), Describe(b)).
		Fix("Give it a function that says which comes first: function(a, b) return a.x < b.x end"))
}

func tableMaxN(c Call) int {
	greatest := lua.LNumber(0)
	for _, key := range c.VM.Keys(c.Table(1)) {
		if n, ok := key.(lua.LNumber); ok {
			greatest = max(greatest, n)
		}
	}
	return c.Return(greatest)
}
