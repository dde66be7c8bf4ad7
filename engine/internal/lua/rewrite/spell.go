package rewrite

import (
	"fmt"

	"github.com/yuin/gopher-lua/ast"
)

// spell writes a short expression as the script has it, or returns "".
func spell(e ast.Expr) string { return spellWithin(e, 6) }

func spellCallee(call *ast.FuncCallExpr) string { return calleeWithin(call, 6) }

func spellWithin(e ast.Expr, depth int) string {
	if depth == 0 {
		return ""
	}
	switch e := e.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		object := spellWithin(e.Object, depth-1)
		if object == "" {
			return ""
		}
		switch key := e.Key.(type) {
		case *ast.StringExpr:
			return object + "." + key.Value
		case *ast.NumberExpr:
			return fmt.Sprintf("%s[%s]", object, key.Value)
		case *ast.IdentExpr:
			return fmt.Sprintf("%s[%s]", object, key.Value)
		case *ast.UnaryMinusOpExpr:
			if number, ok := key.Expr.(*ast.NumberExpr); ok {
				return fmt.Sprintf("%s[-%s]", object, number.Value)
			}
		}
		return object + "[...]"
	case *ast.FuncCallExpr:
		if callee := calleeWithin(e, depth-1); callee != "" && len(e.Args) == 0 {
			return callee + "()"
		} else if callee != "" {
			return callee + "(...)"
		}
	}
	return ""
}

func calleeWithin(call *ast.FuncCallExpr, depth int) string {
	if call.Func != nil {
		return spellWithin(call.Func, depth)
	}
	if receiver := spellWithin(call.Receiver, depth); receiver != "" {
		return receiver + ":" + call.Method
	}
	return ""
}
