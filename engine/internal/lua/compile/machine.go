package compile

import (
	"iter"

	lua "github.com/yuin/gopher-lua"
)

const (
	// mostCalls and mostSlots bound the depth of calls. Both allow all that the interpreter does.
	mostCalls = 20_000
	mostSlots = 1 << 19
	// usualSlots is the size of the stack between calls.
	usualSlots = 256
)

// Machine runs the compiled functions of one script, one call at a time.
//
// Each running function has a frame on the stack: the function itself, its arguments, and then its locals and the
// arguments of its own calls. The exported methods are for Go functions, and work as those of gopher-lua's LState do.
type Machine struct {
	meter *Meter
	host  Host

	stack []Value
	base  int // where the running function's frame starts
	top   int // where it ends, if that is a Go function

	site    siteID   // Whatever may fail or call sets it first.
	callers []siteID // After an error they stay, to be read for the report.

	// These are the results of the latest function to return.
	count int
	first Value // nil if there are none
	rest  []Value

	entry      latestCallee
	sites      []Site
	functions  map[*lua.LFunction]*Function
	shared     map[*lua.FunctionProto]*code // see functionOf
	tables     []*Table
	tablesUsed int
}

// New returns a machine that has compiled nothing yet. It compiles each function when that is first called.
func New(host Host, meter *Meter) *Machine {
	return &Machine{
		meter: meter, host: host, stack: make([]Value, usualSlots), sites: []Site{{}},
		functions: map[*lua.LFunction]*Function{}, shared: map[*lua.FunctionProto]*code{},
	}
}

// Reset ends a call, whether or not that has failed. All that it has made is void.
func (m *Machine) Reset() {
	m.base, m.site = 0, 0
	m.callers = m.callers[:0]
	if m.tablesUsed > 0 {
		m.releaseTables()
	}
	if len(m.stack) > 16*usualSlots {
		m.stack, m.rest = make([]Value, usualSlots), nil
	}
}

// Count is the number of the running Go function's values: its arguments, and what it has pushed.
func (m *Machine) Count() int { return m.top - m.base - 1 }

// Get is one of those, counted from 1. Beyond them it is nil.
func (m *Machine) Get(i int) Value {
	if m.base+i < m.top {
		return m.stack[m.base+i]
	}
	return nilValue
}

// Last returns so many of its last values.
func (m *Machine) Last(count int) []Value { return m.stack[m.top-count : m.top] }

// Push adds a value.
func (m *Machine) Push(v Value) {
	m.reserve(m.top + 1)
	m.stack[m.top] = v
	m.top++
}

// Enter makes a call from outside, and returns its first two results.
// The site of its return statement stays, for an error about those.
func (m *Machine) Enter(fn *lua.LFunction, arguments []Value) (first, second Value) {
	m.reserve(1 + len(arguments))
	for i, v := range arguments {
		m.stack[1+i] = v
	}
	m.invoke(m.entry.function(m, fn), 0, len(arguments))
	if m.count < 2 {
		return m.first, nilValue
	}
	return m.first, m.rest[0]
}

// Call calls a function that was pushed before so many arguments. Its results take their place.
func (m *Machine) Call(arguments int) {
	at, site := m.top-arguments-1, m.site
	f, arguments := m.callee(at, arguments, false)
	m.invoke(f, at, arguments)
	m.site = site
	m.top = at + m.spread(at)
}

// CallForOne is Call, but it returns the first result and leaves none.
func (m *Machine) CallForOne(arguments int) Value {
	at := m.top - arguments - 1
	m.Call(arguments)
	m.top = at
	return m.first
}

// Mark is a point to which a Machine can go back after an error.
type Mark struct {
	base, top, calls int
	site             siteID
}

// Mark is for a Go function that catches errors.
func (m *Machine) Mark() Mark { return Mark{m.base, m.top, len(m.callers), m.site} }

// Unwind drops all that has been pushed and called since a mark.
func (m *Machine) Unwind(to Mark) {
	m.base, m.top, m.callers, m.site = to.base, to.top, m.callers[:to.calls], to.site
}

// InLuaSince reports whether a Lua function is running that was called after a mark.
func (m *Machine) InLuaSince(mark Mark) bool { return len(m.callers) > mark.calls }

// Site is where the innermost Lua function is, or nil if none has run.
func (m *Machine) Site() *Site {
	if m.site == 0 {
		return nil
	}
	return &m.sites[m.site]
}

// Sites yields where each running Lua function is, the innermost first.
func (m *Machine) Sites() iter.Seq[*Site] {
	return func(yield func(*Site) bool) {
		site := m.site
		for i := len(m.callers) - 1; site != 0 && yield(&m.sites[site]) && i >= 0; i-- {
			site = m.callers[i]
		}
	}
}

// reserve makes the stack at least so long. That may move it.
func (m *Machine) reserve(slots int) {
	if slots > len(m.stack) {
		m.grow(slots)
	}
}

func (m *Machine) grow(slots int) {
	if slots > mostSlots {
		m.overflow()
	}
	m.stack = append(m.stack, make([]Value, slots)...)
}

func (m *Machine) overflow() { m.host.Hook(HookOverflow).native(nil) }

// check comes at each call, and at each round of a loop. It takes a step, and lets the host end the call.
func (m *Machine) check(site siteID) {
	m.site = site
	m.meter.Steps--
	if m.meter.Steps < m.meter.Floor {
		m.host.CheckBudget()
	}
}

func (m *Machine) allocate(site siteID, bytes int) {
	m.meter.Bytes -= int64(bytes)
	if m.meter.Bytes < 0 {
		m.site = site
		m.host.CheckBudget()
	}
}

// setResults makes some values the results of the function that is returning.
func (m *Machine) setResults(values []Value) {
	m.count = len(values)
	if len(values) == 0 {
		m.first = nilValue
		return
	}
	m.first = values[0]
	if len(values) > 1 {
		m.rest = append(m.rest[:0], values[1:]...)
	}
}

// spread puts the latest results on the stack, and returns how many they are.
func (m *Machine) spread(at int) int {
	m.reserve(at + m.count + 1)
	m.stack[at] = m.first
	if m.count > 1 {
		m.meter.Steps -= int64(m.count / 16)
		copy(m.stack[at+1:], m.rest)
	}
	return m.count
}
