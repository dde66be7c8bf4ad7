package data

import (
	"iter"
)

// Table maps numbers and strings to values. It never changes: With returns a
// new table that shares most of the old one. The zero Table is empty.
type Table struct{ root *node }

// List makes a table with the keys 1, 2, 3 and so on.
func List(values ...Value) Table {
	var t Table
	for i, v := range values {
		t = t.With(Number(float64(i+1)), v)
	}
	return t
}

// Get returns the value at key, or nil.
func (t Table) Get(key Value) Value {
	if k, isKey := key.key(); isKey {
		if n := t.root.find(k); n != nil {
			return n.value
		}
	}
	return Value{}
}

// With returns t with value at key; nil removes the key. It panics unless key
// is a string or a number other than NaN.
func (t Table) With(key, value Value) Table {
	k, isKey := key.key()
	if !isKey {
		panic("data: a key must be a string or a number")
	}
	return Table{t.root.with(k, value)}
}

// All yields the entries by ascending key, numbers before strings.
func (t Table) All() iter.Seq2[Value, Value] {
	return func(yield func(Value, Value) bool) { t.root.walk(yield) }
}

// Count is the number of entries.
func (t Table) Count() int { return int(t.root.totals().count) }

// Len is the greatest key that is a positive whole number, or 0: Lua's # operator.
func (t Table) Len() int { return int(t.root.totals().last) }

// Size is what the table counts for against a memory limit, in bytes: 128 for
// each entry, nested ones included, plus the length of each string.
func (t Table) Size() int64 { return t.root.totals().size }

// SizeBeyond is the part of Size that t does not share with an older table. It may be a little over.
func (t Table) SizeBeyond(old Table) int64 { return t.root.sizeBeyond(old.root) }

// Depth is 0 for an empty table, and otherwise 1 more than that of the deepest table in it.
func (t Table) Depth() int { return int(t.root.totals().depth) }

// IsList reports whether the keys are exactly 1 to Len.
func (t Table) IsList() bool {
	want := 1.0
	for key := range t.All() {
		if key.Number() != want {
			return false
		}
		want++
	}
	return true
}
