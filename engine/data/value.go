// Package data holds the plain values that minds and games remember, and that
// races and maps hand them as parameters. Values never change, so keeping an
// old state costs nothing. The package knows neither Lua nor monsters.
package data

import (
	"cmp"
	"strings"
)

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
	kind   Kind
	number float64
	text   string
	table  Table
}

// Number makes a number.
func Number(n float64) Value { return Value{kind: KindNumber, number: n} }

// String makes a string.
func String(s string) Value { return Value{kind: KindString, text: s} }

// Bool makes a boolean.
func Bool(b bool) Value {
	if b {
		return Value{kind: KindBool, number: 1}
	}
	return Value{kind: KindBool}
}

// Handle makes a reference to the monster or item with that id.
func Handle(id int) Value { return Value{kind: KindHandle, number: float64(id)} }

// Nested makes a value of a table, to be put in another.
func Nested(t Table) Value { return Value{kind: KindTable, table: t} }

// Kind tells which of the other methods gives the value. The rest return zero.
func (v Value) Kind() Kind { return v.kind }

// Number is the value of a number.
func (v Value) Number() float64 { return v.numberOf(KindNumber) }

// Text is the value of a string.
func (v Value) Text() string { return v.text }

// Bool is the value of a boolean.
func (v Value) Bool() bool { return v.numberOf(KindBool) != 0 }

// Handle is the id in a handle.
func (v Value) Handle() int { return int(v.numberOf(KindHandle)) }

// Table is the value of a table.
func (v Value) Table() Table { return v.table }

func (v Value) numberOf(kind Kind) float64 {
	if v.kind != kind {
		return 0
	}
	return v.number
}

func compareKeys(a, b *Value) int {
	switch {
	case a.kind != b.kind:
		return cmp.Compare(a.kind, b.kind)
	case a.kind == KindString:
		return strings.Compare(a.text, b.text)
	}
	return cmp.Compare(a.number, b.number)
}
