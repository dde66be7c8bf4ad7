package api

import (
	"slices"

	"monsterm/engine/internal/base/fault"
)

// readOptions checks that an argument is a table with no keys but the known ones, and returns a way to their values.
// example is the remedy for an argument that is no table.
func readOptions(args Arguments, i int, known []string, example string) func(key string) keyValue {
	table := args.Value(i).Table()
	if table == nil {
		panic(args.Wrong(i, "a table").Fix("%s", example))
	}
	for _, key := range table.Keys() {
		if !slices.Contains(known, key) {
			panic(fault.Place{}.Unknown("option", key, known))
		}
	}
	return func(key string) keyValue { return keyValue{table.Field(key), key, args.FunctionName()} }
}

// reviewKeys makes the review of a table of options.
func reviewKeys(known []string) func(*Context, Literal) *fault.Error {
	return func(_ *Context, literal Literal) *fault.Error {
		if key := literal.Value.Text(); literal.IsKey && !slices.Contains(known, key) {
			return fault.Place{}.Unknown("option", key, known)
		}
		return nil
	}
}
