package sandbox

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// prelude hides the three differences that the manual lists: -0, the sign of NaN, and addresses.
const prelude = `local function S(v)
  if v ~= v then return "nan" elseif v == 0 then return "0" end
  if type(v) == "table" or type(v) == "function" then return type(v) end
  return tostring(v)
end
local function show(...)
  local parts = {select("#", ...)}
  for i = 1, select("#", ...) do parts[i + 1] = S((select(i, ...))) end
  print(table.concat(parts, " "))
end
local function id(...) return ... end
local Box = {}
Box.__index = Box
local function box(n) return setmetatable({n = n}, Box) end
local function unbox(v) return type(v) == "table" and v.n or v end
function Box:get(...) return self.n, ... end
function Box.__add(a, b) return box(unbox(a) + unbox(b)) end
function Box.__mod(a, b) return box(unbox(a) - unbox(b)) end
function Box.__unm(a) return box(-a.n) end
function Box.__concat(a, b) return S(unbox(a)) .. S(unbox(b)) end
function Box.__eq(a, b) return a.n == b.n end
function Box.__lt(a, b) return a.n < b.n end
function Box.__call(self, ...) return ..., self.n end
`

// generator writes programs that end, and whose meaning Lua defines. A
// variable's first letter is its type: n number, s string, v anything, t table,
// f a function without side effects, p one with them, i a loop's counter.
type generator struct {
	*rand.Rand
	scope   []string
	names   int  // how many have been made
	own     int  // scope[own:] may be assigned to
	pure    bool // inside an f
	varargs bool
	inLoop  bool
	globals bool
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// variable picks one of the latest names in scope[from:] whose type is among kinds, or returns "".
func (g *generator) variable(from int, kinds string) string {
	fitting := slices.DeleteFunc(slices.Clone(g.scope[from:]), func(name string) bool {
		return !strings.Contains(kinds, name[:1])
	})
	if len(fitting) == 0 {
		return ""
	}
	return fitting[len(fitting)-1-g.IntN(min(len(fitting), 5))]
}

func (g *generator) name(kind string) string {
	if old := g.variable(0, kind); old != "" && kind != "f" && kind != "p" && g.IntN(6) == 0 {
		return old // shadowed
	}
	g.names++
	return fmt.Sprint(kind, g.names)
}

// expand picks a template, and fills in each of its $ marks.
func (g *generator) expand(depth int, templates ...string) string {
	var out strings.Builder
	parts := strings.Split(g.pick(templates...), "$")
	out.WriteString(parts[0])
	for _, part := range parts[1:] {
		out.WriteString(g.expr(part[0], depth-1) + part[1:])
	}
	return out.String()
}

// variableKinds has the types of the variables that can stand for each kind of expression.
var variableKinds = map[byte]string{'n': "ni", 's': "s", 'v': "nisvvt", 't': "t", 'f': "f"}

// expr writes an expression. Its kind is a variable's type, or e for a v in brackets, l for a list, or k for a key.
func (g *generator) expr(kind byte, depth int) string {
	name := g.variable(0, variableKinds[kind])
	prefersVariable := depth <= 0 || kind == 'f' || kind == 't'
	if name != "" && prefersVariable && g.IntN(4) > 0 {
		return name
	}
	if depth <= 0 {
		return g.literal(kind)
	}
	depth = 1 + g.IntN(depth)
	switch kind {
	case 'n':
		return g.expand(depth,
			"$n + $n", "($n - $n)", "$n * $n", "($n / 4)", "($n % 7)", "($n % -2.5)", "(- $n)", "(($n) % 5) ^ 2",
			"#($s)", "($e and $n or $n)", "select('#', $l)", "(box($n) + $n).n", "(-box($n) % 1).n",
			"(box($n):get($l))", "math.floor($n)", "math.max($n, $n)", "('3' + $n)", "$n",
		)
	case 's':
		return g.expand(depth,
			"($s .. S($v)):sub(-8)", "($s .. 1 .. $s .. 2.5):sub(2, 9)", "($e and $s or $s)", "type($e)",
			"(box($n) .. $s):sub(1, 6)", "($s):upper()", "$s",
		)
	case 'v':
		return g.expand(depth,
			"$n", "$s", "$v and $v", "$v or $v", "($v or $v)", "($v and $v)", "not ($v)", "($n < $n)", "($n >= $n)",
			"($s <= $s)", "(($v) == ($v))", "(($v) ~= nil)", "($t)[$k]", "($t).x", "($f($l))", "(box($n) == box($n))",
			"(box($n) > box($n))", "(box($n) <= box($n))", "(id($l))", "$v", "$v",
		)
	case 'e':
		return "(" + g.expr('v', depth) + ")"
	case 'l':
		if g.varargs && g.IntN(3) == 0 {
			return g.expand(depth, "...", "$v, ...", "..., $v", "(...)", "id(...)")
		}
		return g.expand(depth,
			"$v", "$v, $v", "$v, $l", "$f($l)", "$v, id($l)", "id(), $v", "unpack($t, 1, 3)", "box($n)($l)",
			"select(2, $v, $l)", "pcall($f, $l)",
		)
	case 't':
		return g.expand(depth,
			"{$l}", "{x = $v, y = $v}", "{$v, x = $v, $l}", "{[$k] = $v}", "{x = id($l)}", "{$v; y = id($l)}", "{}",
		)
	}
	return g.literal(kind)
}

func (g *generator) literal(kind byte) string {
	switch kind {
	case 'n':
		return g.pick("0", "1", "2", "3", "(-1)", "0.5", "10", "1e3", "0x10", "007")
	case 's':
		return g.pick(`""`, `"a"`, `'bc'`, `"10"`, `[[x]]`, `"\65\t"`)
	case 'k':
		return g.pick("1", "2", "3", "'x'", "'y'", "true", "0", "1.5")
	case 't':
		return "{}"
	case 'f':
		return "id"
	}
	return g.pick("nil", "nil", "true", "false", "1", "'a'")
}

func (g *generator) block(depth int, locals ...string) string {
	outer := len(g.scope)
	g.scope = append(g.scope, locals...)
	defer func() { g.scope = g.scope[:outer] }()
	return g.statements(depth)
}

func (g *generator) statements(depth int) string {
	var lines []string
	for range g.IntN(2 + 2*depth) {
		lines = append(lines, g.statement(depth)+";")
	}
	return strings.Join(lines, "\n") + "\n"
}

func (g *generator) loop(depth int, locals ...string) string {
	defer func(was bool) { g.inLoop = was }(g.inLoop)
	g.inLoop = true
	return g.block(depth, locals...) + g.pick("", "", "", "break\n")
}

func (g *generator) function(depth int, pure bool) string {
	defer func(outer generator) {
		outer.names = g.names
		*g = outer
	}(*g)
	if pure {
		g.pure = true
		g.own = len(g.scope)
	}
	g.varargs = g.IntN(2) == 0
	g.inLoop = false
	params := []string{g.name("v"), g.name("v")}[:g.IntN(3)]
	g.scope = append(slices.Clone(g.scope), params...)
	if g.varargs {
		params = append(params, "...")
	}
	body := g.statements(depth)
	last := g.expand(3, "return $l", "return $l", "return", "")
	return fmt.Sprintf("(%s)\n%s%s\nend", strings.Join(params, ", "), body, last)
}

func (g *generator) assignment() string {
	var targets, values []string
	for range 1 + g.IntN(3) {
		target := g.variable(g.own, "nsvv")
		kind := byte('v')
		if table := g.variable(0, "t"); table != "" && !g.pure && g.IntN(4) == 0 {
			target = table + g.pick(".x", "[1]", "[2]")
		} else if target != "" {
			kind = target[0]
		}
		if target != "" && !slices.Contains(targets, target) {
			targets = append(targets, target)
			values = append(values, g.expr(kind, g.IntN(3)))
		}
	}
	if len(targets) == 0 {
		return "do end"
	}
	if last := len(targets) - 1; targets[last][0] == 'v' && g.IntN(2) == 0 {
		values[last] = g.expr('l', 2)
		if last > 0 && targets[last-1][0] == 'v' && g.IntN(2) == 0 {
			values = values[:last]
		}
	}
	return strings.Join(targets, ", ") + " = " + strings.Join(values, ", ")
}

func (g *generator) declare(text string, names ...string) string {
	g.scope = append(g.scope, names...)
	return text
}

func (g *generator) statement(depth int) string {
	choice := g.IntN(22)
	if depth <= 0 {
		choice = g.IntN(12)
	}
	switch a, b, i := g.name("v"), g.name("v"), g.name("i"); {
	case choice < 2:
		kind := g.pick("n", "s", "t", "v")
		name, local := g.name(kind), "local "
		if g.globals && !g.pure && !slices.Contains(g.scope, name) && g.IntN(3) == 0 {
			local = ""
		}
		return g.declare(local+name+" = "+g.expr(kind[0], 3), name)
	case choice < 3:
		return g.declare("local "+a+", "+b+g.expand(3, "", " = $l", " = $l"), a, b)
	case choice < 6 || choice < 11 && g.pure:
		return g.assignment()
	case choice < 9:
		return g.expand(4, "show($l)", "show($v, $v, $n)")
	case choice < 10 && g.variable(0, "p") != "":
		return g.pick("show(", "id(") + g.variable(0, "p") + "(" + g.literal('v') + "))"
	case choice < 11:
		results := g.withoutVarargs(func() string { return g.expr('l', 2) })
		return "kept[#kept + 1] = function() return " + results + " end"
	case choice < 12 && g.inLoop:
		return g.expand(3, "if $v then break end")
	case choice < 12:
		return g.expand(3, "if $v and $v and nil ~= $e and $n > 5 then return $l end")
	case choice < 14:
		then := g.expand(4, "if $v then\n") + g.block(depth-1)
		otherwise := "else\n" + g.block(depth-1)
		elseIf := g.expand(3, "elseif $v then\n") + g.block(depth-1)
		return then + g.pick("", otherwise, elseIf) + "end"
	case choice < 15:
		bounds := g.pick("1, 3", "3, 1, -1", "1, 0", "0, 1, 0.5", "'1', 2", "id(1, 5), id(2, 5)")
		return "for " + i + " = " + bounds + " do\n" + g.loop(depth-1, i) + "end"
	case choice < 16:
		names := i + g.pick(", "+a, ", "+a+", "+b)
		iterator := g.pick("ipairs({5, false, 'z'})", "next, {7, 8}", "pairs({4, 5})")
		return "for " + names + " in " + iterator + " do\n" + g.loop(depth-1, i, a) + "end"
	case choice < 17:
		condition := g.expand(2, "true", "c < 5", "$v", "1 and $v")
		return "do local c = 0 while " + condition + " do c = c + 1 if c > 2 then break end\n" +
			g.loop(depth-1) + "end end"
	case choice < 18:
		return "do local c = 0 repeat c = c + 1 local stop = c > 2 do\n" +
			g.loop(depth-1) + "end until stop or " + g.expr('v', 2) + " end"
	case choice < 19 && !g.pure:
		return "show((pcall(function" + g.function(depth-1, false) + ")), " +
			"(pcall(function() " + g.withoutVarargs(g.assignment) + "; error({}) end)))"
	}
	kind := g.pick("f", "p")
	name := g.name(kind)
	form := g.pick("local function %s%s", "local %s = function%s")
	return g.declare(fmt.Sprintf(form, name, g.function(depth-1, kind == "f")), name)
}

func (g *generator) withoutVarargs(write func() string) string {
	defer func(was bool) { g.varargs = was }(g.varargs)
	g.varargs = false
	return write()
}

// program runs at the top level, with globals, for one seed in four, and otherwise in a function.
func program(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1)), globals: seed%4 == 0}
	body := "local kept = {}\ndo (function()\n" + g.block(4) + "end)() end\n" +
		"for i = 1, math.min(#kept, 30) do show(kept[i]()) end\n"
	if g.globals {
		return prelude + body
	}
	return prelude + "function main()\n" + body + "end\n"
}

// libraryPrelude has the functions that libraryCalls uses to show what a call did.
const libraryPrelude = `local function with(t, f, ...) local r = f(t, ...) return r, #t, unpack(t, 0, 7) end
local function all(s, p) local t = {} for a, b in s:gmatch(p) do t[#t + 1] = a .. '/' .. S(b) end return unpack(t) end
local function try(ok, ...) if ok then show(...) else show('error') end end
`

// libraryTemplates are the arguments of pcall. Each $ mark is filled in by libraryCalls.
var libraryTemplates = []string{
	"string.find, $s, $p", "string.find, $s, $p, $i", "string.find, $s, $s, $i, true", "string.match, $s, $p, $i",
	"all, $s, $p", "string.gsub, $s, $p, $r", "string.gsub, $s, $p, $r, $i", "string.sub, $s, $i, $i",
	"string.sub, $n, $i", "string.byte, $s, $i, $i", "string.rep, $s, $i", "string.reverse, $s", "string.upper, $s",
	"string.char, 97, $d", `string.format, $fd", $d`, `string.format, $fx", 255`, `string.format, $ff", $n`,
	`string.format, $fg", $n`, `string.format, $fe", $n`, `string.format, $fs", $s`, `string.format, "%q %c", $s, 65`,
	"tostring, $n * $n", "tostring, $n / $n", "tonumber, $x", "tonumber, '101', 2 + $i % 8", "id, $n % $n, $i ^ 3",
	"function() return $x + 1 end", "math.fmod, $n, $n", "math.modf, $n", "math.frexp, $n", "math.ceil, $n",
	"math.sqrt, $n", "math.min, $n, $i, $n", "math.ldexp, $n, $i", "with, $t, table.insert, 1, 'new'",
	"with, $t, table.insert, 'new'", "with, $t, table.remove", "with, $t, table.remove, $i", "with, $t, table.sort",
	"with, $t, table.sort, function(a, b) return a > b end", "table.concat, $t, $s, $i",
	"table.concat, $t, ', ', 1, $i", "table.maxn, $t", "unpack, $t, $i, $i", "select, $i, 1, 2, 3",
	"rawequal, $i, $i", "next, {}", "xpcall, function() error({}) end, type",
}

// libraryCalls tries the standard library on awkward arguments. Whether a call fails is compared, but not its message.
func libraryCalls(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 2))}
	some := func(most int, pieces ...string) string {
		var s strings.Builder
		for range g.IntN(most + 1) {
			s.WriteString(g.pick(pieces...))
		}
		return `"` + s.String() + `"`
	}
	marks := map[byte]func() string{
		's': func() string { return some(8, "a", "b", "ab", " ", "1", "(", ")", ".", "A", "-", "%", `\200`) },
		'p': func() string {
			return some(4,
				"a", "b*", ".-", "%a+", "%d?", "(a)", "(.-)", "()", "[ab]", "[^a ]+", "[a-c%d]", "%s*", "%.", "%b()",
				"%f[%w]", "(.)%1", "^", "$", "%W", "[%]-]",
			)
		},
		'r': func() string {
			return g.pick(`"x"`, `"%0%0"`, `"<%1>"`, `"%%"`, `{a = 1, b = false}`, `string.upper`, `id`, `""`)
		},
		'i': func() string { return g.pick("0", "1", "2", "3", "-1", "-2", "-9", "9", "'2'") },
		'n': func() string {
			return g.pick(
				"1", "2.5", "-3", "0.1", "1e15", "123456.789", "1e-5", "-7.5", "1e100", "255", "1/3", "2^53", "65",
				"99999.95", "100000",
			)
		},
		'd': func() string { return g.pick("1", "-3", "255", "65", "2.5", "123456789012") },
		'f': func() string {
			return `"%` + g.pick("", "-", "+", " ", "0", "#") + g.pick("", "5", "12") + g.pick("", ".0", ".3", ".14")
		},
		'x': func() string { return some(3, "1", "0", ".", "e", "-", " ", "0x", "F", "5", "+", "_") },
		't': func() string { return g.pick("{}", "{1}", "{3, 1, 2}", `{"b", "a", "c", "a"}`, "{5, 4, 3, 2, 1}") },
	}
	var out strings.Builder
	out.WriteString(prelude + libraryPrelude + "function main()\n")
	for range 60 {
		parts := strings.Split(g.pick(libraryTemplates...), "$")
		out.WriteString("try(pcall(" + parts[0])
		for _, part := range parts[1:] {
			out.WriteString(marks[part[0]]() + part[1:])
		}
		out.WriteString("))\n")
	}
	return out.String() + "end\n"
}
