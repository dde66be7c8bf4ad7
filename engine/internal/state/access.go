package state

// AccessKey is a type that no program outside this module can name.
type AccessKey struct{ _ [0]int }

// Access is what World.Inside asks for. It keeps the needs of undo and of the budgets out of the public API.
var Access AccessKey
