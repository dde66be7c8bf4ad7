package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"monsterm/engine/internal/lua/rewrite"
)

// index compiles object[key]. That of a frozen table with a constant key is a constant, as math.floor is.
func (c *compiler) index(e *ast.AttrGetExpr) expression {
	defer c.scope()()
	if _, isName := e.Object.(*ast.IdentExpr); !isName || !isLiteral(e.Key) {
		c.cost++ // The first release read some fields of names, such as me.x, for nothing.
	}
	object, key := c.operands(e.Object, e.Key)
	if t, isFrozen := object.value.ref.(*lua.LTable); isFrozen && key.isConstant {
		if v := t.RawGet(key.value.Box()); v != lua.LNil {
			return constant(From(v))
		}
	}
	site := c.site(e.Line(), PlainSite)
	if name, isName := key.value.ref.(lua.LString); isName && len(name) < bytesPerStep {
		return c.field(object, name, site)
	}
	slow := c.hook(HookIndex, site)
	return computed(func(m *Machine) Value {
		o, k := object.get(m), key.orConstant(m)
		m.chargeKey(k)
		switch t := o.ref.(type) {
		case *Table:
			if v := t.get(k); t.Metatable == nil || !v.IsNil() {
				return v
			}
		case *lua.LTable:
			if v := t.RawGet(k.Box()); t.Metatable == lua.LNil || v != lua.LNil {
				return From(v)
			}
		case *lua.LUserData:
			m.site = site
			return m.host.Index(t, k)
		}
		return slow.call(m, o, k)
	})
}

func (m *Machine) chargeKey(key Value) {
	if name, isName := key.ref.(lua.LString); isName {
		m.meter.Steps -= int64(len(name) / bytesPerStep)
	}
}

// field compiles object.name.
func (c *compiler) field(object expression, name lua.LString, site siteID) expression {
	get, slow, key := c.m.host.Getter(string(name)), c.hook(HookIndex, site), Value{ref: name}
	return computed(func(m *Machine) Value {
		var o Value
		if object.variable != nil && !object.variable.IsNil() {
			o = *object.variable
		} else {
			o = object.get(m)
		}
		if data, isData := o.ref.(*lua.LUserData); isData {
			m.site = site
			return get(data)
		}
		switch t := o.ref.(type) {
		case *Table:
			if v := t.Field(string(name)); t.Metatable == nil || !v.IsNil() {
				return v
			}
		case *lua.LTable:
			if v := t.RawGetString(string(name)); t.Metatable == lua.LNil || v != lua.LNil {
				return From(v)
			}
		}
		return slow.call(m, o, key)
	})
}

// store compiles object[key] = value, which the tree has as a call of a hook.
func (c *compiler) store(e *ast.FuncCallExpr) func(*Machine) outcome {
	c.cost += 3
	object, key, value := c.expression(e.Args[0]), c.expression(e.Args[1]), c.expression(e.Args[2])
	site := c.site(e.Line(), HookSite)
	slow := c.hook(rewrite.HookStore, site)
	return func(m *Machine) outcome {
		o, k, v := object.get(m), key.orConstant(m), value.get(m)
		if data, isData := o.ref.(*lua.LUserData); isData {
			m.site = site
			m.host.Store(data, k, v)
			return goOn
		}
		t, isOwn := o.ref.(*Table)
		if !isOwn || t.Guarded || t.Metatable != nil || v.IsNil() || !m.storePlainly(t, k, v, site) {
			slow.call(m, o, k, v)
		}
		return goOn
	}
}

// storePlainly stores under a name, in the list or at its end. For any other key it reports false.
func (m *Machine) storePlainly(t *Table, key, value Value, site siteID) bool {
	if name, isName := key.ref.(lua.LString); isName {
		m.chargeKey(key)
		if t.SetField(string(name), value) {
			m.allocate(site, FieldBytes)
		}
		return true
	}
	switch i := listIndex(key.num); {
	case key.ref != nil || i < 0 || i > len(t.list):
		return false
	case i == len(t.list):
		m.allocate(site, SlotBytes)
		t.list = append(t.list, value)
	default:
		t.list[i] = value
	}
	return true
}

// recordConstructor compiles {} or {a = 1}.
func (c *compiler) recordConstructor(fields []*ast.Field, site siteID) expression {
	names, values := make([]string, len(fields)), make([]func(*Machine) Value, len(fields))
	for i, f := range fields {
		names[i], values[i] = f.Key.(*ast.StringExpr).Value, c.expression(f.Value).eval
	}
	c.cost += int64(4 + 2*len(fields))
	return computed(func(m *Machine) Value {
		t := m.NewTable(0)
		for i, value := range values {
			if v := value(m); v.IsNil() {
				t.removeField(names[i])
			} else {
				t.SetField(names[i], v)
			}
		}
		m.allocate(site, TableBytes+FieldBytes*len(names))
		return Value{ref: t}
	})
}

// listConstructor compiles {a, b}, and charges no bytes for it.
func (c *compiler) listConstructor(e *ast.TableExpr) expression {
	defer c.scope()()
	exprs := make([]ast.Expr, len(e.Fields))
	for i, f := range e.Fields {
		exprs[i] = f.Value
	}
	values := c.list(exprs)
	c.cost += int64(2 + len(exprs)/2)
	return computed(func(m *Machine) Value {
		count := values.run(m)
		t := m.NewTable(count)
		t.list = append(t.list, m.stack[m.base+values.first:][:count]...)
		t.trim()
		return Value{ref: t}
	})
}
