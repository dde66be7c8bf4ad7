package sandbox

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// The order of keys: numbers, strings, booleans, handles, and then the rest.
const (
	rankNumber = iota
	rankString
	rankBool
	rankHandle
	rankOther
)

func rank(key lua.LValue) int {
	switch key.(type) {
	case lua.LNumber:
		return rankNumber
	case lua.LString:
		return rankString
	case lua.LBool:
		return rankBool
	}
	if _, ok := ObjectOf(key).(Handle); ok {
		return rankHandle
	}
	return rankOther
}

func (vm *VM) compareKeys(a, b lua.LValue) int {
	kind := rank(a)
	if other := rank(b); other != kind {
		return cmp.Compare(kind, other)
	}
	switch kind {
	case rankNumber:
		return cmp.Compare(a.(lua.LNumber), b.(lua.LNumber))
	case rankString, rankBool:
		return strings.Compare(a.String(), b.String())
	case rankHandle:
		return cmp.Compare(ObjectOf(a).(Handle).ID(), ObjectOf(b).(Handle).ID())
	}
	return cmp.Compare(vm.serial(a), vm.serial(b))
}

// Keys returns a table's keys in order.
// It charges by the keys alone, since the work of sorting depends on Go's random order of maps.
func (vm *VM) Keys(t Table) []lua.LValue {
	keys := t.keys()
	work := 0   // of comparing each string once
	listed := 0 // keys that are list indexes, and so already in order
	for _, key := range keys {
		if listIndex(key) > 0 {
			listed++
		} else if s, ok := key.(lua.LString); ok {
			work += len(s) / (4 * bytesPerStep)
		}
	}
	vm.Charge(8 + 3*len(keys) + (work+len(keys)-listed)*bits.Len(uint(len(keys))))
	slices.SortFunc(keys, vm.compareKeys)
	return keys
}

// cursor is a table's keys in order. It lasts until the table gets a new key, or the call ends.
type cursor struct {
	keys []lua.LValue
	last int // where the latest key was found
}

const maxCursors = 64

func (vm *VM) cursor(v lua.LValue, t Table) *cursor {
	if c := vm.call.cursors[v]; c != nil {
		return c
	}
	c := &cursor{keys: vm.Keys(t)}
	guard(v)
	if vm.call.cursors == nil {
		vm.call.cursors = map[lua.LValue]*cursor{}
	}
	if len(vm.call.cursors) >= maxCursors {
		vm.Allocate(64 + 32*int64(len(c.keys))) // loops that were left early are piling up
	}
	vm.call.cursors[v] = c
	return c
}

// next is Lua's, in an order that depends on the keys alone. gopher-lua's depends on the table's history.
func next(c Call) int {
	vm := c.VM
	t, key := c.Table(1), c.Get(2)
	cur := vm.cursor(c.Get(1), t)
	from := 0
	if key != lua.LNil {
		from = cur.last + 1
		followsLast := from <= len(cur.keys) && cur.keys[cur.last] == key
		if !followsLast {
			vm.Charge(20)
			at, found := slices.BinarySearchFunc(cur.keys, key, vm.compareKeys)
			from = at
			if found {
				from++
			}
		}
	}
	for i := from; i < len(cur.keys); i++ {
		vm.Charge(2)
		if value := t.Get(cur.keys[i]); value != lua.LNil {
			cur.last = i
			if key == lua.LNil && i > 0 {
				// Dropping the removed keys keeps emptying a table from the front from being quadratic.
				cur.keys = cur.keys[i:]
				cur.last = 0
			}
			return c.Return(cur.keys[cur.last], value)
		}
	}
	delete(vm.call.cursors, c.Get(1))
	return c.Return(lua.LNil)
}
