package compile

import (
	"math"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/lua/rewrite"
)

// The interpreter's arithmetic never gives -0, and adding 0 does the same here. Each product is put in a conversion,
// which stops Go from fusing it with that addition.

var arithmeticEvents = map[string]string{"+": "__add", "-": "__sub", "*": "__mul", "/": "__div"}

func (c *compiler) arithmetic(e *ast.ArithmeticOpExpr) expression {
	defer c.scope()()
	c.cost++
	left, right := c.operands(e.Lhs, e.Rhs)
	slow := c.hook(arithmeticEvents[e.Operator], c.operatorSite(e, e.Lhs, e.Rhs))
	switch e.Operator {
	case "+":
		return computed(func(m *Machine) Value {
			a, b := left.get(m), right.orConstant(m)
			if a.ref == nil && b.ref == nil {
				return Number(a.num + b.num + 0)
			}
			return slow.call(m, a, b)
		})
	case "-":
		return computed(func(m *Machine) Value {
			a, b := left.get(m), right.orConstant(m)
			if a.ref == nil && b.ref == nil {
				return Number(a.num - b.num + 0)
			}
			return slow.call(m, a, b)
		})
	case "*":
		return computed(func(m *Machine) Value {
			a, b := left.get(m), right.orConstant(m)
			if a.ref == nil && b.ref == nil {
				return Number(float64(a.num*b.num) + 0)
			}
			return slow.call(m, a, b)
		})
	}
	return computed(func(m *Machine) Value {
		a, b := left.get(m), right.orConstant(m)
		b.num += 0
		if a.ref == nil && b.ref == nil {
			return Number(a.num/b.num + 0)
		}
		return slow.call(m, a, b)
	})
}

// Modulo is Lua's %.
func Modulo(a, b float64) float64 { return a - float64(math.Floor(a/b)*b) }

// PowerCost is the steps of one ^.
const PowerCost = 30

// modulo and power compile % and ^, which the tree has as calls of hooks.
func (c *compiler) modulo(e *ast.FuncCallExpr) expression {
	left, right := c.expression(e.Args[0]), c.expression(e.Args[1])
	slow := c.hook(rewrite.HookMod, c.site(e.Line(), HookSite))
	return computed(func(m *Machine) Value {
		a, b := left.get(m), right.orConstant(m)
		if a.ref == nil && b.ref == nil {
			return Number(Modulo(a.num+0, b.num+0) + 0)
		}
		return slow.call(m, a, b)
	})
}

func (c *compiler) power(e *ast.FuncCallExpr) expression {
	left, right := c.expression(e.Args[0]), c.expression(e.Args[1])
	return binaryCall(left, right, portable.Pow, c.hook(rewrite.HookPow, c.site(e.Line(), HookSite)))
}

func (c *compiler) negation(e *ast.UnaryMinusOpExpr) expression {
	c.cost++
	operand, slow := c.expression(e.Expr), c.hook("__unm", c.site(e.Line(), PlainSite))
	if operand.isConstant && operand.value.ref == nil {
		return constant(Number(-operand.value.num))
	}
	return computed(func(m *Machine) Value {
		v := operand.get(m)
		if v.ref == nil {
			return Number(-v.num)
		}
		return slow.call(m, v)
	})
}

func (c *compiler) length(e *ast.UnaryLenOpExpr) expression {
	c.cost++
	operand, slow := c.expression(e.Expr), c.hook("__len", c.site(e.Line(), PlainSite))
	return computed(func(m *Machine) Value {
		v := operand.get(m)
		if t, isTable := v.ref.(*Table); isTable && t.Metatable == nil {
			return Number(float64(len(t.list)))
		}
		return slow.call(m, v)
	})
}

func (c *compiler) comparison(e *ast.RelationalOpExpr) condition {
	defer c.scope()()
	c.cost++
	left, right := c.operands(e.Lhs, e.Rhs)
	if e.Operator == "==" || e.Operator == "~=" {
		return c.equality(e, left, right)
	}
	// Lua takes a > b for b < a, but runs a first.
	switch e.Operator {
	case "<":
		slow := c.hook("__lt", c.operatorSite(e, e.Lhs, e.Rhs))
		return func(m *Machine) bool {
			a, b := left.get(m), right.orConstant(m)
			if a.ref == nil && b.ref == nil {
				return a.num < b.num
			}
			return slow.call(m, a, b).IsTrue()
		}
	case ">":
		slow := c.hook("__lt", c.operatorSite(e, e.Rhs, e.Lhs))
		return func(m *Machine) bool {
			a, b := left.get(m), right.orConstant(m)
			if a.ref == nil && b.ref == nil {
				return a.num > b.num
			}
			return slow.call(m, b, a).IsTrue()
		}
	case "<=":
		slow := c.hook("__le", c.operatorSite(e, e.Lhs, e.Rhs))
		return func(m *Machine) bool {
			a, b := left.get(m), right.orConstant(m)
			if a.ref == nil && b.ref == nil {
				return a.num <= b.num
			}
			return slow.call(m, a, b).IsTrue()
		}
	}
	slow := c.hook("__le", c.operatorSite(e, e.Rhs, e.Lhs))
	return func(m *Machine) bool {
		a, b := left.get(m), right.orConstant(m)
		if a.ref == nil && b.ref == nil {
			return a.num >= b.num
		}
		return slow.call(m, b, a).IsTrue()
	}
}

func (c *compiler) equality(e *ast.RelationalOpExpr, left, right expression) condition {
	wanted := e.Operator == "=="
	slow := c.hook("__eq", c.site(e.Line(), PlainSite))
	return func(m *Machine) bool {
		a, b := left.get(m), right.orConstant(m)
		if a.ref == nil || b.ref == nil {
			return (a.ref == nil && b.ref == nil && a.num == b.num) == wanted
		}
		if s, isString := a.ref.(lua.LString); isString {
			t, isString := b.ref.(lua.LString)
			m.meter.Steps -= int64(min(len(s), len(t)) / bytesPerStep)
			return (isString && s == t) == wanted
		}
		return (a.ref == b.ref || hasMetatable(a) && slow.call(m, a, b).IsTrue()) == wanted
	}
}

func hasMetatable(v Value) bool {
	switch t := v.ref.(type) {
	case *Table:
		return t.Metatable != nil
	case *lua.LTable:
		return t.Metatable != lua.LNil
	}
	return false
}

func (c *compiler) operatorSite(e, first, second ast.Expr) siteID {
	site := c.site(e.Line(), PlainSite)
	c.m.sites[site].Literal = [2]bool{isLiteral(first), isLiteral(second)}
	return site
}

func isLiteral(e ast.Expr) bool {
	switch e.(type) {
	case *ast.NumberExpr, *ast.StringExpr:
		return true
	}
	return false
}
