package api

import (
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
)

// Type is one of the API's types. Each is declared once, so compare the pointers: param.Type == PlaceArg.Type.
type Type struct {
	// LuaLS has the annotation of each Lua value that the type takes up. It is only for printing.
	LuaLS []string
	// Names are the folders whose files a parameter of this type names, if it is such a name.
	Names []content.Folder

	isString bool
	isAction bool
	review   func(*Context, Literal) *fault.Error // nil if check has nothing to ask of a literal
}

func newType(luaLS ...string) *Type { return &Type{LuaLS: luaLS} }

// stringType is for a parameter that takes a string and nothing else.
func stringType() *Type { return &Type{LuaLS: []string{"string"}, isString: true} }

// nameType is for a parameter that names a file in one of some folders.
func nameType(folders ...content.Folder) *Type {
	t := stringType()
	t.Names = folders
	return t
}

// actionType is for a result that does nothing unless the script returns it.
func actionType(luaLS ...string) *Type { return &Type{LuaLS: luaLS, isAction: true} }

func (t *Type) reviewedBy(review func(*Context, Literal) *fault.Error) *Type {
	t.review = review
	return t
}

// String is the annotations, with commas between them.
func (t *Type) String() string { return strings.Join(t.LuaLS, ", ") }

// Signature is what a function or a callback takes and returns.
type Signature struct {
	Params []Param
	Result *Type // nil if it returns nothing
}

// Param is one parameter of a Go function. It may stand for several in Lua, as an engine.Point does for x and y.
type Param struct {
	Type     *Type
	Names    []string // one for each Lua value
	Required int      // how many of those must be given
}

// LuaParam is one parameter as a script sees it.
type LuaParam struct {
	Name, LuaLS string
	Optional    bool
	Type        *Type
}

// Label is the name, with a question mark if it is optional.
func (p LuaParam) Label() string { return label(p.Name, p.Optional) }

// String is the parameter as the reference shows it, such as "who?: Monster".
func (p LuaParam) String() string { return p.Label() + ": " + p.LuaLS }

func label(name string, optional bool) string {
	if optional {
		return name + "?"
	}
	return name
}

// LuaParams returns the parameters as a script sees them.
func (s Signature) LuaParams() []LuaParam {
	var params []LuaParam
	for _, p := range s.Params {
		for i, name := range p.Names {
			optional := i >= p.Required
			params = append(params, LuaParam{Name: name, LuaLS: p.Type.LuaLS[i], Optional: optional, Type: p.Type})
		}
	}
	return params
}

// restName is that of a parameter which takes all the remaining arguments.
const restName = "..."

// IsVariadic reports whether it takes any number of arguments.
func (s Signature) IsVariadic() bool {
	return len(s.Params) > 0 && s.Params[len(s.Params)-1].Names[0] == restName
}

// Proposes reports whether the result is an action, which it is a mistake to throw away.
func (s Signature) Proposes() bool { return s.Result != nil && s.Result.isAction }

func (s Signature) usage(name string) string {
	var names []string
	for _, p := range s.Params {
		names = append(names, p.Names...)
	}
	return name + "(" + strings.Join(names, ", ") + ")"
}
