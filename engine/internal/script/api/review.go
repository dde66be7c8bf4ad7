package api

import (
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/kinds"
)

// Literal is an argument that is written out in the script, so that check can judge it without playing.
type Literal struct {
	Value data.Value // a string or a number
	IsKey bool       // Value is not the argument, but one named key of the table that is.
	// Wrong words the error that the call would give. want is as for Arguments.Wrong.
	Wrong func(want string) *fault.Error
}

func (l Literal) isString() bool { return !l.IsKey && l.Value.Kind() == data.KindString }

// ReviewArgument returns the fault of a function's argument, counted from 1, or nil.
func (c *Context) ReviewArgument(f *Function, i int, literal Literal) *fault.Error {
	params := f.LuaParams()
	if i > len(params) || params[i-1].Type.review == nil {
		return nil
	}
	return params[i-1].Type.review(c, literal)
}

// ReviewField returns the fault of reading or assigning owner.name, or nil. owner is a global, "me" or "who".
func (c *Context) ReviewField(owner, name string, write bool) *fault.Error {
	var class *Class
	if g := GlobalNamed(owner); g != nil {
		class = g.Class
	} else if owner == thinkParam || owner == whoParam && (c.Role == Action || c.Role == Effect) {
		class = MonsterClass
	}
	if class == nil {
		return nil
	}
	if write {
		return class.assignmentError(c, name)
	}
	return class.unknownField(name)
}

// IsName reports whether a word is that of a colour, a key or a kind, which a script must put in quotes.
func (c *Context) IsName(word string) bool {
	if _, err := colorNamed(word); err == nil {
		return true
	}
	if slices.Contains(engine.NamedKeys(), engine.Key(word)) {
		return true
	}
	named := func(k *kinds.Kind) bool { return strings.EqualFold(k.Name, word) }
	return slices.ContainsFunc(c.Map.Kinds.All(), named)
}
