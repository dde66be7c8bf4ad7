package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Function is a function as compiled code calls it: a Go function, or else a Lua closure.
type Function struct {
	// GoesThroughList marks ipairs, whose work a loop may do itself.
	GoesThroughList bool
	// Numeric, if it is not zero, is what the function does when its arguments are numbers.
	Numeric

	native   func(arguments []Value) (results []Value)
	code     *code          // nil until it is first called
	frozen   *lua.LFunction // to be compiled then
	upvalues []*cell
}

// Numeric is a function of one number or of two that cannot fail, and so needs no frame.
type Numeric struct {
	Unary  func(float64) float64
	Binary func(a, b float64) float64
	Steps  int // that it takes
}

// Native makes a Function of a Go function. Its arguments are also the Machine's values while it runs.
// Its results are copied as soon as it returns.
func Native(run func(arguments []Value) (results []Value)) *Function { return &Function{native: run} }

func (f *Function) String() string       { return "function" }
func (f *Function) Type() lua.LValueType { return lua.LTFunction }

// code is a compiled function, without its upvalues.
type code struct {
	params   int
	varargs  bool
	size     int // of its frame
	body     statement
	end      siteID
	upvalues []string // the names of those that are not compiled in as constants
}

// functionOf returns what one of gopher-lua's functions is to compiled code.
func (m *Machine) functionOf(fn *lua.LFunction) *Function {
	f := m.functions[fn]
	if f == nil {
		f = &Function{frozen: fn}
		if fn.IsG {
			f = m.host.Native(fn)
		}
		m.functions[fn] = f
	}
	return f
}

// latestCallee spares looking up a function that is called again.
type latestCallee struct {
	frozen   *lua.LFunction
	compiled *Function
}

func (l *latestCallee) function(m *Machine, fn *lua.LFunction) *Function {
	if fn != l.frozen {
		l.frozen, l.compiled = fn, m.functionOf(fn)
	}
	return l.compiled
}

// compileFrozen compiles a function that the top level has made, with its upvalues as constants. If one definition has
// made several closures, all but the first share their code, so that the time to compile is bounded by the source.
func (m *Machine) compileFrozen(f *Function) {
	fn := f.frozen
	shared, isRepeat := m.shared[fn.Proto]
	if !isRepeat {
		m.shared[fn.Proto] = nil
		f.code = m.newCompiler(fn, true).compile()
		return
	}
	if shared == nil {
		shared = m.newCompiler(fn, false).compile()
		m.shared[fn.Proto] = shared
	}
	f.code = shared
	for _, name := range shared.upvalues {
		f.upvalues = append(f.upvalues, &cell{value: frozenUpvalue(fn, name), frozen: true})
	}
}

func frozenUpvalue(fn *lua.LFunction, name string) Value {
	return From(fn.Upvalues[slices.Index(fn.Proto.DbgUpvalues, name)].Value())
}

// callee returns the function to call for the value at that place of the stack, and the number of its arguments.
// A table with a __call becomes the first argument of that.
func (m *Machine) callee(at, arguments int, byScript bool) (*Function, int) {
	switch fn := m.stack[at].ref.(type) {
	case *Function:
		return fn, arguments
	case *lua.LFunction:
		return m.functionOf(fn), arguments
	}
	handler := m.host.CallHandler(m.stack[at].Box(), byScript)
	m.reserve(at + arguments + 2)
	copy(m.stack[at+1:], m.stack[at:at+arguments+1])
	m.stack[at] = From(handler)
	return m.callee(at, arguments+1, byScript)
}

// invoke runs a function whose frame starts at that place of the stack, and has its arguments already.
func (m *Machine) invoke(f *Function, at, arguments int) {
	if f.native != nil {
		m.invokeNative(f, at, arguments)
	} else {
		m.invokeLua(f, at, arguments)
	}
}

func (m *Machine) invokeNative(f *Function, at, arguments int) {
	caller := m.base
	m.base, m.top = at, at+1+arguments
	if results := f.native(m.stack[at+1 : m.top]); len(results) == 1 {
		m.count, m.first = 1, results[0]
	} else {
		m.setResults(results)
	}
	m.base = caller
}

func (m *Machine) invokeLua(f *Function, at, arguments int) {
	if len(m.callers) >= mostCalls {
		m.overflow()
	}
	caller := m.base
	m.callers = append(m.callers, m.site)
	m.base = at
	for {
		if f.code == nil {
			m.compileFrozen(f)
		}
		c := f.code
		m.reserve(at + c.size)
		if f.upvalues != nil {
			m.stack[at].ref = f
		}
		if arguments < c.params || c.varargs {
			m.adjustArguments(c, arguments)
		}
		how := c.body.pay(m)
		if how == goOn {
			m.site, m.count, m.first = c.end, 0, nilValue
		}
		if how != tailCalled {
			break
		}
		f, arguments = m.stack[at].ref.(*Function), m.count
	}
	m.callers = m.callers[:len(m.callers)-1]
	m.base = caller
}

// adjustArguments makes the missing ones nil, and puts any for "..." in the slot after the parameters.
func (m *Machine) adjustArguments(c *code, arguments int) {
	frame := m.stack[m.base+1:]
	for i := arguments; i < c.params; i++ {
		frame[i] = nilValue
	}
	if c.varargs {
		m.meter.Steps -= int64(arguments / 16)
		frame[c.params].ref = &extras{values: slices.Clone(frame[c.params:max(c.params, arguments)])}
	}
}
