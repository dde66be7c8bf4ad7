package sandbox

import (
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
)

// Reviewer finds the faults in a script's use of the API that show without running it. Each method returns nil for none.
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
		var found []*fault.Error
		each := func(uses []rewrite.Use, review func(rewrite.Use) *fault.Error) {
			for _, use := range uses {
				if e := review(use); e != nil {
					e.Place, e.Script = c.Place(use.Line), true
					found = append(found, e)
				}
			}
		}
		ofAPI := func(review func(rewrite.Use) *fault.Error) func(rewrite.Use) *fault.Error {
			return func(use rewrite.Use) *fault.Error {
				if c.defines(use.Name, vm) {
					return nil
				}
				return review(use)
			}
		}
		each(c.Reads, ofAPI(func(use rewrite.Use) *fault.Error {
			if _, assigned := c.assigned[use.Name]; assigned || vm.provided(use.Name) != nil {
				return nil
			}
			if value, err := vm.host.Undefined(use.Name); value != nil || err != nil {
				return err
			}
			if c.optional[use.Name] {
				return nil
			}
			return vm.unknownName(c, use.Name)
		}))
		each(c.Writes, func(use rewrite.Use) *fault.Error {
			if use.Function == 0 || vm.frozen.loadWrites[variable{c, use.Name}] {
				return nil
			}
			return vm.globalWriteError(c, use.Name)
		})
		each(c.Outer, func(use rewrite.Use) *fault.Error {
			if vm.frozen.loadWrites[variable{c, use.Name}] {
				return nil
			}
			return vm.upvalueWriteError(use.Name)
		})
		each(c.Fields, ofAPI(func(use rewrite.Use) *fault.Error {
			if e := vm.libraryField(c, use.Name+"."+use.Field); e != nil && !c.mayLackField(use) {
				return e
			}
			return api.Field(use.Name, use.Field, use.Write)
		}))
		each(c.BareCalls, ofAPI(func(use rewrite.Use) *fault.Error { return api.BareCall(use.Name) }))
		for _, arg := range c.Arguments {
			each([]rewrite.Use{arg.Use}, ofAPI(func(rewrite.Use) *fault.Error {
				if arg.Name == "require" {
					return vm.reviewRequire(arg)
				}
				return api.Argument(arg)
			}))
		}
		slices.SortStableFunc(found, func(a, b *fault.Error) int { return a.Line - b.Line })
		for _, e := range found {
			all = append(all, e)
		}
	}
	return all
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
