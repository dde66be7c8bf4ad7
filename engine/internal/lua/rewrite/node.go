package rewrite

import (
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// siteID is the number of a site, and builds nodes that belong to it.
type siteID int

// withSite gives a node the number of a site in place of its lines.
func withSite[T ast.PositionHolder](site siteID, node T) T {
	node.SetLine(int(site))
	node.SetLastLine(int(site))
	return node
}

func (site siteID) name(name string) ast.Expr { return withSite(site, &ast.IdentExpr{Value: name}) }

func (site siteID) text(s string) ast.Expr { return withSite(site, &ast.StringExpr{Value: s}) }

func (site siteID) number(n int) ast.Expr {
	return withSite(site, &ast.NumberExpr{Value: strconv.Itoa(n)})
}

// hook is a call of a hook that gives one value.
func (site siteID) hook(name string, args ...ast.Expr) *ast.FuncCallExpr {
	return withSite(site, &ast.FuncCallExpr{Func: site.name(name), Args: args, AdjustRet: true})
}

// hookStatement is a call of a hook as a statement.
func (site siteID) hookStatement(hook string, args ...ast.Expr) ast.Stmt {
	return withSite(site, &ast.FuncCallStmt{Expr: site.hook(hook, args...)})
}

func (site siteID) local(names []string, values ...ast.Expr) ast.Stmt {
	return withSite(site, &ast.LocalAssignStmt{Names: names, Exprs: values})
}

func (site siteID) assign(name string, value ast.Expr) ast.Stmt {
	return withSite(site, &ast.AssignStmt{Lhs: []ast.Expr{site.name(name)}, Rhs: []ast.Expr{value}})
}

func (site siteID) do(body ...ast.Stmt) ast.Stmt {
	return withSite(site, &ast.DoBlockStmt{Stmts: body})
}

// isMultiValue reports whether e gives all its values when it ends a list.
func isMultiValue(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// firstValue cuts e to its first value.
func firstValue(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return e
}

func (site siteID) list(values []ast.Expr) ast.Expr {
	list := withSite(site, &ast.TableExpr{})
	for _, value := range values {
		list.Fields = append(list.Fields, &ast.Field{Value: value})
	}
	return list
}
