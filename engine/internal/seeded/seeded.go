// Package seeded is for tests alone. Importing it makes rapid's property tests
// try the same cases on every run; -rapid.seed=N tries others.
package seeded

import (
	"flag"

	_ "pgregory.net/rapid" // declares the flag
)

func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}
