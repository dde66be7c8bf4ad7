// Package insider holds the pass to those parts of the engine that are no part of its API.
package insider

// Badge is a type that no program outside this module can name.
type Badge struct{ _ [0]int }

// Pass is what World.Inside asks for.
var Pass Badge
