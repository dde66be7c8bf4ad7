package sandbox

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
)

// Libraries find out which Lua they are in by looking for names that it may lack, as in "bit32 or bit".
// So in a module such a name is nil, and is an error only once it is called or indexed.

// otherVersionGlobals are those that other versions of Lua have.
var otherVersionGlobals = []string{"_ENV", "bit", "bit32", "ffi", "jit", "rawlen", "utf8", "warn"}

// otherVersionFields are what other versions of Lua have in the standard libraries.
var otherVersionFields = []string{
	"math.maxinteger", "math.mininteger", "math.tointeger", "math.type", "math.ult",
	"string.pack", "string.packsize", "string.unpack",
	"table.move", "table.pack", "table.unpack",
}

// unavailable explains a global that some Lua has and this one lacks. It returns nil for any other name.
func unavailable(name string) *fault.Error {
	if why, ok := leftOut[name]; ok {
		return fault.Errorf("'%s' is left out of monsterm's Lua: %s", name, why)
	}
	if slices.Contains(otherVersionGlobals, name) {
		return fault.Errorf("'%s' is not defined", name).Fix("Other versions of Lua have it, and this is Lua 5.1.")
	}
	return nil
}

// optionalGlobals are the names with no value that a module may read all the same: those that some Lua has, and
// those that its top level tests for, as in "if love then", unless they look like a misspelling.
func (vm *VM) optionalGlobals(c *chunk) map[string]bool {
	const maxProbes = 100 // Each takes a search for a spelling, which no budget counts.
	optional := map[string]bool{}
	if c.module == "" {
		return optional
	}
	for _, use := range c.Reads {
		_, assigned := c.assigned[use.Name]
		_, decided := optional[use.Name]
		if assigned || decided || vm.provided(use.Name) != nil {
			continue
		}
		if unavailable(use.Name) != nil {
			optional[use.Name] = true
		} else if use.Tested && use.Function == 0 && len(optional) < maxProbes {
			optional[use.Name] = !vm.looksMisspelt(c, use.Name)
		}
	}
	return optional
}

// looksMisspelt reports whether a name is close to one of the API's, the library's or the chunk's own globals.
// Locals do not count, since a probe is often kept in one of nearly its name.
func (vm *VM) looksMisspelt(c *chunk, name string) bool {
	const shortest = 5 // Nearly every shorter name is close to some other.
	return len(name) >= shortest && fault.Nearest(name, vm.globalNames(c)) != ""
}

// probedGlobal answers a module's rawget(_G, name), which is how a library probes without upsetting a strict Lua.
// It returns nil for any other call of rawget.
func probedGlobal(c Call) lua.LValue {
	if c.Has(1) {
		return nil
	}
	f := c.VM.currentFrame()
	if !calledAs(f.site(), c.Name()) || f.site().Operand(1) != "_G" || !f.chunk.optional["_G"] {
		return nil
	}
	name := c.String(2)
	c.VM.Charge(10 + len(name)/bytesPerStep)
	if _, own := f.chunk.assigned[name]; own {
		return f.chunk.globals.RawGetString(name)
	}
	return c.VM.library.RawGetString(name)
}

// unavailableOperand explains an operand that is nil because it is an unavailable global that a module may read,
// or a local that was declared with one.
func (c *chunk) unavailableOperand(operand string) *fault.Error {
	global := cmp.Or(c.Aliases[operand], operand)
	if !c.optional[global] {
		return nil
	}
	return unavailable(global)
}

// mayLackField reports whether a use of a field that a standard library lacks is no fault in itself.
func (c *chunk) mayLackField(use rewrite.Use) bool {
	if use.Probe {
		return true
	}
	if c.module == "" {
		return false
	}
	name := use.Name + "." + use.Field
	if !use.Needed && (slices.Contains(otherVersionFields, name) || leftOutFields[name] != "") {
		return true
	}
	return slices.ContainsFunc(c.Fields, func(other rewrite.Use) bool {
		return other.Tested && other.Name == use.Name && other.Field == use.Field
	})
}

// Warnings are about the places where a module calls or indexes an unavailable global that it never tests for.
// They are no faults, since a library often has such a function that nobody calls.
func (vm *VM) Warnings() []string {
	var warnings []string
	for _, c := range vm.chunks {
		skip := map[string]bool{} // the names that are tested for, or already warned about
		for _, use := range c.Reads {
			skip[use.Name] = skip[use.Name] || use.Tested
		}
		for _, use := range c.Reads {
			if !use.Needed || use.Function == 0 || !c.optional[use.Name] || skip[use.Name] {
				continue
			}
			skip[use.Name] = true
			why := strings.TrimSuffix(unavailable(use.Name).Message(), ".")
			warnings = append(warnings, c.Place(use.Line).String()+": this line fails if it runs. "+why+".")
		}
	}
	return warnings
}
