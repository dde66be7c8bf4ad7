package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// Table is a Lua table that dies with the call. It has the methods of gopher-lua's, with the same results.
// As there, every whole key from 1 up is in the list, however long a gap that leaves.
type Table struct {
	Metatable lua.LValue // nil if it has none
	Guarded   bool       // Every store must go through the hook.
	InMemory  bool       // It has been stored in one of the host's memories.

	list   []Value // It never ends in nil.
	fields []Field // the first few keys that are strings
	named  map[string]Value
	others map[lua.LValue]lua.LValue
	room   [2]Field // for the fields of a place, so that one allocation makes it
}

// Field is a key that is a string, with its value.
type Field struct {
	Name  string
	Value Value
}

const (
	// mostFields is up to how many names a plain search beats a map.
	mostFields = 8
	// pooledTables is how many tables each call takes over from the one before.
	pooledTables = 4096
	// pooledLength is the longest list whose memory is kept for that.
	pooledLength = 64
)

// NewTable returns an empty table, with room for a list of that length. It is good until the call ends.
func (m *Machine) NewTable(length int) *Table {
	var t *Table
	if m.tablesUsed < len(m.tables) {
		t = m.tables[m.tablesUsed]
		t.Guarded, t.InMemory = false, false
		t.Metatable, t.named, t.others = nil, nil, nil
		t.list, t.fields = t.list[:0], t.fields[:0]
	} else {
		t = &Table{}
		t.fields = t.room[:0]
		if len(m.tables) < pooledTables {
			m.tables = append(m.tables, t)
		}
	}
	m.tablesUsed++
	if length > cap(t.list) {
		t.list = make([]Value, 0, length)
	}
	return t
}

// releaseTables lets go of what is large in the tables that the next call will use again.
func (m *Machine) releaseTables() {
	for _, t := range m.tables[:min(m.tablesUsed, len(m.tables))] {
		if cap(t.list) > pooledLength || t.named != nil || t.others != nil {
			t.list, t.named, t.others = nil, nil, nil
		}
	}
	m.tablesUsed = 0
}

func (t *Table) String() string       { return "table" }
func (t *Table) Type() lua.LValueType { return lua.LTTable }

// Len is the greatest key of the list.
func (t *Table) Len() int { return len(t.list) }

// Parts returns the list, which may have gaps, and the fields. It reports false if the table has any other keys.
func (t *Table) Parts() (list []Value, fields []Field, isWhole bool) {
	return t.list, t.fields, t.named == nil && t.others == nil
}

// listIndex is a number's place in the list, counted from 0, or -1 if it is no key of a list.
func listIndex(n float64) int {
	if n >= 1 && n < float64(lua.MaxArrayIndex) && n == float64(int(n)) {
		return int(n) - 1
	}
	return -1
}

func (t *Table) get(key Value) Value {
	if name, isName := key.ref.(lua.LString); isName {
		return t.Field(string(name))
	}
	if i := listIndex(key.num); key.ref == nil && i >= 0 {
		return t.item(i)
	}
	if value, found := t.others[key.Box()]; found {
		return From(value)
	}
	return nilValue
}

func (t *Table) item(i int) Value {
	if i < len(t.list) {
		return t.list[i]
	}
	return nilValue
}

// Field is t.name, without the metatable.
func (t *Table) Field(name string) Value {
	for i := range t.fields {
		if t.fields[i].Name == name {
			return t.fields[i].Value
		}
	}
	if t.named != nil {
		if value, found := t.named[name]; found {
			return value
		}
	}
	return nilValue
}

// SetField stores a value that is not nil, and reports whether the name is new.
func (t *Table) SetField(name string, value Value) (isNew bool) {
	for i := range t.fields {
		if t.fields[i].Name == name {
			t.fields[i].Value = value
			return false
		}
	}
	if t.named == nil && len(t.fields) < mostFields {
		t.fields = append(t.fields, Field{name, value})
		return true
	}
	if t.named == nil {
		t.named = map[string]Value{}
	}
	before := len(t.named)
	t.named[name] = value
	return len(t.named) > before
}

func (t *Table) removeField(name string) {
	t.fields = slices.DeleteFunc(t.fields, func(f Field) bool { return f.Name == name })
	delete(t.named, name)
}

func (t *Table) setItem(i int, value Value) {
	for len(t.list) <= i {
		t.list = append(t.list, nilValue)
	}
	t.list[i] = value
	t.trim()
}

func (t *Table) trim() {
	for len(t.list) > 0 && t.list[len(t.list)-1].IsNil() {
		t.list = t.list[:len(t.list)-1]
	}
}

// RawGet is t[key], without the metatable.
func (t *Table) RawGet(key lua.LValue) lua.LValue { return t.get(From(key)).Box() }

// RawGetInt is RawGet for a key of the list.
func (t *Table) RawGetInt(i int) lua.LValue { return t.get(Number(float64(i))).Box() }

// RawGetString is RawGet for a name.
func (t *Table) RawGetString(name string) lua.LValue { return t.Field(name).Box() }

// RawSet is t[key] = value, without the metatable.
func (t *Table) RawSet(key, value lua.LValue) {
	name, isName := key.(lua.LString)
	n, _ := key.(lua.LNumber)
	switch i := listIndex(float64(n)); {
	case i >= 0:
		t.setItem(i, From(value))
	case isName && value == lua.LNil:
		t.removeField(string(name))
	case isName:
		t.SetField(string(name), From(value))
	case value == lua.LNil:
		delete(t.others, key)
	case t.others == nil:
		t.others = map[lua.LValue]lua.LValue{key: value}
	default:
		t.others[key] = value
	}
}

// Add is Append without an allocation.
func (t *Table) Add(value Value) { t.list = append(t.list, value) }

// Append adds a value that is not nil to the end of the list.
func (t *Table) Append(value lua.LValue) { t.list = append(t.list, From(value)) }

// Insert puts a value into the list, and moves up those from that key on.
func (t *Table) Insert(key int, value lua.LValue) {
	if key > len(t.list) {
		t.setItem(key-1, From(value))
		return
	}
	t.list = slices.Insert(t.list, key-1, From(value))
}

// Remove takes a value out of the list, and moves down those after it.
func (t *Table) Remove(key int) lua.LValue {
	if key > len(t.list) {
		return lua.LNil
	}
	removed := t.list[key-1]
	t.list = slices.Delete(t.list, key-1, key)
	t.trim()
	return removed.Box()
}

// ForEach visits every key with its value, in no fixed order.
func (t *Table) ForEach(visit func(key, value lua.LValue)) {
	for i, value := range t.list {
		if !value.IsNil() {
			visit(Int(i+1), value.Box())
		}
	}
	for _, f := range t.fields {
		visit(lua.LString(f.Name), f.Value.Box())
	}
	for name, value := range t.named {
		visit(lua.LString(name), value.Box())
	}
	for key, value := range t.others {
		visit(key, value)
	}
}
