package sandbox

import (
	"math/bits"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/lua/compile"
)

// snapshot converts tables that have passed storeCheck to plain data.
type snapshot struct {
	vm   *VM
	name string
	done smallMap[lua.LValue, data.Table]
}

func (s *snapshot) value(v Value, depth int) data.Value {
	if value, ok := scalarOf(v); ok {
		s.vm.Allocate(int64(len(value.Text())))
		return value
	}
	table, isDone := s.done.get(v.Ref())
	if !isDone {
		table = s.table(v.Ref(), depth+1)
		s.done.set(v.Ref(), table)
	}
	return data.Nested(table)
}

func (s *snapshot) table(v lua.LValue, depth int) (table data.Table) {
	if depth > maxMemDepth {
		panic(tooDeep(s.name))
	}
	if p := asProxy(v); p != nil {
		table = p.table
		for _, ref := range p.references() {
			s.vm.Charge(p.walk(ref.key, 1))
			table = table.With(ref.key, s.value(ValueOf(ref.value), depth))
		}
	} else {
		table = s.rawTable(v.(rawTable), depth)
	}
	s.vm.mustFit(s.name, table)
	return table
}

func (s *snapshot) rawTable(t rawTable, depth int) (table data.Table) {
	add := func(key data.Value, value Value) {
		s.vm.Charge(4 * bits.Len(uint(table.Count())))
		table = table.With(key, s.value(value, depth))
	}
	if t, isCompiled := t.(*compile.Table); isCompiled && isFlat(t) { // The order of its keys can make no difference.
		list, fields, _ := t.Parts()
		for i, value := range list {
			add(data.Number(float64(i+1)), value)
		}
		for _, f := range fields {
			add(data.String(f.Name), f.Value)
		}
		return table
	}
	for _, key := range s.vm.Keys(nativeTable{s.vm, t}) {
		k, _ := dataKey(key)
		add(k, ValueOf(t.RawGet(key)))
	}
	return table
}
