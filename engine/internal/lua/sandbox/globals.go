package sandbox

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
)

// provided is the value that the API or the library has for a name, or nil.
func (vm *VM) provided(name string) lua.LValue {
	if value := vm.host.Global(name); value != nil {
		return value
	}
	if value := vm.library.RawGetString(name); value != lua.LNil {
		return value
	}
	return nil
}

// SetGlobal changes one of the API's variables, except where a script has a name of its own.
func (vm *VM) SetGlobal(name string, value lua.LValue) {
	for _, c := range vm.chunks {
		if !c.defines(name, vm) {
			c.globals.RawSetString(name, value)
			if variable := c.variables[name]; variable != nil {
				*variable = ValueOf(value)
			}
		}
	}
}

// defines reports whether the top level gave the name a meaning.
func (c *chunk) defines(name string, vm *VM) bool {
	return c.assigned[name] || vm.frozen.loadWrites[variable{c, name}]
}

// undefined answers a read of a global that has no value.
func (vm *VM) undefined(c *chunk, name string) (lua.LValue, *fault.Error) {
	_, assigned := c.assigned[name]
	if c.defines(name, vm) || assigned && vm.Loading() {
		return lua.LNil, nil
	}
	if value, err := vm.host.Undefined(name); value != nil || err != nil {
		return value, err
	}
	if assigned {
		return nil, vm.globalWriteError(c, name)
	}
	if c.optional[name] {
		return lua.LNil, nil
	}
	return nil, vm.unknownName(c, name)
}

// unknownName is the error for a global that is not defined, with the likeliest remedy.
func (vm *VM) unknownName(c *chunk, name string) *fault.Error {
	meansALocal := leftOut[name] == "" && c.Locals[name] && c.Aliases[name] == ""
	if e := unavailable(name); e != nil && !meansALocal {
		return e
	}
	e := fault.Errorf("'%s' is not defined", name)
	if remedy := c.foreignNameAdvice(name); remedy != "" {
		return e.Fix("%s", remedy)
	}
	for _, other := range vm.chunks {
		if other != c && other.assigned[name] {
			return e.Fix("%s has a global of that name, but each file's globals are its own: "+
				"pass it, or return it from the module.", other.Name)
		}
	}
	if c.Locals[name] {
		return e.Fix("There is a local of that name, but it is declared further down, or in another block or function.")
	}
	if meant := c.nameInMemory(name, vm.host.Memory()); meant != "" {
		return e.Fix("Did you mean '%s'?", meant)
	}
	known := slices.Concat(vm.globalNames(c), slices.Collect(maps.Keys(c.Locals)))
	near := fault.Nearest(name, known)
	isArgument := slices.ContainsFunc(c.Arguments, func(arg rewrite.Argument) bool {
		return arg.Form == rewrite.FormGlobal && arg.Text == name
	})
	mayLackQuotes := near == "" || isArgument && !strings.EqualFold(near, name)
	switch {
	case mayLackQuotes && vm.host.IsName(name):
		return e.Fix("Put the name in quotes: %q", name)
	case near == "":
		return e.Fix("Check the spelling, or declare it with 'local'. If it is text, put it in quotes.")
	case strings.EqualFold(near, name):
		return e.Fix("Did you mean '%s'? Lua minds letter case.", near)
	default:
		return e.Fix("Did you mean '%s'?", near)
	}
}

// nameInMemory completes "mem" to a memory such as "me.mem", and "way" to "me.mem.way" if the source has that.
// For any other name it returns "".
func (c *chunk) nameInMemory(name, memory string) string {
	field := memory + "." + name
	switch {
	case strings.HasSuffix(memory, "."+name):
		return memory
	case regexp.MustCompile(regexp.QuoteMeta(field) + `\b`).MatchString(c.Text):
		return field
	}
	return ""
}

// globalNames are the names that have a meaning everywhere in a chunk.
func (vm *VM) globalNames(c *chunk) []string {
	names := append(stringKeys(vm.library), "true", "false", "nil")
	names = slices.AppendSeq(names, vm.host.Names())
	return slices.AppendSeq(names, maps.Keys(c.assigned))
}

func stringKeys(t *lua.LTable) []string {
	var keys []string
	t.ForEach(func(key, _ lua.LValue) {
		if s, ok := key.(lua.LString); ok {
			keys = append(keys, string(s))
		}
	})
	slices.Sort(keys)
	return keys
}
