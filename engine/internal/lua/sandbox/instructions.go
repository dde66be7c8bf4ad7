package sandbox

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/compile"
)

// instructions are the hooks that compiled code calls where the interpreter has an instruction, unless the operands
// are plain numbers or tables. They follow metamethods as gopher-lua does, and fail in the same words.
var instructions map[string]Func

func init() {
	instructions = map[string]Func{
		compile.HookIndex:    func(c Call) int { return c.Return(c.index(c.Get(1), c.Get(2))) },
		compile.HookBadBound: func(Call) int { panic(badBounds()) },
		compile.HookFrozen:   func(c Call) int { panic(c.VM.upvalueWriteError(c.String(1))) },
		compile.HookOverflow: func(Call) int { panic(stackOverflow()) },

		"__add": operate("__add"), "__sub": operate("__sub"), "__mul": operate("__mul"), "__div": operate("__div"),
		"__unm": negate, "__len": length, "__eq": equal, "__lt": lessThan, "__le": lessOrEqual,
	}
}

// index is object[key], by way of its metatable if need be.
func (c Call) index(object, key lua.LValue) lua.LValue {
	if c.state != nil {
		return c.state.GetTable(object, key)
	}
	for range lua.MaxTableGetLoop {
		if data, isData := object.(*lua.LUserData); isData {
			return indexUserData(data, ValueOf(key)).Box()
		}
		t, isTable := asRawTable(object)
		if isTable {
			if value := t.RawGet(key); value != lua.LNil {
				return value
			}
		}
		switch handler := c.VM.anyMetamethod(object, "__index"); {
		case handler == lua.LNil && isTable:
			return lua.LNil
		case handler == lua.LNil:
			panic(c.VM.badIndex(object.Type().String(), key.String(), c.VM.machine.Site().Kind == compile.MethodSite))
		case isFunction(handler):
			return c.callFree(handler, object, key)
		default:
			object = handler
		}
	}
	panic(longChain())
}

// anyMetamethod is metamethod for strings too.
func (vm *VM) anyMetamethod(v lua.LValue, event string) lua.LValue {
	if v.Type() == lua.LTString {
		return vm.stringMeta.RawGetString(event)
	}
	return metamethod(v, event)
}

// describe words an operand of the running instruction. A literal is called by its type alone.
func (c Call) describe(operand int) string {
	if c.VM.machine.Site().Literal[operand] {
		return article(c.Get(operand + 1).Type().String())
	}
	return Describe(c.Get(operand + 1))
}

func operate(event string) Func {
	return func(c Call) int {
		left, right := c.Get(1), c.Get(2)
		handler := c.VM.anyMetamethod(left, event)
		if handler == lua.LNil {
			handler = c.VM.anyMetamethod(right, event)
		}
		switch {
		case isFunction(handler):
			return c.Return(c.callFree(handler, left, right))
		case left.Type() == lua.LTNumber:
			panic(c.VM.badArithmetic(1, c.describe(1)))
		}
		panic(c.VM.badArithmetic(0, c.describe(0)))
	}
}

func negate(c Call) int {
	handler := c.VM.anyMetamethod(c.Get(1), "__unm")
	if !isFunction(handler) {
		panic(c.VM.badArithmetic(0, c.describe(0)))
	}
	return c.Return(c.callFree(handler, c.Get(1)))
}

func length(c Call) int {
	v := c.Get(1)
	if s, isString := v.(lua.LString); isString {
		return c.Return(Int(len(s)))
	}
	if handler := metamethod(v, "__len"); isFunction(handler) {
		return c.Return(c.callFree(handler, v))
	}
	t, isTable := c.VM.AsTable(v)
	if !isTable {
		panic(c.VM.badOperand("take the length of", 0, Describe(v)))
	}
	return c.Return(Int(t.Len()))
}

// compareBy calls a metamethod that two values share, if they do.
func (c Call) compareBy(event string, a, b lua.LValue) (holds, found bool) {
	handler := metamethod(a, event)
	if !isFunction(handler) || handler != metamethod(b, event) {
		return false, false
	}
	return lua.LVAsBool(c.callFree(handler, a, b)), true
}

// compareStrings reports false unless both operands are strings.
func (c Call) compareStrings() (order int, areStrings bool) {
	a, leftIsString := c.Get(1).(lua.LString)
	b, rightIsString := c.Get(2).(lua.LString)
	c.VM.Charge(min(len(a), len(b)) / longString)
	return cmp.Compare(a, b), leftIsString && rightIsString
}

func (c Call) badComparison() *fault.Error { return c.VM.badComparison(c.describe(0), c.describe(1)) }

func equal(c Call) int {
	holds, _ := c.compareBy("__eq", c.Get(1), c.Get(2))
	return c.Return(lua.LBool(holds))
}

func lessThan(c Call) int {
	if order, areStrings := c.compareStrings(); areStrings {
		return c.Return(lua.LBool(order < 0))
	}
	holds, found := c.compareBy("__lt", c.Get(1), c.Get(2))
	if !found {
		panic(c.badComparison())
	}
	return c.Return(lua.LBool(holds))
}

func lessOrEqual(c Call) int {
	if order, areStrings := c.compareStrings(); areStrings {
		return c.Return(lua.LBool(order <= 0))
	}
	if holds, found := c.compareBy("__le", c.Get(1), c.Get(2)); found {
		return c.Return(lua.LBool(holds))
	}
	isGreater, found := c.compareBy("__lt", c.Get(2), c.Get(1))
	if !found {
		panic(c.badComparison())
	}
	return c.Return(lua.LBool(!isGreater))
}
