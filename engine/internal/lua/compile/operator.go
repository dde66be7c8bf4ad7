package compile

import (
	"math"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// The interpreter's arithmetic never gives -0, and adding 0 does the same here. Each product is put in a conversion,
// which stops Go from fusing it with that addition.

var arithmeticEvents = map[string]string{"+": "__add", "-": "__sub", "*": "__mul", "/": "__div"}

func (c *compiler) arithmetic(e *ast.ArithmeticOpExpr) expression {
	defer c.scope()()
	c.cost++
	lhs, rhs := c.operands(e.Lhs, e.Rhs)
	left, right := lhs.eval, rhs.eval
	slow := c.hook(arithmeticEvents[e.Operator], c.operatorSite(e, e.Lhs, e.Rhs))
	switch e.Operator {
	case "+":
		return computed(func(m *Machine) Value {
			a, b := left(m), right(m)
			if a.ref == nil && b.ref == nil {
				return Number(a.num + b.num + 0)
			}
			return slow.call(m, a, b)
		})
	case "-":
		return computed(func(m *Machine) Value {
			a, b := left(m), right(m)
			if a.ref == nil && b.ref == nil {
				return Number(a.num - b.num + 0)
			}
			return slow.call(m, a, b)
		})
	case "*":
		return computed(func(m *Machine) Value {
			a, b := left(m), right(m)
			if a.ref == nil && b.ref == nil {
				return Number(float64(a.num*b.num) + 0)
			}
			return slow.call(m, a, b)
		})
	}
	return computed(func(m *Machine) Value {
		a, b := left(m), right(m)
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

// hookedArithmetic compiles % or ^, which the tree has as calls of hooks.
func (c *compiler) hookedArithmetic(e *ast.FuncCallExpr, name string, operate func(a, b float64) float64) expression {
	left, right := c.expression(e.Args[0]).eval, c.expression(e.Args[1]).eval
	slow := c.hook(name, c.site(e.Line(), HookSite))
	return computed(func(m *Machine) Value {
		a, b := left(m), right(m)
		if a.ref == nil && b.ref == nil {
			return Number(operate(a.num+0, b.num+0) + 0)
		}
		return slow.call(m, a, b)
	})
}

func (c *compiler) negation(e *ast.UnaryMinusOpExpr) expression {
	c.cost++
	operand, slow := c.expression(e.Expr).eval, c.hook("__unm", c.site(e.Line(), PlainSite))
	return computed(func(m *Machine) Value {
		v := operand(m)
		if v.ref == nil {
			return Number(-v.num)
		}
		return slow.call(m, v)
	})
}

func (c *compiler) length(e *ast.UnaryLenOpExpr) expression {
	c.cost++
	operand, slow := c.expression(e.Expr).eval, c.hook("__len", c.site(e.Line(), PlainSite))
	return computed(func(m *Machine) Value {
		v := operand(m)
		if t, isTable := v.ref.(*Table); isTable && t.Metatable == nil {
			return Number(float64(len(t.list)))
		}
		return slow.call(m, v)
	})
}

func (c *compiler) comparison(e *ast.RelationalOpExpr) condition {
	defer c.scope()()
	c.cost++
	lhs, rhs := c.operands(e.Lhs, e.Rhs)
	left, right := lhs.eval, rhs.eval
	if e.Operator == "==" || e.Operator == "~=" {
		return c.equality(e, lhs, rhs)
	}
	// Lua takes a > b for b < a, but runs a first.
	switch e.Operator {
	case "<":
		slow := c.hook("__lt", c.operatorSite(e, e.Lhs, e.Rhs))
		return func(m *Machine) bool {
			a, b := left(m), right(m)
			if a.ref == nil && b.ref == nil {
				return a.num < b.num
			}
			return slow.call(m, a, b).isTrue()
		}
	case ">":
		slow := c.hook("__lt", c.operatorSite(e, e.Rhs, e.Lhs))
		return func(m *Machine) bool {
			a, b := left(m), right(m)
			if a.ref == nil && b.ref == nil {
				return a.num > b.num
			}
			return slow.call(m, b, a).isTrue()
		}
	case "<=":
		slow := c.hook("__le", c.operatorSite(e, e.Lhs, e.Rhs))
		return func(m *Machine) bool {
			a, b := left(m), right(m)
			if a.ref == nil && b.ref == nil {
				return a.num <= b.num
			}
			return slow.call(m, a, b).isTrue()
		}
	}
	slow := c.hook("__le", c.operatorSite(e, e.Rhs, e.Lhs))
	return func(m *Machine) bool {
		a, b := left(m), right(m)
		if a.ref == nil && b.ref == nil {
			return a.num >= b.num
		}
		return slow.call(m, b, a).isTrue()
	}
}

func (c *compiler) equality(e *ast.RelationalOpExpr, lhs, rhs expression) condition {
	left, right, wanted := lhs.eval, rhs.eval, e.Operator == "=="
	slow := c.hook("__eq", c.site(e.Line(), PlainSite))
	return func(m *Machine) bool {
		a, b := left(m), right(m)
		if a.ref == nil || b.ref == nil {
			return (a.ref == nil && b.ref == nil && a.num == b.num) == wanted
		}
		if s, isString := a.ref.(lua.LString); isString {
			t, isString := b.ref.(lua.LString)
			m.meter.Steps -= int64(min(len(s), len(t)) / bytesPerStep)
			return (isString && s == t) == wanted
		}
		return (a.ref == b.ref || hasMetatable(a) && slow.call(m, a, b).isTrue()) == wanted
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
