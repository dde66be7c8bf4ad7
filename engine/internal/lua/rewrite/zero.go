package rewrite

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// Scripts never see a negative zero. gopher-lua's +, -, * and / give none as they run, but two things do:
//
//   - Its compiler folds constants, and then takes 0 and -0 for one constant, so that whichever comes first in a
//     function stands for both. Constants are therefore folded here.
//   - Its unary minus gives -0 for 0. That stays, because the hashes in recordings count its bits once it is in a
//     memory. Instead the sign is dropped wherever it could show: in the sandbox's functions, and in a divisor.

// WithoutNegativeZero returns n, or 0 for -0.
func WithoutNegativeZero(n float64) float64 {
	if n == 0 {
		return 0
	}
	return n
}

// constant returns the value of a rewritten expression, if it is a numeral.
func constant(e ast.Expr) (float64, bool) {
	numeral, ok := e.(*ast.NumberExpr)
	if !ok {
		return 0, false
	}
	n, err := strconv.ParseFloat(numeral.Value, 64)
	return n, err == nil
}

func folded(n float64) ast.Expr {
	return &ast.NumberExpr{Value: strconv.FormatFloat(WithoutNegativeZero(n), 'e', -1, 64)}
}

// fold returns a numeral for an operator whose rewritten operands are numerals, and otherwise e.
func fold(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.UnaryMinusOpExpr:
		if n, ok := constant(e.Expr); ok {
			return folded(-n)
		}
	case *ast.ArithmeticOpExpr:
		a, leftIsConstant := constant(e.Lhs)
		b, rightIsConstant := constant(e.Rhs)
		if !leftIsConstant || !rightIsConstant {
			return e
		}
		switch e.Operator {
		case "+":
			return folded(a + b)
		case "-":
			return folded(a - b)
		case "*":
			return folded(a * b)
		case "/":
			return folded(a / b)
		}
	}
	return e
}

// divisor sends the rewritten right side of a division through a hook, unless it cannot be -0.
func (r *rewriter) divisor(e ast.Expr, line int) ast.Expr {
	switch e.(type) {
	case *ast.NumberExpr, *ast.ArithmeticOpExpr, *ast.UnaryLenOpExpr:
		return e
	}
	return r.site(line).hook(HookDivisor, firstValue(e))
}
