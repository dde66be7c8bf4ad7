package rewrite

import (
	"fmt"

	"github.com/yuin/gopher-lua/ast"
)

// maxSpellDepth is the longest chain of fields and calls that a message quotes.
const maxSpellDepth = 6

// spell writes a short expression as the script has it, or returns "".
func spell(e ast.Expr) string { return spellWithin(e, maxSpellDepth) }

func spellCallee(call *ast.FuncCallExpr) string { return calleeWithin(call, maxSpellDepth) }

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
		callee := calleeWithin(e, depth-1)
		if callee == "" {
			return ""
		}
		if len(e.Args) == 0 {
			return callee + "()"
		}
		return callee + "(...)"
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
