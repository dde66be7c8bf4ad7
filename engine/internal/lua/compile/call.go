package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// call is a compiled call.
type call struct {
	// run makes it, and returns its first result. The others stay in the machine.
	run func(*Machine) Value
	// prepare fills the frame, and returns the function to invoke and the number of its arguments.
	prepare func(*Machine) (f *Function, arguments int)
	frame   int
	site    siteID
}

func (c *compiler) call(e *ast.FuncCallExpr) call {
	defer c.scope()()
	kind := PlainSite
	if hookName(e) != "" {
		kind = HookSite
	}
	site := c.site(e.Line(), kind)
	if e.Func == nil {
		return c.methodCall(e, site)
	}
	callee := c.expression(e.Func)
	frame := c.takeFrame()
	arguments := c.list(e.Args)
	if fn, isFunction := callee.value.ref.(*lua.LFunction); isFunction {
		return constantCall(c.m.functionOf(fn), frame, arguments, site)
	}
	evalCallee := callee.eval
	return dynamicCall(frame, site, func(m *Machine) int {
		v := evalCallee(m)
		m.stack[m.base+frame] = v
		return arguments.run(m)
	})
}

func (c *compiler) methodCall(e *ast.FuncCallExpr, site siteID) call {
	receiver := c.expression(e.Receiver).eval
	frame := c.takeFrame()
	self := c.take(1)
	method := c.field(slotValue(self), lua.LString(e.Method), c.site(e.Line(), MethodSite)).eval
	arguments := c.list(e.Args)
	return dynamicCall(frame, site, func(m *Machine) int {
		v := receiver(m)
		m.stack[m.base+self] = v
		v = method(m)
		m.stack[m.base+frame] = v
		return 1 + arguments.run(m)
	})
}

// callOfOne compiles a call of which no result but the first is used.
func (c *compiler) callOfOne(e *ast.FuncCallExpr) func(*Machine) Value {
	call := c.call(e)
	c.m.sites[call.site].TakesOne = true
	return call.run
}

// constantCall is a call of the API, of the library, or of a function that the top level has made.
//
//go:noinline
func constantCall(f *Function, frame int, arguments *list, site siteID) call {
	prepare := func(m *Machine) (*Function, int) {
		count := arguments.run(m)
		m.check(site)
		return f, count
	}
	run := func(m *Machine) Value {
		count := arguments.run(m)
		m.check(site)
		if f.native != nil {
			m.invokeNative(f, m.base+frame, count)
		} else {
			m.invokeLua(f, m.base+frame, count)
		}
		return m.first
	}
	return call{run, prepare, frame, site}
}

// dynamicCall is a call of whatever fill puts first in the frame.
//
//go:noinline
func dynamicCall(frame int, site siteID, fill func(*Machine) (arguments int)) call {
	var latest latestCallee
	prepare := func(m *Machine) (*Function, int) {
		count := fill(m)
		m.check(site)
		if fn, isFrozen := m.stack[m.base+frame].ref.(*lua.LFunction); isFrozen {
			return latest.function(m, fn), count
		}
		return m.callee(m.base+frame, count, true)
	}
	run := func(m *Machine) Value {
		f, count := prepare(m)
		m.invoke(f, m.base+frame, count)
		return m.first
	}
	return call{run, prepare, frame, site}
}

// tailCall compiles "return f(...)", in which a Lua function takes over the frame. The function that the engine has
// called keeps its own, since an error about its result must name its line.
func (c *compiler) tailCall(e *ast.FuncCallExpr, site siteID) func(*Machine) outcome {
	call := c.call(e)
	return func(m *Machine) outcome {
		f, count := call.prepare(m)
		at := m.base + call.frame
		if f.native != nil || len(m.callers) == 1 {
			m.invoke(f, at, count)
			m.site = site
			return returned
		}
		copy(m.stack[m.base+1:], m.stack[at+1:][:count])
		m.stack[m.base].ref, m.count = f, count
		return tailCalled
	}
}

// nativeCallee returns the function that is called, if that is a frozen Go function, and otherwise nil.
func (c *compiler) nativeCallee(e *ast.FuncCallExpr) *Function {
	if fn, isFrozen := c.constantOf(e.Func).(*lua.LFunction); isFrozen && fn.IsG {
		return c.m.functionOf(fn)
	}
	return nil
}
