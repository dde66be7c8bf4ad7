package rewrite

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// chunk rewrites a whole script.
func (r *rewriter) chunk(body []ast.Stmt) []ast.Stmt {
	r.function.varargs = true
	return r.statements(body)
}

// block rewrites statements in a scope of their own, which starts with the given locals.
func (r *rewriter) block(body []ast.Stmt, locals ...string) []ast.Stmt {
	outer := len(r.locals)
	r.declare(locals...)
	body = r.statements(body)
	r.locals = r.locals[:outer]
	return body
}

func (r *rewriter) statements(body []ast.Stmt) []ast.Stmt {
	var out []ast.Stmt
	for _, s := range body {
		leave := r.descend(nested, s.Line())
		out = append(out, r.statement(s)...)
		leave()
	}
	return out
}

func (r *rewriter) statement(s ast.Stmt) []ast.Stmt {
	line := s.Line()
	switch s := s.(type) {
	case *ast.AssignStmt:
		return []ast.Stmt{r.assignment(s.Lhs, s.Rhs, line)}
	case *ast.LocalAssignStmt:
		return r.declaration(s)
	case *ast.FuncDefStmt:
		return []ast.Stmt{r.definition(s)}
	case *ast.FuncCallStmt:
		return []ast.Stmt{r.callStatement(s.Expr.(*ast.FuncCallExpr))}
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.IfStmt:
		r.conditional(s)
	case *ast.WhileStmt:
		r.whileLoop(s)
	case *ast.RepeatStmt:
		r.repeatLoop(s)
	case *ast.NumberForStmt:
		r.numericFor(s)
	case *ast.GenericForStmt:
		return []ast.Stmt{r.genericFor(s)}
	case *ast.ReturnStmt:
		s.Exprs = r.list(s.Exprs)
	case *ast.BreakStmt:
		if len(r.function.loops) == 0 {
			panic(r.Place(line).Errorf("'break' is outside any loop").Fix("To leave a function, use 'return'."))
		}
		r.function.loops[len(r.function.loops)-1].breaks = true
	default:
		panic(r.Place(line).Errorf("Lua 5.1 has no 'goto' and no labels").
			Fix("Use a loop with 'break', or a function with 'return'."))
	}
	return []ast.Stmt{withSite(r.site(line), s)}
}

func (r *rewriter) conditional(s *ast.IfStmt) {
	r.roles[s.Condition] = tested
	s.Condition = r.expr(s.Condition)
	s.Then = r.block(s.Then)
	if len(s.Else) == 1 {
		if next, ok := s.Else[0].(*ast.IfStmt); ok {
			defer r.descend(chained, next.Line())()
			site := r.site(next.Line())
			r.conditional(next)
			withSite(site, next)
			return
		}
	}
	s.Else = r.block(s.Else)
}

func (r *rewriter) declaration(s *ast.LocalAssignStmt) []ast.Stmt {
	site := r.site(s.Line())
	// Only "local function f" has a last line. gopher-lua treats "local f =
	// function" alike, and lets that function see the new f.
	if s.LastLine() != 0 {
		r.declare(s.Names...)
		return []ast.Stmt{site.local(s.Names), site.assign(s.Names[0], r.expr(s.Exprs[0]))}
	}
	r.noteAliases(s)
	values := r.list(s.Exprs)
	r.declare(s.Names...)
	return []ast.Stmt{site.local(s.Names, values...)}
}

func (r *rewriter) definition(s *ast.FuncDefStmt) ast.Stmt {
	target := s.Name.Func
	if target == nil {
		line := siteID(s.Line())
		target = withSite(line, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: line.text(s.Name.Method)})
		s.Func.ParList.Names = append([]string{"self"}, s.Func.ParList.Names...)
	}
	if r.global(target) == "think" {
		r.think = s.Func
	}
	return r.assignment([]ast.Expr{target}, []ast.Expr{s.Func}, s.Line())
}

// assignment evaluates everything into temporaries, and then stores from right
// to left as Lua does. gopher-lua stores while it evaluates, so "a, b = b, a"
// goes wrong, and so does "p = (f(x))" when p is the last parameter.
func (r *rewriter) assignment(targets, values []ast.Expr, line int) ast.Stmt {
	site := r.site(line)
	if len(targets) == 1 && len(values) == 1 {
		if field, ok := targets[0].(*ast.AttrGetExpr); ok {
			site = r.storeSite(field)
			return site.hookStatement(HookStore, r.expr(field.Object), r.expr(field.Key), firstValue(r.expr(values[0])))
		}
	}
	var steps, stores []ast.Stmt
	temps := make([]string, len(targets))
	for i, target := range targets {
		temps[i] = r.temp()
		if field, ok := target.(*ast.AttrGetExpr); ok {
			table, key := r.temp(), r.temp()
			site := r.storeSite(field)
			steps = append(steps, site.local([]string{table, key}, r.expr(field.Object), firstValue(r.expr(field.Key))))
			store := site.hookStatement(HookStore, site.name(table), site.name(key), site.name(temps[i]))
			stores = append(stores, store)
			continue
		}
		name := target.(*ast.IdentExpr).Value
		stores = append(stores, site.assign(name, site.name(temps[i])))
		if guard := r.guard(name, line); guard != nil {
			stores = append(stores, guard)
		}
	}
	values = r.list(values)
	if len(stores) == 1 && len(values) == 1 && len(steps) == 0 && isOneInstruction(values[0]) {
		return site.assign(targets[0].(*ast.IdentExpr).Value, values[0])
	}
	slices.Reverse(stores)
	return site.do(slices.Concat(steps, []ast.Stmt{site.local(temps, values...)}, stores)...)
}

// isOneInstruction reports whether e's value is written by its last instruction alone.
func isOneInstruction(e ast.Expr) bool {
	switch e.(type) {
	case *ast.ArithmeticOpExpr, *ast.AttrGetExpr, *ast.IdentExpr,
		*ast.NumberExpr, *ast.StringExpr, *ast.TrueExpr, *ast.FalseExpr:
		return true
	}
	return false
}

func (r *rewriter) storeSite(field *ast.AttrGetExpr) siteID {
	r.noteRoles(field)
	r.noteField(field, true)
	return r.site(field.Line(), spell(field.Object), spell(field.Key))
}

// guard is the check that must come before a variable is assigned to, or nil.
func (r *rewriter) guard(name string, line int) ast.Stmt {
	l := r.resolve(name)
	if l != nil {
		l.assigned = true
	}
	switch {
	case l == nil:
		r.Writes = append(r.Writes, r.use(name, "", line))
		if r.function.parent != nil {
			return r.site(line, name).hookStatement(HookGlobal)
		}
	case l.owner != r.function:
		if l.owner.parent == nil {
			r.Outer = append(r.Outer, r.use(name, "", line))
		}
		site := r.site(line, name)
		return site.hookStatement(HookUpvalue, site.text(name))
	}
	return nil
}

// callStatement passes the call's results to a hook, since dropping an action is always a mistake.
func (r *rewriter) callStatement(call *ast.FuncCallExpr) ast.Stmt {
	name := r.global(call.Func)
	if name != "" {
		r.BareCalls = append(r.BareCalls, r.use(name, "", call.Line()))
	}
	harmless := name == "assert" || name == "print"
	if field, ok := call.Func.(*ast.AttrGetExpr); ok && r.global(field.Object) == "table" {
		harmless = true
	}
	site := r.site(call.Line(), spellCallee(call))
	rewritten := r.expr(call)
	if harmless {
		return withSite(site, &ast.FuncCallStmt{Expr: rewritten})
	}
	return site.hookStatement(HookDrop, rewritten)
}
