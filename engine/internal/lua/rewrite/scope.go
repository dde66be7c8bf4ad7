package rewrite

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

const (
	// maxDepth is the deepest nesting, in the units below.
	maxDepth = 200 * nested
	nested   = 5 // a block, or an expression in another
	chained  = 1 // one more operator in a + b + c, or one more elseif
)

// rewriter walks a script once, knowing which locals are in scope.
type rewriter struct {
	*Program
	function *function
	locals   []*local // the innermost last
	depth    int
	temps    int
	roles    map[ast.Expr]role
	think    *ast.FunctionExpr
}

type function struct {
	parent    *function
	outermost int // the site of the top level's function that this is, or is in
	varargs   bool
	loops     []*loop // the innermost last
	captured  int     // how many of its locals inner functions use
}

type loop struct{ breaks, makesClosure bool }

type local struct {
	name     string
	owner    *function
	captured bool
	assigned bool // after its declaration
	isMe     bool // the parameter of think
	isWho    bool // the first parameter of a function at the top level, if it is called "who"
}

func (r *rewriter) declare(names ...string) {
	for _, name := range names {
		r.locals = append(r.locals, &local{name: name, owner: r.function})
		r.Locals[name] = true
	}
}

// resolve returns the local that a name means here, or nil for a global.
func (r *rewriter) resolve(name string) *local {
	for _, l := range slices.Backward(r.locals) {
		if l.name != name {
			continue
		}
		if l.owner != r.function && !l.captured {
			l.captured = true
			l.owner.captured++
			r.MostCaptured = max(r.MostCaptured, l.owner.captured)
		}
		return l
	}
	return nil
}

// global returns the name of the global that e is, or "".
func (r *rewriter) global(e ast.Expr) string {
	if ident, ok := e.(*ast.IdentExpr); ok && r.resolve(ident.Value) == nil {
		return ident.Value
	}
	return ""
}

func (r *rewriter) use(name, field string, line int) Use {
	return Use{Name: name, Field: field, Line: line, Function: r.function.outermost}
}

// descend counts one level of nesting until the returned function is called.
func (r *rewriter) descend(weight, line int) func() {
	r.depth += weight
	if r.depth > maxDepth+2*nested {
		panic(r.Place(line).Errorf("this is nested more than 200 deep").Fix("Break it up, with locals or functions."))
	}
	return func() { r.depth -= weight }
}

// site adds a site to the program, and returns its number.
func (r *rewriter) site(line int, operands ...string) siteID {
	r.sites = append(r.sites, Site{Line: line, Operands: operands})
	return siteID(len(r.sites) - 1)
}

// temp returns a new name for a local, which no script can spell.
func (r *rewriter) temp() string {
	r.temps++
	return "(" + strconv.Itoa(r.temps) + ")"
}
