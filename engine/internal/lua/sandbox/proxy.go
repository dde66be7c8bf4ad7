package sandbox

import (
	"cmp"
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
	table data.Table
	// refs has the nested tables that Lua holds by reference. For those, table has only a placeholder.
	refs         smallMap[data.Value, lua.LValue]
	name         string // of the memory that it is part of
	readOnlyHint string // the advice for a script that tries to change it; "" if it may be changed
	permanent    bool   // it may outlive the call, since the top level made it or the proxy that contains it
	userdata     lua.LUserData
}

// pooledProxies is how many proxies each call takes over from the one before.
const pooledProxies = 1 << 16

// self is the Lua value of the proxy.
func (p *proxy) self() lua.LValue { return &p.userdata }

// newProxy takes a proxy from the pool if it can.
func (vm *VM) newProxy(table data.Table, name, readOnlyHint string) *proxy {
	made := vm.call.memory.proxies
	vm.call.memory.proxies++
	if made < len(vm.proxyPool) {
		p := vm.proxyPool[made]
		p.table = table
		p.refs.clear()
		p.name = name
		p.readOnlyHint = readOnlyHint
		return p
	}
	p := vm.newPermanentProxy(table, name, readOnlyHint)
	p.permanent = vm.Loading()
	if made < pooledProxies && !p.permanent {
		vm.proxyPool = append(vm.proxyPool, p)
	}
	return p
}

// newPermanentProxy makes a proxy that is never used again for another table.
func (vm *VM) newPermanentProxy(table data.Table, name, readOnlyHint string) *proxy {
	p := &proxy{vm: vm, table: table, name: name, readOnlyHint: readOnlyHint, permanent: true}
	p.userdata = lua.LUserData{Value: p, Metatable: vm.objectMeta}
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
	return vm.newProxy(table, name, remedy).self()
}

func asProxy(v lua.LValue) *proxy {
	if data, ok := v.(*lua.LUserData); ok {
		p, _ := data.Value.(*proxy)
		return p
	}
	return nil
}

// keyOf converts a key, and reports whether a memory can have it. If not, no memory has the result.
func keyOf(key Value) (data.Value, bool) {
	if name, isName := key.Ref().(lua.LString); isName {
		return data.String(string(name)), true
	}
	if n, isNumber := key.AsNumber(); isNumber && !math.IsNaN(n) {
		return data.Number(n), true
	}
	return data.Value{}, false
}

func dataKey(key lua.LValue) (data.Value, bool) { return keyOf(ValueOf(key)) }

// scalarOf converts what is stored by value.
func scalarOf(v Value) (data.Value, bool) {
	if n, isNumber := v.AsNumber(); isNumber {
		return data.Number(n), true
	}
	switch v := v.Ref().(type) {
	case *lua.LNilType:
		return data.Value{}, true
	case lua.LBool:
		return data.Bool(bool(v)), true
	case lua.LString:
		return data.String(string(v)), true
	case *lua.LUserData:
		if handle, ok := v.Value.(Handle); ok {
			return data.Handle(handle.ID()), true
		}
	}
	return data.Value{}, false
}

func scalar(v lua.LValue) (data.Value, bool) { return scalarOf(ValueOf(v)) }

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

// walk is the steps of one walk from the root of the table's tree to a key.
func (p *proxy) walk(key data.Value, perLevel int) int {
	return 2 + (perLevel+len(key.Text())/(4*bytesPerStep))*bits.Len(uint(p.table.Count()))
}

func (p *proxy) Len() int { return p.table.Len() }

func (p *proxy) Get(key lua.LValue) lua.LValue {
	k, _ := dataKey(key)
	return p.get(k).Box()
}

func (p *proxy) get(key data.Value) Value {
	if key.Kind() == data.KindNil {
		return ValueOf(lua.LNil)
	}
	p.vm.Charge(p.walk(key, 1))
	value := p.table.Get(key)
	switch value.Kind() {
	case data.KindNumber:
		return Number(rewrite.WithoutNegativeZero(value.Number()))
	case data.KindNil:
		p.vm.call.memory.lastMiss = p
	case data.KindTable:
		ref, found := p.refs.get(key)
		if !found {
			ref = p.child(value.Table()).self()
			p.refs.set(key, ref)
		}
		return ValueOf(ref)
	}
	return ValueOf(p.vm.fromScalar(value))
}

// reference is one of a proxy's refs.
type reference = mapEntry[data.Value, lua.LValue]

// references returns those of a proxy that may be changed, in a repeatable order. The result must not be changed.
func (p *proxy) references() []reference {
	refs := p.refs.entries
	if len(refs) == 0 || p.readOnlyHint != "" {
		return nil
	}
	p.vm.Charge(4 + 8*len(refs))
	if len(refs) == 1 {
		return refs
	}
	return slices.SortedFunc(slices.Values(refs), func(a, b reference) int {
		return cmp.Or(
			cmp.Compare(a.key.Kind(), b.key.Kind()),
			cmp.Compare(a.key.Number(), b.key.Number()),
			cmp.Compare(a.key.Text(), b.key.Text()),
		)
	})
}

func (p *proxy) Set(key, value lua.LValue) { p.set(ValueOf(key), ValueOf(value)) }

func (p *proxy) set(key, value Value) {
	vm := p.vm
	if p.readOnlyHint != "" {
		panic(fault.Errorf("%s cannot be changed here", p.name).Fix("%s", p.readOnlyHint))
	}
	k, ok := keyOf(key)
	if !ok {
		mustBeKey(key.Box())
		panic(badKey(p.name, key.Box()))
	}
	stored, isScalar := scalarOf(value)
	if !isScalar {
		vm.checkStore(p.self(), key.Box(), value.Ref())
		vm.Allocate(fieldBytes)
		stored = data.Nested(data.Table{})
		p.refs.set(k, value.Ref())
	}
	vm.Charge(p.walk(k, 5) + len(stored.Text())/(4*bytesPerStep))
	before := p.table.Count()
	p.table = p.table.With(k, stored)
	added := p.table.Count() - before
	if isScalar {
		wasThere := added < 0 || added == 0 && !value.IsNil()
		vm.noteStore(!wasThere || stored.Text() != "")
		if len(p.refs.entries) > 0 {
			p.refs.remove(k)
		}
	}
	if added > 0 {
		vm.Allocate(fieldBytes)
		delete(vm.call.cursors, p.self())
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
