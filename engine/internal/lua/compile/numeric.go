package compile

import (
	"github.com/yuin/gopher-lua/ast"
)

// numericCallee returns the function that is called, if that is Numeric for just these arguments, and otherwise nil.
func (c *compiler) numericCallee(e *ast.FuncCallExpr) *Function {
	f := c.nativeCallee(e)
	if f == nil {
		return nil
	}
	fits := len(e.Args) == 1 && f.Unary != nil || len(e.Args) == 2 && f.Binary != nil
	if !fits || c.givesMany(e.Args[len(e.Args)-1]) {
		return nil
	}
	return f
}

// numericCall compiles a call that has a numericCallee.
func (c *compiler) numericCall(e *ast.FuncCallExpr, f *Function) expression {
	c.cost += int64(1 + f.Steps/2)
	first := c.expression(e.Args[0])
	slow := c.callOf(f, c.site(e.Line(), PlainSite))
	if len(e.Args) == 1 {
		return computed(func(m *Machine) Value {
			v := first.get(m)
			if v.ref == nil {
				return Number(f.Unary(v.num+0) + 0)
			}
			return slow.call(m, v)
		})
	}
	return binaryCall(first, c.expression(e.Args[1]), f.Binary, slow)
}

//go:noinline
func binaryCall(left, right expression, operate func(a, b float64) float64, slow *hookCall) expression {
	return computed(func(m *Machine) Value {
		a, b := left.get(m), right.orConstant(m)
		if a.ref == nil && b.ref == nil {
			return Number(operate(a.num+0, b.num+0) + 0)
		}
		return slow.call(m, a, b)
	})
}
