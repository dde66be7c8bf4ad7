package sandbox

import (
	"iter"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/portable"
	"monsterm/engine/internal/lua/rewrite"
)

// testHost has one API function: mem(), which opens its one memory.
type testHost struct {
	vm        *VM
	printed   []string
	mem       data.Table
	random    portable.Random
	modules   map[string]string
	interpret bool
	slot      int
}

type hostMemory struct{ *testHost }

func (m hostMemory) Slot() *int         { return &m.slot }
func (m hostMemory) Name() string       { return "mem()" }
func (m hostMemory) Load() data.Table   { return m.mem }
func (m hostMemory) Store(t data.Table) { m.mem = t }

func (h *testHost) Global(name string) lua.LValue {
	if name != "mem" {
		return nil
	}
	return h.vm.Function(name, func(c Call) int { return c.Return(h.vm.Open(hostMemory{h})) })
}

func (h *testHost) Undefined(string) (lua.LValue, *fault.Error)    { return nil, nil }
func (h *testHost) Names() iter.Seq[string]                        { return slices.Values([]string{"mem"}) }
func (h *testHost) Dropped(lua.LValue, func() string) *fault.Error { return nil }
func (h *testHost) GivesWay(string) bool                           { return false }
func (h *testHost) IsVariable(string) bool                         { return false }
func (h *testHost) IsName(string) bool                             { return false }
func (h *testHost) WhyNil(string) string                           { return "" }
func (h *testHost) Handle(int) lua.LValue                          { return lua.LNil }
func (h *testHost) Random() *portable.Random                       { return &h.random }
func (h *testHost) Print(line string)                              { h.printed = append(h.printed, line) }
func (h *testHost) Memory() string                                 { return "mem()" }

func (h *testHost) Getter(name string) func(*lua.LUserData) Value {
	return func(object *lua.LUserData) Value { return h.vm.Field(object, name) }
}

func (h *testHost) Module(name string) (*rewrite.Program, error) {
	return rewrite.Compile(name+".lua", h.modules[name])
}

// run loads a script, calls its main so many times if it has one, and returns what was printed.
func (h *testHost) run(source string, calls int) (string, error) {
	h.vm = New(h, Limits{})
	program, err := rewrite.Compile("test.lua", source)
	if err == nil {
		err = h.vm.Load(program)
	}
	if err == nil && !h.interpret {
		h.vm.Compile()
	}
	for i := 0; err == nil && i < calls && h.vm.Entry("main") != nil; i++ {
		err = h.vm.Call(h.vm.Entry("main"), nil, func(lua.LValue) {})
	}
	return strings.Join(h.printed, "\n"), err
}

// bothWays has a host that compiles, and one that interprets.
func bothWays() map[string]*testHost {
	return map[string]*testHost{"compiled": {}, "interpreted": {interpret: true}}
}

func run(source string) (string, error) { return new(testHost).run(source, 1) }
