package rewrite

import "github.com/yuin/gopher-lua/ast"

// loopBody rewrites a loop's body. inScope rewrites whatever else sees the body's locals.
func (r *rewriter) loopBody(body []ast.Stmt, line int, locals []string, inScope func()) []ast.Stmt {
	outerLoops, outerLocals := r.function.loops, len(r.locals)
	this := &loop{}
	r.function.loops = append(outerLoops, this)
	r.declare(locals...)
	body = r.statements(body)
	if inScope != nil {
		inScope()
	}
	r.function.loops = outerLoops
	r.locals = r.locals[:outerLocals]
	if !this.breaks || !this.makesClosure {
		return body
	}
	// At a break gopher-lua closes upvalues only if the loop's own block has a
	// captured local, and misses those of inner blocks. So give it one.
	site := r.site(line)
	keep := r.temp()
	capture := withSite(site, &ast.FunctionExpr{
		ParList: &ast.ParList{},
		Stmts:   []ast.Stmt{withSite(site, &ast.ReturnStmt{Exprs: []ast.Expr{site.name(keep)}})},
	})
	r.functions[int(site)] = capture
	never := withSite(site, &ast.IfStmt{
		Condition: site.name(keep),
		Then:      []ast.Stmt{site.local([]string{r.temp()}, capture)},
	})
	return append([]ast.Stmt{site.local([]string{keep}), never}, body...)
}

// withLeadingNoOp starts a body with an instruction that does nothing. gopher-lua misreads a jump
// that a backward jump lands on, as in "for k in pairs(t) do if false then ... end ... end".
func (r *rewriter) withLeadingNoOp(body []ast.Stmt, line int) []ast.Stmt {
	site := r.site(line)
	return append([]ast.Stmt{site.do(site.local([]string{r.temp()}))}, body...)
}

func (r *rewriter) whileLoop(s *ast.WhileStmt) {
	s.Condition = r.expr(s.Condition)
	s.Stmts = r.loopBody(s.Stmts, s.Line(), nil, nil)
	if _, always := s.Condition.(*ast.TrueExpr); always {
		s.Stmts = r.withLeadingNoOp(s.Stmts, s.Line())
	} else if startsWithLiteral(s.Condition) {
		s.Condition = r.site(s.Line()).hook(HookPass, s.Condition)
	}
}

// startsWithLiteral reports whether a condition's code could start with a jump.
func startsWithLiteral(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.LogicalOpExpr:
		return startsWithLiteral(e.Lhs)
	case *ast.UnaryNotOpExpr:
		return startsWithLiteral(e.Expr)
	case *ast.RelationalOpExpr:
		_, logical := e.Lhs.(*ast.LogicalOpExpr)
		return logical && startsWithLiteral(e.Lhs)
	case *ast.IdentExpr, *ast.AttrGetExpr, *ast.FuncCallExpr:
		return false
	}
	return true
}

func (r *rewriter) repeatLoop(s *ast.RepeatStmt) {
	body := r.loopBody(s.Stmts, s.Line(), nil, func() { s.Condition = r.expr(s.Condition) })
	s.Stmts = r.withLeadingNoOp(body, s.Line())
}

func (r *rewriter) numericFor(s *ast.NumberForStmt) {
	s.Init, s.Limit = r.bound(s.Init), r.bound(s.Limit)
	if s.Step != nil {
		s.Step = r.bound(s.Step)
	}
	s.Stmts = r.loopBody(s.Stmts, s.Line(), []string{s.Name}, nil)
}

// bound lets a numeric for take "10" for 10, as Lua does, and lets the error name a bound that is not a number.
func (r *rewriter) bound(e ast.Expr) ast.Expr {
	switch e.(type) {
	case *ast.NumberExpr, *ast.UnaryLenOpExpr, *ast.UnaryMinusOpExpr, *ast.ArithmeticOpExpr:
		return r.expr(e)
	}
	return r.site(e.Line(), spell(e)).hook(HookBound, r.expr(e))
}

func (r *rewriter) genericFor(s *ast.GenericForStmt) ast.Stmt {
	site := r.site(s.Line(), spell(s.Exprs[0]))
	s.Exprs = r.list(s.Exprs)
	if len(s.Exprs) > 1 || !isMultiValue(s.Exprs[0]) {
		// gopher-lua fills as many of the loop's three slots as there are names, as in "for k in next, t".
		pass := site.hook(HookPass, s.Exprs...)
		pass.AdjustRet = false
		s.Exprs = []ast.Expr{pass}
	}
	s.Stmts = r.withLeadingNoOp(r.loopBody(s.Stmts, s.Line(), s.Names, nil), s.Line())
	return withSite(site, s)
}
