// Package compile turns the functions of a frozen Lua script into Go closures, and runs them.
//
// It works on the tree that package rewrite has made, so the interpreter and the closures share every hook and every
// site. A closure does the common case itself, such as adding two numbers, and leaves all else to a hook: metamethods,
// conversions and errors. So this package holds no library and words no message. It must not know the sandbox.
//
// Two facts make it fast. The top level is frozen, so its globals, locals and tables are constants. And nothing that
// a call makes outlives the call, so its tables and closures need not be gopher-lua's.
//
// Small functions that return a closure are marked go:noinline. Go would copy the closure into their callers, and
// inline nothing within the copy.
package compile

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// Value is a Lua value whose numbers need no allocation. The zero Value is the number 0.
type Value struct {
	ref lua.LValue // nil for a number
	num float64
}

var (
	nilValue   = Value{ref: lua.LNil}
	trueValue  = Value{ref: lua.LTrue}
	falseValue = Value{ref: lua.LFalse}
)

// Number makes a Value of a number.
func Number(n float64) Value { return Value{num: n} }

// From makes a Value of any of gopher-lua's.
func From(v lua.LValue) Value {
	if n, isNumber := v.(lua.LNumber); isNumber {
		return Value{num: float64(n)}
	}
	return Value{ref: v}
}

// Boolean makes a Value of true or false.
func Boolean(b bool) Value {
	if b {
		return trueValue
	}
	return falseValue
}

// AsNumber returns the number that v is, if it is one.
func (v Value) AsNumber() (float64, bool) { return v.num, v.ref == nil }

// AsInt returns the whole number that v is, if it is one within a billion of 0.
func (v Value) AsInt() (int, bool) {
	n := int32(v.num)
	return int(n), v.ref == nil && float64(n) == v.num && n >= -1e9 && n <= 1e9
}

// Ref returns any value but a number, for which it returns nil.
func (v Value) Ref() lua.LValue { return v.ref }

// Box undoes From.
func (v Value) Box() lua.LValue {
	if v.ref != nil {
		return v.ref
	}
	return boxNumber(v.num)
}

// IsNil reports whether v is nil.
func (v Value) IsNil() bool {
	_, isNil := v.ref.(*lua.LNilType)
	return isNil
}

// IsTrue is false for nil and false, and true for all else.
func (v Value) IsTrue() bool {
	if b, isBoolean := v.ref.(lua.LBool); isBoolean {
		return bool(b)
	}
	return !v.IsNil()
}

const smallest, largest = -4100, 4100

// smallInts spares an allocation for each coordinate that is boxed.
var smallInts = func() (values [largest - smallest + 1]lua.LValue) {
	for i := range values {
		values[i] = lua.LNumber(i + smallest)
	}
	return values
}()

// Int makes one of gopher-lua's numbers.
func Int(n int) lua.LValue {
	if n >= smallest && n <= largest {
		return smallInts[n-smallest]
	}
	return lua.LNumber(n)
}

// boxNumber keeps the sign of -0, which counts in the hash of a memory.
func boxNumber(n float64) lua.LValue {
	if n >= smallest && n <= largest && math.Float64bits(n) == math.Float64bits(float64(int(n))) {
		return smallInts[int(n)-smallest]
	}
	return lua.LNumber(n)
}

// hidden makes a type fit into a Value. No script ever sees a value of such a type.
type hidden struct{}

func (hidden) String() string       { return "" }
func (hidden) Type() lua.LValueType { return lua.LTUserData }

// cell holds a local that a closure may use.
type cell struct {
	hidden
	value  Value
	frozen bool // The top level has made it.
}

// extras are the arguments that "..." stands for.
type extras struct {
	hidden
	values []Value
}
