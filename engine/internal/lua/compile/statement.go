package compile

import (
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// outcome is how a statement has ended.
type outcome uint8

const (
	goOn outcome = iota
	broke
	returned   // The results are in the machine.
	tailCalled // The frame holds another function, and the machine's count is that of its arguments.
)

type statement struct {
	run  func(*Machine) outcome
	cost int64
}

// pay takes a statement's steps, and runs it.
func (s *statement) pay(m *Machine) outcome {
	m.meter.Steps -= s.cost
	return s.run(m)
}

type block []statement

// joined makes one statement of a block.
//
//go:noinline
func (b block) joined() statement {
	if len(b) == 1 {
		return b[0]
	}
	return statement{run: func(m *Machine) outcome {
		for i := range b {
			if how := b[i].pay(m); how != goOn {
				return how
			}
		}
		return goOn
	}}
}

// block compiles statements in a scope of their own.
func (c *compiler) block(body []ast.Stmt) block {
	defer c.scope()()
	return c.statements(body)
}

func (c *compiler) statements(body []ast.Stmt) (b block) {
	defer c.nest()()
	outerCost := c.cost
	for _, s := range body {
		c.cost = 0
		b = append(b, c.statement(s)...)
	}
	c.cost = outerCost
	return b
}

// costed makes a block of one statement, which pays for what has been compiled for it.
func (c *compiler) costed(run func(*Machine) outcome) block { return block{{run, c.cost}} }

func (c *compiler) statement(s ast.Stmt) block {
	switch s := s.(type) {
	case *ast.LocalAssignStmt:
		return c.declaration(s.Names, s.Exprs)
	case *ast.AssignStmt:
		return c.costed(c.assignment(s.Lhs[0], s.Rhs[0])) // Package rewrite leaves no other form.
	case *ast.FuncCallStmt:
		return c.costed(c.callStatement(s.Expr.(*ast.FuncCallExpr)))
	case *ast.DoBlockStmt:
		return c.doBlock(s.Stmts)
	case *ast.IfStmt:
		return c.costed(c.conditional(s))
	case *ast.WhileStmt:
		return c.costed(c.whileLoop(s))
	case *ast.RepeatStmt:
		return c.costed(c.repeatLoop(s))
	case *ast.NumberForStmt:
		return c.costed(c.numericFor(s))
	case *ast.GenericForStmt:
		return c.costed(c.genericFor(s))
	case *ast.ReturnStmt:
		return c.costed(c.returning(s))
	case *ast.BreakStmt:
		return c.costed(func(*Machine) outcome { return broke })
	}
	panic(fmt.Sprintf("package rewrite has left a %T", s))
}

// doBlock leaves out two of package rewrite's workarounds that only gopher-lua needs: a statement that does nothing,
// and a temporary for the value of a single assignment.
func (c *compiler) doBlock(body []ast.Stmt) block {
	if len(body) == 0 || len(body) > 2 {
		return c.block(body)
	}
	temp, isLocal := body[0].(*ast.LocalAssignStmt)
	if !isLocal || len(temp.Names) != 1 || !strings.HasPrefix(temp.Names[0], "(") {
		return c.block(body)
	}
	if len(body) == 1 {
		return nil
	}
	if assignment, isAssignment := body[1].(*ast.AssignStmt); isAssignment && len(temp.Exprs) == 1 {
		return c.costed(c.assignment(assignment.Lhs[0], temp.Exprs[0]))
	}
	return c.block(body)
}

func (c *compiler) declaration(names []string, exprs []ast.Expr) block {
	first := c.free
	var run func(*Machine) outcome
	if len(names) == 1 && len(exprs) == 1 {
		run = assignSlot(first, c.expression(exprs[0]).eval)
	} else {
		values := c.list(exprs)
		run = func(m *Machine) outcome {
			values.fill(m, len(names))
			return goOn
		}
	}
	c.free = first
	c.take(len(names))
	c.cost = max(c.cost, int64(min(1, len(exprs))))
	return append(c.costed(run), c.declare(names, first)...)
}

//go:noinline
func assignSlot(slot int, eval func(*Machine) Value) func(*Machine) outcome {
	return func(m *Machine) outcome {
		v := eval(m)
		m.stack[m.base+slot] = v
		return goOn
	}
}

func (c *compiler) assignment(target, value ast.Expr) func(*Machine) outcome {
	name, eval := target.(*ast.IdentExpr).Value, c.expression(value).eval
	c.cost = max(c.cost, 1)
	if l, isLocal := c.local(name); isLocal && !l.inCell {
		return assignSlot(l.slot, eval)
	}
	if !c.isDynamic(name) {
		return nil // It is frozen, so the guard before this always fails.
	}
	find := c.cellOf(name)
	return func(m *Machine) outcome {
		v := eval(m)
		find(m).value = v
		return goOn
	}
}

func (c *compiler) conditional(s *ast.IfStmt) func(*Machine) outcome {
	holds, then, otherwise := c.condition(s.Condition), c.block(s.Then).joined(), c.block(s.Else).joined()
	if _, isName := s.Condition.(*ast.IdentExpr); isName {
		c.cost++
	}
	if len(s.Else) == 0 {
		return func(m *Machine) outcome {
			if holds(m) {
				return then.pay(m)
			}
			return goOn
		}
	}
	return func(m *Machine) outcome {
		if holds(m) {
			return then.pay(m)
		}
		return otherwise.pay(m)
	}
}

func (c *compiler) returning(s *ast.ReturnStmt) func(*Machine) outcome {
	defer c.scope()()
	site := c.site(s.Line(), PlainSite)
	if len(s.Exprs) == 1 && !c.givesMany(s.Exprs[0]) {
		result := c.expression(s.Exprs[0])
		return func(m *Machine) outcome {
			if result.isConstant {
				m.first = result.value
			} else {
				m.first = result.get(m)
			}
			m.count, m.site = 1, site
			return returned
		}
	}
	if len(s.Exprs) == 1 {
		if call, isCall := s.Exprs[0].(*ast.FuncCallExpr); isCall {
			return c.tailCall(call, site)
		}
	}
	values := c.list(s.Exprs)
	return func(m *Machine) outcome {
		count := values.run(m)
		m.setResults(m.stack[m.base+values.first:][:count])
		m.site = site
		return returned
	}
}
