package rewrite

import "github.com/yuin/gopher-lua/ast"

// Argument is an argument of a global function that can be judged without running the script.
type Argument struct {
	Use       // of the function, on the argument's line
	Index int // from 1
	Form  Form
	Text  string
}

// Form is how an argument is written.
type Form uint8

// The forms of an argument, each with what its Text is.
const (
	FormString Form = iota // the string
	FormNumber             // a numeral that ParseNumber reads
	FormGlobal             // the global's name
	FormKey                // one named key of a table constructor
)

// noteArguments records a global function's literal and global arguments. It comes before the call is rewritten.
func (r *rewriter) noteArguments(call *ast.FuncCallExpr) {
	function := r.global(call.Func)
	if function == "" {
		return
	}
	for i, arg := range call.Args {
		note := func(form Form, text string) {
			use := r.use(function, "", arg.Line())
			r.Arguments = append(r.Arguments, Argument{Use: use, Index: i + 1, Form: form, Text: text})
		}
		switch arg := arg.(type) {
		case *ast.StringExpr:
			note(FormString, arg.Value)
		case *ast.NumberExpr:
			note(FormNumber, arg.Value)
		case *ast.IdentExpr:
			if r.global(arg) != "" {
				note(FormGlobal, arg.Value)
			}
		case *ast.TableExpr:
			for _, field := range arg.Fields {
				if key, named := field.Key.(*ast.StringExpr); named {
					note(FormKey, key.Value)
				}
			}
		}
	}
}
