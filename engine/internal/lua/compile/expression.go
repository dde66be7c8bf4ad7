package compile

import (
	"fmt"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// expression is a compiled expression that gives one value.
type expression struct {
	eval       func(*Machine) Value
	isConstant bool
	value      Value  // if it is constant
	slot       int    // that holds the value, or 0
	variable   *Value // that holds the value unless that is nil; or nil
}

// get is eval, without a call for a local.
func (e *expression) get(m *Machine) Value {
	if e.slot != 0 {
		return m.stack[m.base+e.slot]
	}
	return e.eval(m)
}

// orConstant is eval, without a call for a constant.
func (e *expression) orConstant(m *Machine) Value {
	if e.isConstant {
		return e.value
	}
	return e.eval(m)
}

// condition is a compiled expression of which only the truth is wanted.
type condition func(*Machine) bool

func computed(eval func(*Machine) Value) expression { return expression{eval: eval} }

func constant(v Value) expression {
	return expression{eval: func(*Machine) Value { return v }, isConstant: true, value: v}
}

func slotValue(slot int) expression {
	return expression{eval: func(m *Machine) Value { return m.stack[m.base+slot] }, slot: slot}
}

func (c *compiler) expression(e ast.Expr) expression {
	defer c.nest()()
	switch e := e.(type) {
	case *ast.NilExpr:
		return constant(nilValue)
	case *ast.TrueExpr:
		return constant(trueValue)
	case *ast.FalseExpr:
		return constant(falseValue)
	case *ast.NumberExpr:
		n, _ := strconv.ParseFloat(e.Value, 64) // Package rewrite has spelt it for this.
		return constant(Number(n))
	case *ast.StringExpr:
		return constant(Value{ref: lua.LString(e.Value)})
	case *ast.IdentExpr:
		return c.variable(e)
	case *ast.AttrGetExpr:
		return c.index(e)
	case *ast.FuncCallExpr:
		return c.callForOne(e)
	case *ast.Comma3Expr:
		return c.firstExtra()
	case *ast.FunctionExpr:
		return c.closure(e)
	case *ast.TableExpr:
		return c.listConstructor(e)
	case *ast.ArithmeticOpExpr:
		return c.arithmetic(e)
	case *ast.UnaryMinusOpExpr:
		return c.negation(e)
	case *ast.UnaryLenOpExpr:
		return c.length(e)
	case *ast.LogicalOpExpr:
		return c.choice(e)
	case *ast.RelationalOpExpr, *ast.UnaryNotOpExpr:
		holds := c.condition(e)
		return computed(func(m *Machine) Value { return Boolean(holds(m)) })
	}
	panic(fmt.Sprintf("package rewrite has left a %T", e))
}

func (c *compiler) condition(e ast.Expr) condition {
	defer c.nest()()
	switch e := e.(type) {
	case *ast.RelationalOpExpr:
		return c.comparison(e)
	case *ast.UnaryNotOpExpr:
		holds := c.condition(e.Expr)
		return func(m *Machine) bool { return !holds(m) }
	case *ast.LogicalOpExpr:
		left := c.condition(e.Lhs)
		right := sometimes(c, func() func(*Machine) bool { return c.condition(e.Rhs) })
		if e.Operator == "and" {
			return func(m *Machine) bool { return left(m) && right(m) }
		}
		return func(m *Machine) bool { return left(m) || right(m) }
	}
	value := c.expression(e)
	return func(m *Machine) bool { return value.get(m).IsTrue() }
}

// choice is "and" or "or", for its value.
func (c *compiler) choice(e *ast.LogicalOpExpr) expression {
	left, decides := c.expression(e.Lhs).eval, e.Operator == "or"
	right := sometimes(c, func() func(*Machine) Value { return c.expression(e.Rhs).eval })
	return computed(func(m *Machine) Value {
		if v := left(m); v.IsTrue() == decides {
			return v
		}
		return right(m)
	})
}

// sometimes compiles the right side of "and" or "or". The statement must not pay for that, since it may not run.
// So it pays for itself, unless it is too short to matter.
func sometimes[T Value | bool](c *compiler, compile func() func(*Machine) T) func(*Machine) T {
	const free = 4
	before := c.cost
	eval := compile()
	cost := c.cost - before
	c.cost = before + 1
	if cost <= free {
		return eval
	}
	return func(m *Machine) T {
		m.meter.Steps -= cost
		return eval(m)
	}
}

// operands compiles the two sides of an operator. Lua reads a local on the left only when the right side has run,
// which shows if that side calls a closure that assigns to it.
func (c *compiler) operands(lhs, rhs ast.Expr) (left, right expression) {
	left = c.expression(lhs)
	name, isName := lhs.(*ast.IdentExpr)
	if !isName {
		return left, c.expression(rhs)
	}
	if l, _ := c.local(name.Value); !l.inCell {
		return left, c.expression(rhs)
	}
	readLeft, evalRight, slot := left.eval, c.expression(rhs).eval, c.take(1)
	return computed(func(m *Machine) Value {
		v := evalRight(m)
		m.stack[m.base+slot] = v
		return readLeft(m)
	}), computed(slotValue(slot).eval)
}

func (c *compiler) firstExtra() expression {
	slot := c.extras
	return computed(func(m *Machine) Value {
		if values := m.stack[m.base+slot].ref.(*extras).values; len(values) > 0 {
			return values[0]
		}
		return nilValue
	})
}

// constantOf returns the value of a name or a field that is frozen, such as math.floor, and otherwise nil.
func (c *compiler) constantOf(e ast.Expr) lua.LValue {
	switch e := e.(type) {
	case *ast.IdentExpr:
		if c.isDynamic(e.Value) {
			return nil
		}
		if c.isFrozenUpvalue(e.Value) {
			return frozenUpvalue(c.frozen, e.Value).ref
		}
		if c.m.host.Variable(c.chunk, e.Value) == nil {
			return c.frozen.Env.RawGetString(e.Value)
		}
	case *ast.AttrGetExpr:
		t, isTable := c.constantOf(e.Object).(*lua.LTable)
		if key, isName := e.Key.(*ast.StringExpr); isTable && isName {
			return t.RawGetString(key.Value)
		}
	}
	return nil
}
