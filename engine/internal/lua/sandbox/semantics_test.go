package sandbox

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/testutil"
)

func TestSharedCases(t *testing.T) {
	cases, err := os.ReadFile(testutil.Shared(t, "cases/lua-semantics.lua"))
	if err != nil {
		t.Fatal(err)
	}
	h := &testHost{modules: map[string]string{"cases": string(cases)}}
	const script = `local cases = require("cases")
		function main() for _, c in ipairs(cases) do print(c[1], c[2], c[3]()) end end`
	if _, err := h.run(script, 1); err != nil || len(h.printed) < 16 {
		t.Fatalf("%d cases ran: %v", len(h.printed), err)
	}
	for _, line := range h.printed {
		if fields := strings.Split(line, "\t"); fields[1] != fields[2] {
			t.Errorf("%s: got %q, want %q", fields[0], fields[2], fields[1])
		}
	}
}

// runStock runs a script on plain gopher-lua, without the sandbox.
func runStock(source string) (printed string) {
	state := lua.NewState()
	defer state.Close()
	limit, cancel := context.WithTimeout(context.Background(), time.Second) // it compiles some loops into endless ones
	defer cancel()
	state.SetContext(limit)
	var lines []string
	state.SetGlobal("print", state.NewFunction(func(state *lua.LState) int {
		parts := make([]string, state.GetTop())
		for i := range parts {
			parts[i] = state.Get(i + 1).String()
		}
		lines = append(lines, strings.Join(parts, "\t"))
		return 0
	}))
	defer func() {
		if recover() != nil {
			printed = "panic"
		}
	}()
	if state.DoString(source+"\nif main then main() end") != nil {
		return "error"
	}
	return strings.Join(lines, "\n")
}

// Each case shows a fault of gopher-lua's. If a release fixes one, its workaround can go.
func TestWorkarounds(t *testing.T) {
	items := func(n int) string { return strings.Repeat("0, ", n) }
	for _, c := range []struct{ fault, source, want string }{
		{"multiple assignment", "local a, b = 1, 2; a, b = b, a; print(a, b)", "2\t1"},
		{
			"a call is assigned to the last parameter",
			"local function f(x) return x end local function g(p) local q = 5 p = (f(1)) return p, q end print(g(7))",
			"1\t5",
		},
		{"local f = function sees itself", "local f = 1 local f = function() return f end print(type(f()))", "number"},
		{
			"break leaves an inner block's upvalue open",
			"local f for i = 1, 2 do do local x = 5 f = function() return x end break end end " +
				"local a, b, c, d, e = 1, 2, 3, 4, 9 print(f())",
			"5",
		},
		{
			"a loop's body starts with a jump",
			"local n = 0 for k in pairs({1, 2}) do if false then print(0) end n = n + 1 end print(n)",
			"2",
		},
		{"for with an iterator and no call", "do local a, b, c = 1, 1, 1 end for k in next, {7} do print(k) end", "1"},
		{"for with a numeral in a string", "for i = '1', 2 do print(i) end", "1\n2"},
		{"a call after 50 items", "local function two() return 1, 2 end print(#{" + items(50) + "two()})", "52"},
		{"more than 25,550 items", "print(#{" + items(26000) + "})", "26000"},
		{
			"a call as a named field's value",
			"local function two() return 1, 2 end local t = {7, x = two()} print(#t)",
			"1",
		},
		{"a leading zero", "print(0010)", "10"},
		{"an overflowing numeral", "print(1e999 > 0)", "true"},
		{"Go's numerals in strings", `print((pcall(function() return "1_0" + 1 end)), "010" + 0)`, "false\t10"},
		{"rounding of %", "print(1e100 % 3 == 1e100 - math.floor(1e100 / 3) * 3)", "true"},
		{"pcall cuts upvalues loose", "local n = 0 local function up() n = n + 1 end pcall(error) up() print(n)", "1"},
		{
			"the order of pairs follows history",
			"local t = {} t.b = 1 t.a = 2 for k in pairs(t) do print(k) end",
			"a\nb",
		},
		{"tostring shows an address", "print(tostring({}))", "table: #1"},
		{"fourteen digits", "print(tostring(0.1 + 0.2))", "0.3"},
		{"table.remove after clearing the last", "local t = {1, 2, 3} t[3] = nil print(table.remove(t))", "2"},
		{"math.huge is finite", "print(math.huge == 1 / 0)", "true"},
	} {
		for _, source := range []string{c.source, "function main() " + c.source + " end"} {
			if got, err := run(source); got != c.want || err != nil {
				t.Errorf("%s: got %q, %v; want %q", c.fault, got, err, c.want)
			}
		}
		if runStock(c.source) == c.want {
			t.Errorf("%s: gopher-lua gets this right, so the case shows nothing", c.fault)
		}
	}
}

func TestGeneratedProgramsWouldCatchStockGopherLua(t *testing.T) {
	for seed := range uint64(50) {
		if ours, err := run(program(seed)); err == nil && ours != runStock(program(seed)) {
			return
		}
	}
	t.Error("none of 50 programs tells the sandbox from gopher-lua as it comes")
}

func TestMemoryIsAnOrdinaryTableWithinACall(t *testing.T) {
	for _, c := range []struct{ name, body, want string }{
		{"counts", "local m = mem() m.n = (m.n or 0) + 1 print(m.n)", "1\n2"},
		{
			"is a table",
			"print(type(mem()), #mem(), next(mem()), mem() == mem())",
			"table\t0\tnil\ttrue\ntable\t0\tnil\ttrue",
		},
		{
			"keeps later changes to a stored table",
			"local m = mem() if m.t then print(m.t[1], m.t.u.x) else " +
				"local t = {} m.t = t t[1] = 5 t.u = {} t.u.x = 6 end",
			"5\t6",
		},
		{
			"shares within a call, and not between",
			"local m = mem() if not m.a then m.a = {} m.b = m.a end m.a.n = (m.a.n or 0) + 1 print(m.b.n)",
			"1\n1",
		},
		{
			"takes the table library",
			"local m = mem() m.l = m.l or {3} table.insert(m.l, 1, #m.l + 3) table.sort(m.l) " +
				"table.insert(m.l, table.remove(m.l, 1)) print(table.concat(m.l, ','), unpack(m.l, 1, 1))",
			"4,3\t4\n4,5,3\t4",
		},
		{
			"has the same order of keys as any table",
			"local m = mem() m.b, m[2], m.a, m[-1.5] = 1, 1, 1, 1 local s = '' " +
				"for k in pairs(m) do s = s .. k .. ' ' end print(s)",
			"-1.5 2 a b \n-1.5 2 a b ",
		},
		{
			"can be emptied while it is walked",
			"local m = mem() m.a, m.b, m.c = 1, 2, 3 for k in pairs(m) do m[k] = nil end print(next(m))",
			"nil\nnil",
		},
		{
			"lets go of a table that is taken out",
			"local t = {} mem().t = t mem().t = nil t.f = print print(mem().t)",
			"nil\nnil",
		},
		{
			"copies a frozen table",
			"local m = mem() if m.c then m.c[1] = 9 print(m.c[1], CONSTANT[1]) else m.c = CONSTANT end",
			"9\t1",
		},
	} {
		for way, h := range bothWays() {
			got, err := h.run("CONSTANT = {1}\nfunction main() "+c.body+" end", 2)
			if got != c.want || err != nil {
				t.Errorf("%s, %s: got %q, %v; want %q", c.name, way, got, err, c.want)
			}
		}
	}
}

func TestAFailedCallRemembersNothing(t *testing.T) {
	h := new(testHost)
	if _, err := h.run("function main() mem().x = 1 error('stop') end", 1); err == nil || h.mem.Count() != 0 {
		t.Errorf("error %v, with %d entries remembered", err, h.mem.Count())
	}
}

func TestEachCallStartsAlike(t *testing.T) {
	const script = "local top = {} local name = tostring(top)\nfunction main() print(top, {}, print) end"
	got, err := new(testHost).run(script, 2)
	if line := "table: #1\ttable: #2\tfunction: #3"; got != line+"\n"+line || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
