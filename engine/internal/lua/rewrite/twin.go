package rewrite

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// Twin is a second version of one of the script's global functions, for the engine
// alone to call. Reading a field of an object costs a call into Go, and an argument
// nearly nothing; so after the function's own arguments the twin takes the fields
// that it would read. It does the same in all else, and fails on the same lines.
type Twin struct {
	Global  string   // the hidden one that holds it
	Params  int      // of the function itself
	Fields  []Field  // the further ones
	Callees []string // and after those, the global functions that it calls, which are frozen
	Steps   bool     // and last a list of the nine steps, to do without calling step
}

// Field is one of the first parameter, or of the global player.
type Field struct {
	OfPlayer bool
	Name     string
}

// A mind cannot change the world, so in think these keep their values. The value says whether it is a number.
var steadyFields = map[string]bool{"x": true, "y": true, "hp": true, "max_hp": true, "id": true, "race": false}

// twinning is the twin that is being rewritten.
type twinning struct {
	Twin
	body    *ast.FunctionExpr
	subject *local // the first parameter
	steady  bool   // it is think
	early   bool   // nothing has been called yet, so that nothing can have changed in any function
	trusted []*local
	places  int // reads of x and y that it does without
}

// twin rewrites a second parse of a top-level definition. It returns nil if a twin would gain nothing.
func (r *rewriter) twin(def *ast.FuncDefStmt) ast.Stmt {
	name, params := r.global(def.Name.Func), def.Func.ParList
	if name != "think" && !strings.HasPrefix(name, "on_") || params.HasVargs || len(params.Names) == 0 {
		return nil
	}
	known := *r.Program
	t := &twinning{
		Twin:   Twin{Global: "(" + name + ")", Params: len(params.Names)},
		body:   def.Func,
		steady: name == "think",
		early:  true,
	}
	r.twinning = t
	closure := r.expr(def.Func)
	r.twinning, known.sites = nil, r.sites
	*r.Program = known // all else has been learnt from the first
	if t.Fields == nil || slices.ContainsFunc(append(t.trusted, t.subject), func(l *local) bool { return l.assigned }) {
		return nil
	}
	for _, f := range t.Fields {
		params.Names = append(params.Names, f.hidden())
	}
	for _, callee := range t.Callees {
		params.Names = append(params.Names, hiddenCallee+callee)
	}
	if t.Steps {
		params.Names = append(params.Names, hiddenSteps)
	}
	r.Twins[name], r.PlaceReads = t.Twin, r.PlaceReads-t.places
	return r.site(def.Line()).assign(t.Global, closure)
}

const hiddenCallee = "global "

// callee rewrites the function of a call.
func (r *rewriter) callee(e ast.Expr) ast.Expr {
	const most = 8 // each is passed in every call, needed or not
	t, name := r.twinning, r.global(e)
	if t == nil || name == "" || r.function != t.subject.owner {
		return r.operand(e, chained)
	}
	if !slices.Contains(t.Callees, name) {
		if len(t.Callees) == most {
			return r.operand(e, chained)
		}
		t.Callees = append(t.Callees, name)
	}
	return r.site(e.Line()).name(hiddenCallee + name)
}

func (f Field) hidden() string {
	if f.OfPlayer {
		return "(player." + f.Name + ")"
	}
	return "(." + f.Name + ")"
}

// fieldOf returns the field that e reads, if the twin can take it as an argument.
func (r *rewriter) fieldOf(e ast.Expr) (f Field, ok bool) {
	t := r.twinning
	get, isGet := e.(*ast.AttrGetExpr)
	if t == nil || !isGet || r.function != t.subject.owner {
		return f, false
	}
	object, isName := get.Object.(*ast.IdentExpr)
	key, isText := get.Key.(*ast.StringExpr)
	if !isName || !isText {
		return f, false
	}
	f = Field{t.steady && r.global(object) == "player", key.Value}
	_, steady := steadyFields[f.Name]
	if f.OfPlayer {
		return f, steady
	}
	return f, r.resolve(object.Value) == t.subject && (steady && t.steady || t.early && (steady || f.Name == "mem"))
}

// shortcut returns what a twin has in place of e, or nil.
func (r *rewriter) shortcut(e ast.Expr) ast.Expr {
	if f, ok := r.fieldOf(e); ok {
		if f.Name == "x" || f.Name == "y" {
			r.twinning.places++
		}
		if !slices.Contains(r.twinning.Fields, f) {
			r.twinning.Fields = append(r.twinning.Fields, f)
		}
		return r.site(e.Line()).name(f.hidden())
	}
	return r.withoutCall(e)
}

// onlyReads reports whether a statement of a twin declares locals from fields, and so changes nothing.
func (r *rewriter) onlyReads(s ast.Stmt) bool {
	declaration, ok := s.(*ast.LocalAssignStmt)
	return ok && !slices.ContainsFunc(declaration.Exprs, func(e ast.Expr) bool {
		_, isField := r.fieldOf(e)
		return !isField
	})
}

// settleTwins drops those that lean on a name that the script changes somewhere.
func (r *rewriter) settleTwins() {
	writes := map[string]int{}
	for _, use := range r.Writes {
		writes[use.Name]++
	}
	for name, twin := range r.Twins {
		if writes[name] > 1 || writes["player"]+writes["sgn"] > 0 || twin.Steps && writes["step"] > 0 {
			delete(r.Twins, name)
		}
	}
}
