package rewrite

import "github.com/yuin/gopher-lua/ast"

// role is what is done with the value of an expression, as far as that shows whether it may be nil.
type role uint8

const (
	passed   role = iota // stored, or handed on
	fallback             // the right side of "and" or "or"
	tested               // a condition, the left side of "and" or "or", compared with nil, or given to type
	needed               // called or indexed
)

// noteRoles notes the roles of an expression's operands. It comes before they are rewritten.
func (r *rewriter) noteRoles(e ast.Expr) {
	switch e := e.(type) {
	case *ast.LogicalOpExpr:
		r.roles[e.Lhs], r.roles[e.Rhs] = tested, fallback
		if r.roles[e] == tested {
			r.roles[e.Rhs] = tested
		}
	case *ast.UnaryNotOpExpr:
		r.roles[e.Expr] = tested
	case *ast.RelationalOpExpr:
		if _, withNil := e.Rhs.(*ast.NilExpr); withNil {
			r.roles[e.Lhs] = tested
		}
		if _, withNil := e.Lhs.(*ast.NilExpr); withNil {
			r.roles[e.Rhs] = tested
		}
	case *ast.AttrGetExpr:
		r.roles[e.Object] = needed
	case *ast.FuncCallExpr:
		if e.Func == nil {
			r.roles[e.Receiver] = needed
			return
		}
		r.roles[e.Func] = needed
		if r.global(e.Func) == "type" && len(e.Args) == 1 {
			r.roles[e.Args[0]] = tested
		}
	}
}

// useOf is use for an expression, with its role.
func (r *rewriter) useOf(e ast.Expr, name, field string) Use {
	use := r.use(name, field, e.Line())
	use.Tested = r.roles[e] == tested
	use.Probe = use.Tested || r.roles[e] == fallback
	use.Needed = r.roles[e] == needed
	return use
}

// noteAliases notes the locals that are declared with the value of a global, or of the last of several
// that are tried in turn. It comes before the declaration is rewritten.
func (r *rewriter) noteAliases(s *ast.LocalAssignStmt) {
	for i := range min(len(s.Names), len(s.Exprs)) {
		value := s.Exprs[i]
		if choice, ok := value.(*ast.LogicalOpExpr); ok && choice.Operator == "or" {
			value = choice.Rhs
		}
		if global := r.global(value); global != "" {
			r.Aliases[s.Names[i]] = global
		}
	}
}
