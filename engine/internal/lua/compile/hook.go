package compile

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"monsterm/engine/internal/lua/rewrite"
)

// hookCall is a place at which a closure may call a hook.
type hookCall struct {
	hook  *Function
	site  siteID
	frame int
}

func (c *compiler) hook(name string, site siteID) *hookCall {
	return c.callOf(c.m.host.Hook(name), site)
}

// callOf is hook for any Go function.
func (c *compiler) callOf(native *Function, site siteID) *hookCall {
	const mostArguments = 3
	defer c.scope()()
	h := &hookCall{hook: native, site: site, frame: c.takeFrame()}
	c.take(mostArguments)
	return h
}

// call returns the hook's first result.
func (h *hookCall) call(m *Machine, arguments ...Value) Value {
	at := m.base + h.frame
	for i, v := range arguments {
		m.stack[at+1+i] = v
	}
	m.site = h.site
	m.invokeNative(h.hook, at, len(arguments))
	return m.first
}

// hookName is the name of the hook that a call is of, or "".
func hookName(e *ast.FuncCallExpr) string {
	if name, isName := e.Func.(*ast.IdentExpr); isName && strings.HasPrefix(name.Value, "(") {
		return name.Value
	}
	return ""
}

// callForOne compiles a call for its first result. Most hooks need no call in their common case.
func (c *compiler) callForOne(e *ast.FuncCallExpr) expression {
	switch name := hookName(e); name {
	case rewrite.HookMod:
		c.cost += 2
		return c.modulo(e)
	case rewrite.HookPow:
		c.cost += PowerCost / 2
		return c.power(e)
	case rewrite.HookDivisor:
		return c.expression(e.Args[0]) // The division itself takes -0 for 0.
	case rewrite.HookBound:
		return c.bound(e)
	case rewrite.HookClosure:
		return c.expression(e.Args[0])
	case rewrite.HookNew:
		return c.recordConstructor(nil, c.site(e.Line(), HookSite))
	case rewrite.HookRecord:
		return c.recordConstructor(e.Args[0].(*ast.TableExpr).Fields, c.site(e.Line(), HookSite))
	case rewrite.HookList:
		construct, site := c.expression(e.Args[0]).eval, c.site(e.Line(), HookSite)
		return computed(func(m *Machine) Value {
			v := construct(m)
			m.allocate(site, 2*TableBytes+SlotBytes*v.ref.(*Table).Len())
			return v
		})
	}
	if f := c.numericCallee(e); f != nil {
		return c.numericCall(e, f)
	}
	return computed(c.callOfOne(e))
}

// bound compiles one of a numeric for's, which may be a string that spells a number.
func (c *compiler) bound(e *ast.FuncCallExpr) expression {
	operand, slow := c.expression(e.Args[0]), c.hook(rewrite.HookBound, c.site(e.Line(), HookSite))
	if operand.isConstant && operand.value.ref == nil {
		return operand
	}
	return computed(func(m *Machine) Value {
		v := operand.get(m)
		if v.ref == nil {
			return v
		}
		return slow.call(m, v)
	})
}

// callStatement compiles a call whose results are not used.
func (c *compiler) callStatement(e *ast.FuncCallExpr) func(*Machine) outcome {
	switch hookName(e) {
	case rewrite.HookStore:
		return c.store(e)
	case rewrite.HookUpvalue:
		return c.guardUpvalue(e)
	case rewrite.HookDrop:
		return c.drop(e)
	}
	run := c.callOfOne(e)
	return func(m *Machine) outcome {
		run(m)
		return goOn
	}
}

// guardUpvalue comes before an assignment to a local of an outer function.
func (c *compiler) guardUpvalue(e *ast.FuncCallExpr) func(*Machine) outcome {
	name := e.Args[0].(*ast.StringExpr).Value
	refuse, find := c.hook(HookFrozen, c.site(e.Line(), HookSite)), func(*Machine) *cell { return &cell{frozen: true} }
	if c.isDynamic(name) {
		find = c.cellOf(name)
	}
	return func(m *Machine) outcome {
		if find(m).frozen {
			refuse.call(m, Value{ref: lua.LString(name)})
		}
		return goOn
	}
}

// drop shows the hook a result that it could object to: nil, or a userdata.
func (c *compiler) drop(e *ast.FuncCallExpr) func(*Machine) outcome {
	run := c.callOfOne(e.Args[0].(*ast.FuncCallExpr))
	object := c.hook(rewrite.HookDrop, c.site(e.Line(), HookSite))
	return func(m *Machine) outcome {
		v := run(m)
		if _, isData := v.ref.(*lua.LUserData); m.count > 0 && (isData || v.IsNil()) {
			object.call(m, v)
		}
		return goOn
	}
}
