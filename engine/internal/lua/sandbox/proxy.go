package sandbox

import (
	"cmp"
	"maps"
	"math"
	"math/bits"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/rewrite"
)

// proxy shows plain data to Lua as a table. Nothing is copied until it is
// read, so a call costs what it touches, however large the memory is.
type proxy struct {
	vm    *VM
	self  *lua.LUserData
	table data.Table
	// refs has the nested tables that Lua holds by reference. For those, table has only a placeholder.
	refs         map[data.Value]lua.LValue
	name         string // of the memory that it is part of
	readOnlyHint string // the advice for a script that tries to change it; "" if it may be changed
	permanent    bool   // it may outlive the call, since the top level made it or the proxy that contains it
}

// newProxy takes a proxy from the pool if it can, since most calls need only a few.
func (vm *VM) newProxy(table data.Table, name, readOnlyHint string) *proxy {
	const poolSize = 16
	made := vm.call.memory.proxies
	vm.call.memory.proxies++
	if vm.Loading() {
		return vm.newPermanentProxy(table, name, readOnlyHint)
	}
	if made < len(vm.proxyPool) {
		p := vm.proxyPool[made]
		p.table = table
		p.refs = nil
		p.name = name
		p.readOnlyHint = readOnlyHint
		return p
	}
	p := &proxy{vm: vm, table: table, name: name, readOnlyHint: readOnlyHint}
	p.self = &lua.LUserData{Value: p, Metatable: vm.objectMeta}
	if made < poolSize {
		vm.proxyPool = append(vm.proxyPool, p)
	}
	return p
}

// newPermanentProxy makes a proxy that is never used again for another table.
func (vm *VM) newPermanentProxy(table data.Table, name, readOnlyHint string) *proxy {
	p := &proxy{vm: vm, table: table, name: name, readOnlyHint: readOnlyHint, permanent: true}
	p.self = &lua.LUserData{Value: p, Metatable: vm.objectMeta}
	return p
}

// child makes the proxy for a table that is nested in this one.
func (p *proxy) child(table data.Table) *proxy {
	if p.permanent {
		return p.vm.newPermanentProxy(table, p.name, p.readOnlyHint)
	}
	return p.vm.newProxy(table, p.name, p.readOnlyHint)
}

// ReadOnly shows plain data to a script. The remedy is for one that tries to change it.
func (vm *VM) ReadOnly(table data.Table, name, remedy string) lua.LValue {
	return vm.newProxy(table, name, remedy).self
}

func asProxy(v lua.LValue) *proxy {
	if data, ok := v.(*lua.LUserData); ok {
		p, _ := data.Value.(*proxy)
		return p
	}
	return nil
}

// dataKey converts a key, and reports whether a memory can have it.
func dataKey(key lua.LValue) (data.Value, bool) {
	switch key := key.(type) {
	case lua.LString:
		return data.String(string(key)), true
	case lua.LNumber:
		return data.Number(float64(key)), !math.IsNaN(float64(key))
	}
	return data.Value{}, false
}

// scalar converts what is stored by value.
func scalar(v lua.LValue) (data.Value, bool) {
	switch v := v.(type) {
	case *lua.LNilType:
		return data.Value{}, true
	case lua.LBool:
		return data.Bool(bool(v)), true
	case lua.LNumber:
		return data.Number(float64(v)), true
	case lua.LString:
		return data.String(string(v)), true
	}
	if handle, ok := ObjectOf(v).(Handle); ok {
		return data.Handle(handle.ID()), true
	}
	return data.Value{}, false
}

func (vm *VM) fromScalar(v data.Value) lua.LValue {
	switch v.Kind() {
	case data.KindNumber:
		return number(v.Number())
	case data.KindString:
		vm.noteString(len(v.Text()))
		return lua.LString(v.Text())
	case data.KindBool:
		return lua.LBool(v.Bool())
	case data.KindHandle:
		return vm.host.Handle(v.Handle())
	}
	return lua.LNil
}

// charge pays for one walk from the root of the table's tree to a key.
func (p *proxy) charge(key data.Value, perLevel int) {
	p.vm.Charge(2 + (perLevel+len(key.Text())/(4*bytesPerStep))*bits.Len(uint(p.table.Count())))
}

func (p *proxy) Len() int { return p.table.Len() }

func (p *proxy) Get(key lua.LValue) lua.LValue {
	k, ok := dataKey(key)
	if !ok {
		return lua.LNil
	}
	return p.get(k).Box()
}

func (p *proxy) get(key data.Value) Value {
	p.charge(key, 1)
	value := p.table.Get(key)
	switch value.Kind() {
	case data.KindNumber:
		return Number(rewrite.WithoutNegativeZero(value.Number()))
	case data.KindNil:
		p.vm.call.memory.lastMiss = p
	case data.KindTable:
		if p.refs[key] == nil {
			p.setRef(key, p.child(value.Table()).self)
		}
		return ValueOf(p.refs[key])
	}
	return ValueOf(p.vm.fromScalar(value))
}

func (p *proxy) setRef(key data.Value, value lua.LValue) {
	if p.refs == nil {
		p.refs = map[data.Value]lua.LValue{}
	}
	p.refs[key] = value
}

// refKeys returns the keys of refs, in a repeatable order.
func (p *proxy) refKeys() []data.Value {
	p.vm.Charge(4 + 8*len(p.refs))
	return slices.SortedFunc(maps.Keys(p.refs), func(a, b data.Value) int {
		return cmp.Or(
			cmp.Compare(a.Kind(), b.Kind()),
			cmp.Compare(a.Number(), b.Number()),
			cmp.Compare(a.Text(), b.Text()),
		)
	})
}

func (p *proxy) Set(key, value lua.LValue) {
	vm := p.vm
	if p.readOnlyHint != "" {
		panic(fault.Errorf("%s cannot be changed here", p.name).Fix("%s", p.readOnlyHint))
	}
	mustBeKey(key)
	k, ok := dataKey(key)
	if !ok {
		panic(badKey(p.name, key))
	}
	stored, isScalar := scalar(value)
	cannotGrow := isScalar && stored.Text() == "" && p.table.Get(k).Kind() != data.KindNil
	if cannotGrow {
		vm.noteStore(false)
	} else {
		vm.checkStore(p.self, key, value)
	}
	p.charge(k, 5)
	if isScalar {
		vm.Charge(len(stored.Text()) / (4 * bytesPerStep))
		if p.refs != nil {
			delete(p.refs, k)
		}
	} else {
		vm.Allocate(fieldBytes)
		stored = data.Nested(data.Table{})
		p.setRef(k, value)
	}
	before := p.table.Count()
	p.table = p.table.With(k, stored)
	if p.table.Count() > before {
		vm.Allocate(fieldBytes)
		delete(vm.call.cursors, p.self)
	}
	vm.mustFit(p.name, p.table)
}

func (p *proxy) keys() []lua.LValue {
	keys := make([]lua.LValue, 0, p.table.Count())
	for key := range p.table.All() {
		keys = append(keys, p.vm.fromScalar(key))
	}
	return keys
}
