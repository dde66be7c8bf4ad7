package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// afterLoop is the outcome of a loop whose body has not gone on.
func afterLoop(how outcome) outcome {
	if how == broke {
		return goOn
	}
	return how
}

// loopCondition returns the condition, and the steps that it takes in each round.
func (c *compiler) loopCondition(e ast.Expr) (holds condition, cost int64) {
	holds = c.condition(e)
	cost, c.cost = c.cost, 0
	return holds, cost
}

func (c *compiler) whileLoop(s *ast.WhileStmt) func(*Machine) outcome {
	holds, cost := c.loopCondition(s.Condition)
	body, site := c.block(s.Stmts).joined(), c.site(s.Line(), PlainSite)
	return func(m *Machine) outcome {
		for m.meter.Steps -= cost; holds(m); m.meter.Steps -= cost {
			if how := body.pay(m); how != goOn {
				return afterLoop(how)
			}
			m.check(site)
		}
		return goOn
	}
}

func (c *compiler) repeatLoop(s *ast.RepeatStmt) func(*Machine) outcome {
	defer c.scope()() // The condition sees the body's locals.
	body, site := c.statements(s.Stmts).joined(), c.site(s.Line(), PlainSite)
	isDone, cost := c.loopCondition(s.Condition)
	return func(m *Machine) outcome {
		for {
			if how := body.pay(m); how != goOn {
				return afterLoop(how)
			}
			m.meter.Steps -= cost
			if isDone(m) {
				return goOn
			}
			m.check(site)
		}
	}
}

func (c *compiler) numericFor(s *ast.NumberForStmt) func(*Machine) outcome {
	defer c.scope()()
	first, last, stride := c.expression(s.Init).eval, c.expression(s.Limit).eval, constant(Number(1)).eval
	if s.Step != nil {
		stride = c.expression(s.Step).eval
	}
	c.cost++
	site := c.site(s.Line(), PlainSite)
	refuse, slot := c.hook(HookBadBound, site), c.take(1)
	body := append(c.declare([]string{s.Name}, slot), c.block(s.Stmts)...).joined()
	return func(m *Machine) outcome {
		from, to, by := first(m), last(m), stride(m)
		if from.ref != nil || to.ref != nil || by.ref != nil {
			refuse.call(m)
		}
		// Lua starts one step back, which may round a fraction.
		for n := from.num - by.num + by.num; by.num > 0 && n <= to.num || by.num <= 0 && n >= to.num; n += by.num {
			m.stack[m.base+slot] = Number(n + 0)
			if how := body.pay(m); how != goOn {
				return afterLoop(how)
			}
			m.check(site)
		}
		return goOn
	}
}

// iteration is a compiled generic for.
type iteration struct {
	control int // the first of three slots: the iterator, its state, and the latest key
	first   int // the slot of the first name
	names   int
	body    statement
	site    siteID
}

func (c *compiler) genericFor(s *ast.GenericForStmt) func(*Machine) outcome {
	defer c.scope()()
	const controls = 3
	first := c.free
	listCall, isListLoop := c.listCall(s)
	var values *list
	if !isListLoop {
		values = c.list(s.Exprs)
	}
	c.free = first
	it := &iteration{control: c.take(controls), names: len(s.Names), site: c.site(s.Line(), IteratorSite)}
	it.first = c.take(max(len(s.Names), controls)) // The iterator is called there.
	it.body = append(c.declare(s.Names, it.first), c.block(s.Stmts)...).joined()
	if !isListLoop {
		return func(m *Machine) outcome {
			values.fill(m, controls)
			return it.run(m)
		}
	}
	return func(m *Machine) outcome {
		f, count := listCall.prepare(m)
		at := m.base + listCall.frame
		if count > 0 {
			switch t := m.stack[at+1].ref.(type) {
			case *Table:
				return it.throughList(m, t, nil)
			case *lua.LTable:
				return it.throughList(m, nil, t)
			}
		}
		m.invokeNative(f, at, count)
		m.spread(m.base + it.control)
		return it.run(m)
	}
}

// listCall compiles the call of a loop that has the form "for i, v in ipairs(t)". For any other it reports false.
func (c *compiler) listCall(s *ast.GenericForStmt) (call, bool) {
	e, isCall := s.Exprs[0].(*ast.FuncCallExpr)
	if !isCall || e.AdjustRet || len(s.Exprs) > 1 || len(s.Names) > 2 {
		return call{}, false
	}
	if f := c.nativeCallee(e); f == nil || !f.GoesThroughList {
		return call{}, false
	}
	return c.call(e), true
}

func (it *iteration) run(m *Machine) outcome {
	control, at := m.base+it.control, m.base+it.first
	var f *Function
	for {
		m.check(it.site)
		copy(m.stack[at:], m.stack[control:control+3])
		arguments := 2
		if f == nil || m.stack[at].Box().Type() != lua.LTFunction {
			f, arguments = m.callee(at, arguments, true)
		}
		m.invoke(f, at, arguments)
		if m.first.IsNil() {
			return goOn
		}
		m.stack[control+2] = m.first
		for i := m.spread(at); i < it.names; i++ {
			m.stack[at+i] = nilValue
		}
		if how := it.body.pay(m); how != goOn {
			return afterLoop(how)
		}
	}
}

// throughList does what the iterator of ipairs would, on a table of the call's or else on a frozen one.
func (it *iteration) throughList(m *Machine, own *Table, frozen *lua.LTable) outcome {
	at := m.base + it.first
	for i := 0; ; i++ {
		var item Value
		if own != nil {
			item = own.item(i)
		} else {
			item = From(frozen.RawGetInt(i + 1))
		}
		if item.IsNil() {
			return goOn
		}
		m.stack[at], m.stack[at+1] = Number(float64(i+1)), item
		if how := it.body.pay(m); how != goOn {
			return afterLoop(how)
		}
		m.check(it.site)
	}
}
