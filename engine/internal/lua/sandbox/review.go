package sandbox

import (
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
)

// Reviewer finds the faults in a script's use of the API that show without running it.
// Each method returns nil if it finds none.
type Reviewer interface {
	// Field reviews name.field, where name is a global of the API or "me".
	Field(name, field string, write bool) *fault.Error
	// BareCall reviews a call of the API's function as a statement.
	BareCall(name string) *fault.Error
	// Argument reviews an argument of the API's function.
	Argument(rewrite.Argument) *fault.Error
}

// Review returns the faults that a script and its modules would meet in branches that have not run.
func (vm *VM) Review(api Reviewer) []error {
	var all []error
	for _, c := range vm.chunks {
		for _, e := range vm.reviewChunk(c, api) {
			all = append(all, e)
		}
	}
	return all
}

// reviewChunk returns the faults of one script or module, in the order of their lines.
func (vm *VM) reviewChunk(c *chunk, api Reviewer) []*fault.Error {
	var found []*fault.Error
	report := func(use rewrite.Use, e *fault.Error) {
		if e != nil {
			e.Place = c.Place(use.Line)
			e.Script = true
			found = append(found, e)
		}
	}
	for _, use := range c.Reads {
		report(use, vm.reviewRead(c, use.Name))
	}
	for _, use := range c.Writes {
		if use.Function != 0 && !vm.frozen.loadWrites[variable{c, use.Name}] {
			report(use, vm.globalWriteError(c, use.Name))
		}
	}
	for _, use := range c.Outer {
		if !vm.frozen.loadWrites[variable{c, use.Name}] {
			report(use, vm.upvalueWriteError(use.Name))
		}
	}
	for _, use := range c.Fields {
		if !c.defines(use.Name, vm) {
			report(use, vm.reviewField(c, use, api))
		}
	}
	for _, use := range c.BareCalls {
		if !c.defines(use.Name, vm) {
			report(use, api.BareCall(use.Name))
		}
	}
	for _, arg := range c.Arguments {
		if !c.defines(arg.Name, vm) {
			report(arg.Use, vm.reviewArgument(arg, api))
		}
	}
	slices.SortStableFunc(found, func(a, b *fault.Error) int { return a.Line - b.Line })
	return found
}

func (vm *VM) reviewRead(c *chunk, name string) *fault.Error {
	_, assigned := c.assigned[name]
	if assigned || c.defines(name, vm) || vm.provided(name) != nil {
		return nil
	}
	if value, err := vm.host.Undefined(name); value != nil || err != nil {
		return err
	}
	if c.optional[name] {
		return nil
	}
	return vm.unknownName(c, name)
}

func (vm *VM) reviewField(c *chunk, use rewrite.Use, api Reviewer) *fault.Error {
	if e := vm.libraryField(c, use.Name+"."+use.Field); e != nil && !c.mayLackField(use) {
		return e
	}
	return api.Field(use.Name, use.Field, use.Write)
}

func (vm *VM) reviewArgument(arg rewrite.Argument, api Reviewer) *fault.Error {
	if arg.Name == "require" {
		return vm.reviewRequire(arg)
	}
	return api.Argument(arg)
}

func (vm *VM) reviewRequire(arg rewrite.Argument) *fault.Error {
	if arg.Index != 1 || arg.Form != rewrite.FormString {
		return nil
	}
	if slices.ContainsFunc(vm.chunks, func(c *chunk) bool { return c.module == arg.Text }) {
		return nil
	}
	_, err := vm.host.Module(arg.Text)
	switch {
	case err != nil && fault.Of(err).File == "":
		return fault.Of(err)
	case err == nil && arg.Function != 0:
		return lateRequire(arg.Text)
	}
	return nil
}
