// Package data holds the plain values that minds and games remember, and that
// races and maps hand them as parameters. Values never change, so keeping an
// old state costs nothing. The package knows neither Lua nor monsters.
package data

// Kind is the type of a Value.
type Kind uint8

// The kinds. Keys sort in this order, numbers before strings.
const (
	KindNil Kind = iota
	KindNumber
	KindString
	KindBool
	KindHandle
	KindTable
)

// Value is nil, a number, a string, a boolean, a handle or a table. The zero Value is nil.
type Value struct {
	// These are four words, which is the most that Go keeps in registers. So the kind has no field of its own.
	number float64
	text   string
	root   *node // of a table that has entries; for any other value but nil, one of the marks
}

// marks are the nodes that stand for a kind, and for no entry.
var marks = [...]node{
	KindNumber: {kind: KindNumber},
	KindString: {kind: KindString},
	KindBool:   {kind: KindBool},
	KindHandle: {kind: KindHandle},
	KindTable:  {kind: KindTable},
}

// Number makes a number.
func Number(n float64) Value { return Value{number: n, root: &marks[KindNumber]} }

// String makes a string.
func String(s string) Value { return Value{text: s, root: &marks[KindString]} }

// Bool makes a boolean.
func Bool(b bool) Value {
	if b {
		return Value{number: 1, root: &marks[KindBool]}
	}
	return Value{root: &marks[KindBool]}
}

// Handle makes a reference to the monster or item with that id.
func Handle(id int) Value { return Value{number: float64(id), root: &marks[KindHandle]} }

// Nested makes a value of a table, to be put in another.
func Nested(t Table) Value {
	if t.root == nil {
		return Value{root: &marks[KindTable]}
	}
	return Value{root: t.root}
}

// Kind tells which of the other methods gives the value. The rest return zero.
func (v Value) Kind() Kind {
	if v.root == nil {
		return KindNil
	}
	return v.root.kind
}

// Number is the value of a number.
func (v Value) Number() float64 { return v.numberOf(KindNumber) }

// Text is the value of a string.
func (v Value) Text() string { return v.text }

// Bool is the value of a boolean.
func (v Value) Bool() bool { return v.numberOf(KindBool) != 0 }

// Handle is the id in a handle.
func (v Value) Handle() int { return int(v.numberOf(KindHandle)) }

// Table is the value of a table.
func (v Value) Table() Table {
	if v.root == nil || v.root.count == 0 {
		return Table{}
	}
	return Table{v.root}
}

func (v Value) numberOf(kind Kind) float64 {
	if v.root != &marks[kind] {
		return 0
	}
	return v.number
}
