// Package testutil is for tests alone. It finds the outside test data, and importing it makes
// rapid's property tests try the same cases on every run; -rapid.seed=N tries others.
package testutil

import (
	"flag"

	_ "pgregory.net/rapid" // which declares the flag
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
