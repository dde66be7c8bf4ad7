package compile

import "github.com/yuin/gopher-lua/ast"

// list is a compiled list of expressions. It puts their values in slots, from the one that was free.
type list struct {
	first  int
	single []expression
	// last is nil unless the last expression gives any number of values. It leaves them as a call's results.
	last func(*Machine) Value
}

// list takes a slot for each expression.
func (c *compiler) list(exprs []ast.Expr) *list {
	l := &list{first: c.free}
	for i, e := range exprs {
		end := c.scope()
		if i == len(exprs)-1 && c.givesMany(e) {
			l.last = c.many(e)
		} else {
			l.single = append(l.single, c.expression(e))
		}
		end()
		c.take(1)
	}
	c.cost += int64(len(exprs) / 4)
	return l
}

// run returns the number of values.
func (l *list) run(m *Machine) int {
	at := m.base + l.first
	for i := range l.single {
		e := &l.single[i]
		v := e.value
		if !e.isConstant {
			v = e.get(m)
		}
		m.stack[at] = v
		at++
	}
	if l.last == nil {
		return len(l.single)
	}
	if v := l.last(m); m.count == 1 {
		m.stack[at] = v
		return len(l.single) + 1
	}
	return len(l.single) + m.spread(at)
}

// fill runs a list for so many values. Those that are missing are nil.
func (l *list) fill(m *Machine, wanted int) {
	for i := l.run(m); i < wanted; i++ {
		m.stack[m.base+l.first+i] = nilValue
	}
}

func (c *compiler) givesMany(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet && c.numericCallee(e) == nil
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// many compiles a call or "...", for a list's last.
func (c *compiler) many(e ast.Expr) func(*Machine) Value {
	defer c.nest()()
	if call, isCall := e.(*ast.FuncCallExpr); isCall {
		return c.call(call).run
	}
	slot := c.extras
	return func(m *Machine) Value {
		m.setResults(m.stack[m.base+slot].ref.(*extras).values)
		return m.first
	}
}
