package api

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// Class is a type of object, with the fields that scripts see.
type Class struct {
	Name   string // in LuaLS annotations
	Noun   string // in messages
	Doc    string
	Fields []*Field

	// newFieldError and readOnlyError word the refusals of an assignment.
	newFieldError func(c *Context, class *Class, name string) *fault.Error
	readOnlyError func(c *Context, class *Class, name string) *fault.Error
	byName        map[string]*Field
}

// Field is one field of a class.
type Field struct {
	Name, Doc string
	Type      *Type
	// Get is the Go function that reads it, for compiled code to call. With T for the type as Go sees it, that
	// is a func(*Context, *Thing) T for a monster or an item, and otherwise a func(*Context) T.
	Get any

	load   func(*Context, *Thing, Results)
	assign func(*Context, *Thing, Value) // nil if it is read-only

	readableDead  bool
	readOnlyError func(c *Context, name string) *fault.Error // if not nil, it stands in for the class's
	rulesOnly     bool                                       // Only the rules may assign it.
}

// thingField declares a field of a monster or an item.
func thingField[T any](name string, out Output[T], doc string, get func(*Context, *Thing) T) *Field {
	load := func(c *Context, t *Thing, results Results) { out.write(results, get(c, t)) }
	return &Field{Name: name, Doc: doc, Type: out.Type, Get: get, load: load}
}

// globalField declares a field of the global team or game.
func globalField[T any](name string, out Output[T], doc string, get func(*Context) T) *Field {
	load := func(c *Context, _ *Thing, results Results) { out.write(results, get(c)) }
	return &Field{Name: name, Doc: doc, Type: out.Type, Get: get, load: load}
}

func (f *Field) assignedBy(assign func(*Context, *Thing, Value)) *Field {
	f.assign = assign
	return f
}

func (f *Field) assignedByRules(assign func(*Context, *Thing, Value)) *Field {
	f.rulesOnly = true
	return f.assignedBy(assign)
}

func (f *Field) isAssignableIn(role Role) bool {
	return f.assign != nil && (!f.rulesOnly || role.IsRules())
}

// Load hands the field's value to results. owner is nil for a field of team or game.
func (f *Field) Load(c *Context, owner *Thing, results Results) { f.load(c, owner, results) }

func newClass(class Class) *Class {
	class.byName = map[string]*Field{}
	for _, f := range class.Fields {
		class.byName[f.Name] = f
	}
	return &class
}

// Lookup returns the field of that name, or nil.
func (class *Class) Lookup(name string) *Field { return class.byName[name] }

// Field returns the field of that name. It is a script's mistake if there is none.
func (class *Class) Field(name string) *Field {
	f := class.byName[name]
	if f == nil {
		panic(class.unknownField(name))
	}
	return f
}

// Assign sets a field, if the script may. owner is nil for a field of team or game.
func (class *Class) Assign(c *Context, owner *Thing, name string, value Value) {
	if e := class.assignmentError(c, name); e != nil {
		panic(e)
	}
	class.byName[name].assign(c, owner, value)
}

// assignmentError is nil for a field that can be assigned.
func (class *Class) assignmentError(c *Context, name string) *fault.Error {
	switch f := class.byName[name]; {
	case f == nil && class.isMisspeltForWriting(c.Role, name):
		return class.unknownField(name)
	case f == nil:
		return class.newFieldError(c, class, name)
	case f.isAssignableIn(c.Role):
		return nil
	case f.readOnlyError != nil:
		return f.readOnlyError(c, name)
	}
	return class.readOnlyError(c, class, name)
}

func (class *Class) fieldNames() []string {
	names := make([]string, len(class.Fields))
	for i, f := range class.Fields {
		names[i] = f.Name
	}
	return names
}

// isMisspeltForWriting reports whether an assignment to a name that is no field was meant for one. A likeness to
// a read-only field is mere chance, as that of "dir" to "id", unless only the letter case differs.
func (class *Class) isMisspeltForWriting(role Role, name string) bool {
	near := fault.Nearest(name, class.fieldNames())
	return near != "" && (class.byName[near].isAssignableIn(role) || strings.EqualFold(near, name))
}

// unknownField is the error for a name that is no field, or nil.
func (class *Class) unknownField(name string) *fault.Error {
	if class.byName[name] != nil {
		return nil
	}
	e := fault.Errorf("%s has no field '%.60s'", class.Noun, name)
	if f := FunctionNamed(name); f != nil {
		return e.Fix("That is a plain function: %s", f.Usage())
	}
	remedy := fault.Suggest(name, class.fieldNames())
	if class.byName["mem"] != nil && fault.Nearest(name, class.fieldNames()) == "" {
		remedy += fmt.Sprintf(" A value of your own goes in the memory, as .mem.%.60s", name)
	}
	return e.Fix("%s", remedy)
}
