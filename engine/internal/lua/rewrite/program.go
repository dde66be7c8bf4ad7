// Package rewrite compiles Lua for the sandbox. It parses with gopher-lua,
// explains syntax errors, and changes the tree before compiling it: to work
// around the faults of gopher-lua's compiler, and to send all that must be
// guarded or charged for through a hook. It runs nothing, and must not know
// the sandbox or the engine.
package rewrite

import (
	"errors"
	"path/filepath"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"monsterm/engine/internal/base/fault"
)

// The hooks are globals with names that no script can spell.
const (
	HookStore   = "(store)"   // (table, key, value), for table[key] = value
	HookGlobal  = "(global)"  // (), before a function assigns to a global
	HookUpvalue = "(upvalue)" // (name), before a function assigns to an outer local
	HookConcat  = "(concat)"  // (values...), for a chain of ..
	HookMod     = "(mod)"     // (a, b), for a % b
	HookPow     = "(pow)"     // (a, b), for a ^ b
	HookDivisor = "(divisor)" // (value), which it returns, but 0 for -0
	HookNew     = "(new)"     // (), for {}
	HookList    = "(list)"    // (table), after {a, b}
	HookRecord  = "(record)"  // (table, fields), after {a = 1}
	HookMixed   = "(mixed)"   // (shape, lists...), for any other constructor; see table
	HookClosure = "(closure)" // (function), after one is made
	HookPass    = "(pass)"    // (values...), which it returns
	HookBound   = "(bound)"   // (value), for a bound of a numeric for
	HookDrop    = "(drop)"    // (values...), the results of a call that is a statement
)

// Program is a compiled script, with what was learnt about it on the way.
type Program struct {
	Name, Text string
	Path       string // Name without its folders: what a script may learn of it, the same on every machine
	Proto      *lua.FunctionProto

	Reads     []Use // of globals
	Writes    []Use // to globals
	Fields    []Use // global.Field, me.Field in think, and who.Field
	BareCalls []Use // of globals, as statements
	Arguments []Argument
	Outer     []Use // writes, from a function, to a local of the top level
	Locals    map[string]bool
	Aliases   map[string]string // the globals that locals are declared with, by the locals' names

	// MostCaptured is the greatest number of one function's locals that inner functions use.
	MostCaptured int

	sites     []Site
	functions map[int]*ast.FunctionExpr // by their sites
}

// Use is one mention of a name.
type Use struct {
	Name, Field string
	Line        int
	Write       bool // the field is assigned to
	Tested      bool // the script asks whether it is there, as in "if jit then"
	Probe       bool // it may be meant to be nil: it is tested, or is the last of "unpack or table.unpack"
	Needed      bool // it is called or indexed
	Function    int  // the site of the outermost function that contains it; 0 at the top level
}

// Site is a piece of source that instructions come from. The compiler is given
// the number of a site in place of each line, so a failing instruction leads
// back to its very expression.
type Site struct {
	Line     int
	Operands []string // how the script spells them; "" for one too complex to quote
	Operator string   // of arithmetic on two values
}

// Site returns the site with the number that the compiled code has for a line.
func (p *Program) Site(number int) Site {
	if number < 0 || number >= len(p.sites) {
		return Site{}
	}
	return p.sites[number]
}

// Function returns the rewritten tree of a function, by the number that its compiled code has as its first line.
func (p *Program) Function(site int) *ast.FunctionExpr { return p.functions[site] }

// Operand is how the script spells the operand with that index, or "".
func (s Site) Operand(i int) string {
	if i >= len(s.Operands) {
		return ""
	}
	return s.Operands[i]
}

// Place returns the place of a line.
func (p *Program) Place(line int) fault.Place { return fault.In(p.Name, p.Text, line) }

// Compile compiles a script. Its errors are *fault.Error.
func Compile(name, text string) (program *Program, err error) {
	p := &Program{
		Name: name, Text: text, Path: filepath.Base(name), sites: []Site{{Line: 1}},
		Locals: map[string]bool{}, Aliases: map[string]string{}, functions: map[int]*ast.FunctionExpr{},
	}
	defer func() {
		if problem := recover(); problem != nil {
			e, ok := problem.(*fault.Error)
			if !ok {
				e = p.Place(0).Errorf("the Lua compiler failed on this script: %v", problem)
			}
			e.Script = true
			program = nil
			err = e
		}
	}()
	source := text
	if strings.HasPrefix(source, "#!") {
		source = "--" + source[2:]
	}
	chunk, err := parse.Parse(strings.NewReader(source), name)
	if err != nil {
		panic(explainSyntax(p, source, err))
	}
	r := rewriter{Program: p, function: &function{}, roles: map[ast.Expr]role{}}
	if p.Proto, err = lua.Compile(r.chunk(chunk), ""); err != nil {
		panic(p.compileFault(err))
	}
	return p, nil
}

func (p *Program) compileFault(err error) *fault.Error {
	compileErr, ok := errors.AsType[*lua.CompileError](err)
	if !ok {
		return p.Place(0).Errorf("%v", err)
	}
	place := p.Place(p.Site(compileErr.Line).Line)
	message := compileErr.Message
	if strings.Contains(message, "too many") || strings.Contains(message, "register") {
		return place.Errorf("the code that starts here holds more than about 200 values at once").
			Fix("Split it into smaller functions, or keep the values in a table.")
	}
	return place.Errorf("%s", message)
}
