package rewrite

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// ListLength is the most values in one of HookMixed's lists, but for those
// that the last expression spreads.
const ListLength = 10_000

// The letters of HookMixed's shape, one for each value in its lists.
const (
	ShapeItem    = 'i' // the next positional value
	ShapeKey     = 'k'
	ShapeValue   = 'v' // for the key before it
	ShapePadding = '-' // padding, which is ignored
	ShapeRest    = '*' // this and all further values are positional
)

// table rewrites a constructor. gopher-lua is trusted with plain lists and
// records. It loses items when the two mix, when a call follows a multiple of
// 50 items, and past 25,550; and a computed key may be a huge index. Those go,
// keys and values in the order written, through plain lists to a hook.
func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	site := r.site(e.Line())
	var shape []byte
	var flat []ast.Expr
	named := 0
	for _, field := range e.Fields {
		if field.Key == nil {
			shape = append(shape, ShapeItem)
			flat = append(flat, field.Value)
			continue
		}
		if _, ok := field.Key.(*ast.StringExpr); ok {
			named++
		}
		if field.Key.Line() == 0 {
			field.Key.SetLine(field.Value.Line())
		}
		shape = append(shape, ShapeKey, ShapeValue)
		flat = append(flat, field.Key, firstValue(field.Value))
	}
	if len(flat) == 0 {
		return site.hook(HookNew)
	}
	flat = r.list(flat)
	if named == len(e.Fields) {
		for i, field := range e.Fields {
			field.Key, field.Value = flat[2*i], flat[2*i+1]
		}
		return site.hook(HookRecord, withSite(site, e), site.number(named))
	}
	last := len(flat) - 1
	if isMultiValue(flat[last]) {
		shape[last] = ShapeRest
		if last > 0 && last%lua.FieldsPerFlush == 0 {
			shape = slices.Insert(shape, last, ShapePadding)
			flat = slices.Insert(flat, last, ast.Expr(withSite(site, &ast.NilExpr{})))
		}
	}
	if len(flat) == len(e.Fields) && len(flat) <= ListLength {
		return site.hook(HookList, site.list(flat))
	}
	args := []ast.Expr{site.text(string(shape))}
	for part := range slices.Chunk(flat, ListLength) {
		if len(args)*ListLength < len(flat) {
			firstValue(part[len(part)-1])
		}
		args = append(args, site.list(part))
	}
	return site.hook(HookMixed, args...)
}
