package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"monsterm/engine/internal/lua/rewrite"
)

// compiler compiles one function.
type compiler struct {
	*origin
	outer *compiler // of the function that this one is written in; nil for one that the top level has made
	proto *lua.FunctionProto
	code  *code

	locals []local // in scope, the innermost last
	free   int     // the first slot of the frame that is not in use
	extras int     // the slot of "..."
	depth  int     // of the closure that is being made, within the function's body
	cost   int64   // the steps of the statement so far
}

// origin is the function of the top level that is being compiled, with all that is written in it.
type origin struct {
	m             *Machine
	frozen        *lua.LFunction
	program       *rewrite.Program
	chunk         int
	foldsUpvalues bool
}

type local struct {
	name   string
	slot   int
	inCell bool // The slot holds a cell, and that holds the value.
}

func (m *Machine) newCompiler(fn *lua.LFunction, foldsUpvalues bool) *compiler {
	o := &origin{m: m, frozen: fn, foldsUpvalues: foldsUpvalues}
	o.program, o.chunk = m.host.Source(fn)
	return &compiler{origin: o, proto: fn.Proto}
}

// inner returns the compiler of a function that is written in this one.
func (c *compiler) inner(e *ast.FunctionExpr) *compiler {
	isIt := func(p *lua.FunctionProto) bool { return p.LineDefined == e.Line() }
	i := slices.IndexFunc(c.proto.FunctionPrototypes, isIt)
	return &compiler{origin: c.origin, outer: c, proto: c.proto.FunctionPrototypes[i]}
}

func (c *compiler) compile() *code {
	e := c.program.Function(c.proto.LineDefined)
	c.code = &code{params: len(e.ParList.Names), varargs: e.ParList.HasVargs, end: c.site(e.LastLine(), PlainSite)}
	c.take(1) // for the function itself
	prologue := c.declare(e.ParList.Names, c.take(len(e.ParList.Names)))
	if e.ParList.HasVargs {
		c.extras = c.take(1)
		prologue = append(prologue, c.declaration([]string{"arg"}, nil)...) // Lua 5.1 has this, and leaves it nil.
	}
	c.code.body = append(prologue, c.block(e.Stmts)...).joined()
	return c.code
}

// site adds a site of the program's to the machine. The rewritten tree has its number in place of a line.
func (c *compiler) site(number int, kind SiteKind) siteID {
	c.m.sites = append(c.m.sites, Site{Chunk: c.chunk, Number: number, Kind: kind})
	return siteID(len(c.m.sites) - 1)
}

// take puts some slots in use, and returns the first.
func (c *compiler) take(slots int) (first int) {
	first = c.free
	c.free += slots
	c.code.size = max(c.code.size, c.free)
	return first
}

// scope returns what frees the slots and the locals that come after this call.
func (c *compiler) scope() (end func()) {
	free, locals := c.free, len(c.locals)
	return func() { c.free, c.locals = free, c.locals[:locals] }
}

// nest counts one level of closures until the returned function is called.
func (c *compiler) nest() (end func()) {
	c.depth++
	return func() { c.depth-- }
}

// takeFrame takes the first slot of a call's frame. It leaves a gap that grows with the nesting of the closures,
// so that the limit on slots also bounds Go's own stack.
func (c *compiler) takeFrame() int {
	c.take(c.depth / 4)
	return c.take(1)
}

// declare names the slots from first on. It returns the statements that move those into cells that need one.
func (c *compiler) declare(names []string, first int) (moves block) {
	for i, name := range names {
		l := local{name: name, slot: first + i, inCell: c.mayBeCaptured(name)}
		c.locals = append(c.locals, l)
		if l.inCell {
			moves = append(moves, statement{run: func(m *Machine) outcome {
				slot := &m.stack[m.base+l.slot]
				slot.ref = &cell{value: *slot}
				return goOn
			}})
		}
	}
	return moves
}

// mayBeCaptured goes by the name alone, which gopher-lua has noted for each inner function.
func (c *compiler) mayBeCaptured(name string) bool {
	uses := func(inner *lua.FunctionProto) bool { return slices.Contains(inner.DbgUpvalues, name) }
	return slices.ContainsFunc(c.proto.FunctionPrototypes, uses)
}

func (c *compiler) local(name string) (l local, found bool) {
	for _, l := range slices.Backward(c.locals) {
		if l.name == name {
			return l, true
		}
	}
	return l, false
}

// isDynamic reports whether a name is a local of this function or of an outer one, and no constant.
func (c *compiler) isDynamic(name string) bool {
	_, isLocal := c.local(name)
	switch {
	case isLocal:
		return true
	case c.outer != nil:
		return c.outer.isDynamic(name)
	}
	return c.isFrozenUpvalue(name) && !c.foldsUpvalues
}

func (c *compiler) isFrozenUpvalue(name string) bool {
	return slices.Contains(c.frozen.Proto.DbgUpvalues, name)
}

// cellOf returns what finds the cell of a name that isDynamic, unless that is a local without one.
func (c *compiler) cellOf(name string) func(*Machine) *cell {
	if l, isLocal := c.local(name); isLocal {
		return func(m *Machine) *cell { return m.stack[m.base+l.slot].ref.(*cell) }
	}
	i := slices.Index(c.code.upvalues, name)
	if i < 0 {
		i = len(c.code.upvalues)
		c.code.upvalues = append(c.code.upvalues, name)
	}
	return func(m *Machine) *cell { return m.stack[m.base].ref.(*Function).upvalues[i] }
}

// variable compiles the reading of a name.
func (c *compiler) variable(e *ast.IdentExpr) expression {
	l, isLocal := c.local(e.Value)
	switch {
	case isLocal && !l.inCell:
		return slotValue(l.slot)
	case c.isDynamic(e.Value):
		find := c.cellOf(e.Value)
		return computed(func(m *Machine) Value { return find(m).value })
	case c.isFrozenUpvalue(e.Value):
		return constant(frozenUpvalue(c.frozen, e.Value))
	}
	return c.global(e)
}

// global leaves one that has no value to the metatable of the globals, which knows whether that is a mistake.
func (c *compiler) global(e *ast.IdentExpr) expression {
	globals, name := Value{ref: c.frozen.Env}, Value{ref: lua.LString(e.Value)}
	value := c.m.host.Variable(c.chunk, e.Value)
	if value == nil {
		value = new(From(c.frozen.Env.RawGetString(e.Value)))
		if !value.IsNil() {
			return constant(*value)
		}
	}
	index := c.hook(HookIndex, c.site(e.Line(), PlainSite))
	return expression{variable: value, eval: func(m *Machine) Value {
		if value.IsNil() {
			return index.call(m, globals, name)
		}
		return *value
	}}
}

// closure compiles a function that is made while a call runs.
func (c *compiler) closure(e *ast.FunctionExpr) expression {
	inner := c.inner(e)
	body, site := inner.compile(), c.site(e.Line(), HookSite)
	var cells []func(*Machine) *cell
	for _, name := range body.upvalues {
		cells = append(cells, c.cellOf(name))
	}
	bytes := ClosureBytes + UpvalueBytes*int(inner.proto.NumUpvalues)
	c.cost += int64(4 + len(cells))
	return computed(func(m *Machine) Value {
		m.allocate(site, bytes)
		f := &Function{code: body}
		if cells != nil {
			f.upvalues = make([]*cell, len(cells))
			for i, find := range cells {
				f.upvalues[i] = find(m)
			}
		}
		return Value{ref: f}
	})
}
