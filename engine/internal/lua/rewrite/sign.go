package rewrite

import "github.com/yuin/gopher-lua/ast"

// hiddenSteps is a twin's list of the nine steps, in which step(dx, dy) is number 3*dx + dy + 5.
const hiddenSteps = "(steps)"

// withoutCall returns what a twin has in place of a call of sgn or step that cannot fail, or nil.
func (r *rewriter) withoutCall(e ast.Expr) ast.Expr {
	call, isCall := e.(*ast.FuncCallExpr)
	switch {
	case !isCall || r.twinning == nil:
		return nil
	case r.isSign(e):
		return r.bySign(e, -1, 0, 1)
	case r.global(call.Func) != "step" || len(call.Args) != 2:
		return nil
	case !r.isSign(call.Args[0]) || !r.isSign(call.Args[1]) || r.function != r.twinning.subject.owner:
		return nil
	}
	site := r.site(e.Line())
	r.twinning.Steps = true
	index := withSite(site, &ast.ArithmeticOpExpr{
		Operator: "+",
		Lhs:      r.bySign(call.Args[0], 1, 4, 7),
		Rhs:      r.bySign(call.Args[1], 0, 1, 2),
	})
	return withSite(site, &ast.AttrGetExpr{Object: site.name(hiddenSteps), Key: index})
}

// compared returns the two numbers whose order e tells, if it is sure to be -1, 0 or 1.
func (r *rewriter) compared(e ast.Expr) (a, b ast.Expr, ok bool) {
	a, b = e, siteID(e.Line()).number(0)
	switch e := e.(type) {
	case *ast.NumberExpr:
		return a, b, e.Value == "0" || e.Value == "1"
	case *ast.IdentExpr:
		return a, b, r.plainNumber(e) && r.resolve(e.Value).sign
	case *ast.FuncCallExpr:
		if r.global(e.Func) != "sgn" || len(e.Args) != 1 {
			return nil, nil, false
		}
		a = e.Args[0]
		if difference, ok := a.(*ast.ArithmeticOpExpr); ok && difference.Operator == "-" {
			a, b = difference.Lhs, difference.Rhs
		}
		return a, b, r.plainNumber(a) && r.plainNumber(b)
	}
	return nil, nil, false
}

func (r *rewriter) isSign(e ast.Expr) bool {
	if r.twinning == nil {
		return false
	}
	_, _, ok := r.compared(e)
	return ok
}

// bySign is one of three numbers, as a sign is -1, 0 or 1.
func (r *rewriter) bySign(sign ast.Expr, below, zero, above int) ast.Expr {
	site := r.site(sign.Line())
	a, b, _ := r.compared(sign)
	a, b = r.expr(a), r.expr(b)
	when := func(operator string, value int, otherwise ast.Expr) ast.Expr {
		test := withSite(site, &ast.RelationalOpExpr{Operator: operator, Lhs: a, Rhs: b})
		then := withSite(site, &ast.LogicalOpExpr{Operator: "and", Lhs: test, Rhs: site.number(value)})
		return withSite(site, &ast.LogicalOpExpr{Operator: "or", Lhs: then, Rhs: otherwise})
	}
	return when(">", above, when("<", below, site.number(zero)))
}

// plainNumber reports whether e is sure to be a number, and costs nothing to read twice.
func (r *rewriter) plainNumber(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.NumberExpr:
		return true
	case *ast.IdentExpr:
		l := r.resolve(e.Value)
		if l != nil && l.number {
			r.twinning.trusted = append(r.twinning.trusted, l)
		}
		return l != nil && l.number
	}
	f, ok := r.fieldOf(e)
	return ok && steadyFields[f.Name]
}

// isNumber reports whether e is sure to be a number.
func (r *rewriter) isNumber(e ast.Expr) bool {
	if sum, ok := e.(*ast.ArithmeticOpExpr); ok {
		return r.isNumber(sum.Lhs) && r.isNumber(sum.Rhs)
	}
	return r.twinning != nil && (r.plainNumber(e) || r.isSign(e))
}
