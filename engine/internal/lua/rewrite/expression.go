package rewrite

import (
	"math"
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// operatorHooks replace %, which gopher-lua rounds unlike Lua, and ^, whose result differs between processors.
var operatorHooks = map[string]string{"%": HookMod, "^": HookPow}

// list rewrites a list of expressions, whose last may give many values.
func (r *rewriter) list(exprs []ast.Expr) []ast.Expr {
	for i, e := range exprs {
		exprs[i] = r.expr(e)
	}
	if last := len(exprs) - 1; last >= 0 {
		// One instruction copies all of "...", however many there are, so a hook charges for them.
		if dots, ok := exprs[last].(*ast.Comma3Expr); ok && !dots.AdjustRet {
			pass := siteID(dots.Line()).hook(HookPass, dots)
			pass.AdjustRet = false
			exprs[last] = pass
		}
	}
	return exprs
}

func (r *rewriter) expr(e ast.Expr) ast.Expr { return r.operand(e, nested) }

// operand rewrites an expression, which adds weight to the depth of nesting.
func (r *rewriter) operand(e ast.Expr, weight int) ast.Expr {
	line := e.Line()
	defer r.descend(weight, line)()
	r.noteRoles(e)
	var operands []string
	switch e := e.(type) {
	case *ast.NumberExpr:
		e.Value = r.numeral(e.Value, line)
	case *ast.Comma3Expr:
		if !r.function.varargs {
			panic(r.Place(line).Errorf("'...' is used in a function that does not take it").
				Fix("Add ... to that function's parameters."))
		}
	case *ast.IdentExpr:
		if r.resolve(e.Value) == nil {
			r.Reads = append(r.Reads, r.useOf(e, e.Value, ""))
		}
	case *ast.AttrGetExpr:
		r.noteField(e, false)
		operands = []string{spell(e.Object)}
		e.Object = r.operand(e.Object, chained)
		e.Key = r.expr(e.Key)
	case *ast.FuncCallExpr:
		operands = r.call(e)
	case *ast.FunctionExpr:
		return r.closure(e)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.StringConcatOpExpr:
		return r.concat(e)
	case *ast.ArithmeticOpExpr:
		return r.arithmetic(e)
	case *ast.RelationalOpExpr:
		operands = r.pair(&e.Lhs, &e.Rhs)
		if e.Operator[0] == '>' {
			slices.Reverse(operands) // it is compiled as <
		}
	case *ast.LogicalOpExpr:
		r.pair(&e.Lhs, &e.Rhs)
	case *ast.UnaryMinusOpExpr:
		operands = []string{spell(e.Expr)}
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		operands = []string{spell(e.Expr)}
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	}
	return withSite(r.site(line, operands...), fold(e))
}

func (r *rewriter) arithmetic(e *ast.ArithmeticOpExpr) ast.Expr {
	line := e.Line()
	site := r.site(line, r.pair(&e.Lhs, &e.Rhs)...)
	r.sites[site].Operator = e.Operator
	if hook, ok := operatorHooks[e.Operator]; ok {
		return site.hook(hook, e.Lhs, firstValue(e.Rhs))
	}
	if e.Operator == "/" {
		e.Rhs = r.divisor(e.Rhs, line)
	}
	return withSite(site, fold(e))
}

// pair rewrites the two operands of an operator in place, and returns how they are spelt.
func (r *rewriter) pair(left, right *ast.Expr) []string {
	operands := []string{spell(*left), spell(*right)}
	*left = r.operand(*left, chained)
	*right = r.expr(*right)
	return operands
}

// numeral respells a number so that gopher-lua reads it right. It takes 0010 for octal, and 1e999 for NaN.
func (r *rewriter) numeral(s string, line int) string {
	n, ok := ParseNumber(s)
	if !ok {
		panic(r.Place(line).Errorf("'%s' is not a number", s).Fix("Numbers look like 12, 0.5, 1e6 or 0xff."))
	}
	if math.IsInf(n, 0) {
		return "inf"
	}
	return strconv.FormatFloat(n, 'e', -1, 64)
}

func (r *rewriter) noteField(e *ast.AttrGetExpr, write bool) {
	object, isName := e.Object.(*ast.IdentExpr)
	key, isText := e.Key.(*ast.StringExpr)
	if !isName || !isText {
		return
	}
	use := r.useOf(e, object.Value, key.Value)
	use.Write = write
	if l := r.resolve(object.Value); l == nil {
		r.Fields = append(r.Fields, use)
	} else if l.isMe {
		use.Name = "me"
		r.Fields = append(r.Fields, use)
	} else if l.isWho && !l.assigned {
		r.Fields = append(r.Fields, use)
	}
}

// call rewrites a call in place, and returns how its callee, receiver and arguments are spelt.
func (r *rewriter) call(e *ast.FuncCallExpr) []string {
	operands := []string{spellCallee(e)}
	if e.Func == nil {
		operands = append(operands, spell(e.Receiver))
		e.Receiver = r.operand(e.Receiver, chained)
	} else {
		r.noteArguments(e)
		e.Func = r.operand(e.Func, chained)
	}
	for _, arg := range e.Args {
		operands = append(operands, spell(arg))
	}
	e.Args = r.list(e.Args)
	return operands
}

func (r *rewriter) closure(e *ast.FunctionExpr) ast.Expr {
	site, end := r.site(e.Line()), r.site(e.LastLine())
	outer := r.function
	r.functions[int(site)] = e
	for _, l := range outer.loops {
		l.makesClosure = true
	}
	r.function = &function{parent: outer, outermost: outer.outermost, varargs: e.ParList.HasVargs}
	if outer.parent == nil {
		r.function.outermost = int(site)
	}
	outerLocals := len(r.locals)
	r.declare(e.ParList.Names...)
	if outer.parent == nil && slices.Index(e.ParList.Names, "who") == 0 {
		r.locals[outerLocals].isWho = true
	}
	if e == r.think && len(e.ParList.Names) > 0 {
		r.locals[outerLocals].isMe = true
	}
	e.Stmts = r.statements(e.Stmts)
	if e.ParList.HasVargs {
		// Unless "..." is used, gopher-lua builds Lua 5.0's table arg at every call.
		dots := withSite(site, &ast.Comma3Expr{AdjustRet: true})
		e.Stmts = append([]ast.Stmt{site.do(site.local([]string{r.temp()}, dots))}, e.Stmts...)
	}
	r.function = outer
	r.locals = r.locals[:outerLocals]
	e.SetLine(int(site))
	e.SetLastLine(int(end))
	return site.hook(HookClosure, e)
}

// concat makes one call of a chain of .., or several if it is too long for one.
func (r *rewriter) concat(e *ast.StringConcatOpExpr) ast.Expr {
	const longest = 32
	line := e.Line()
	parts := []ast.Expr{e.Lhs, e.Rhs}
	for len(parts) < longest {
		next, ok := parts[len(parts)-1].(*ast.StringConcatOpExpr)
		if !ok {
			break
		}
		parts = append(parts[:len(parts)-1], next.Lhs, next.Rhs)
	}
	operands := make([]string, len(parts))
	for i, part := range parts {
		operands[i] = spell(part)
		parts[i] = firstValue(r.expr(part))
	}
	return r.site(line, operands...).hook(HookConcat, parts...)
}
