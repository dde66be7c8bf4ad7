package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
)

// arguments converts from Lua's values. It implements api.Arguments.
type arguments struct {
	s *script
	// These are of the running call. A metamethod may call the API too, so a method that can run one restores them.
	function *api.Function
	values   []sandbox.Value
}

// call serves all but the usual cases.
func (a *arguments) call() sandbox.Call { return a.s.vm.Running(&a.function.Name) }

var nilValue = sandbox.ValueOf(lua.LNil)

func (a *arguments) get(i int) sandbox.Value {
	if i > len(a.values) {
		return nilValue
	}
	return a.values[i-1]
}

func (a *arguments) FunctionName() string                  { return a.function.Name }
func (a *arguments) Count() int                            { return len(a.values) }
func (a *arguments) Written() int                          { return a.call().Written() }
func (a *arguments) Has(i int) bool                        { return !a.get(i).IsNil() }
func (a *arguments) Wrong(i int, want string) *fault.Error { return a.call().Wrong(i, want) }
func (a *arguments) Truth(i int) bool                      { return a.get(i).IsTrue() }
func (a *arguments) Number(i int) float64                  { return a.call().Number(i) }
func (a *arguments) String(i int) string                   { return a.call().String(i) }
func (a *arguments) Scalar(i int) data.Value               { return scalarOf(a.get(i).Box()) }
func (a *arguments) Value(i int) api.Value                 { return value{a.s, a.get(i).Box()} }
func (a *arguments) Table(i int) api.Table                 { return table{a.s, a.call().Table(i)} }

func (a *arguments) Whole(i int) int {
	if n, isInt := a.get(i).AsInt(); isInt {
		return n
	}
	return a.call().Whole(i)
}

func (a *arguments) Text(i int) string {
	running := *a
	a.call().Any(i)
	text := a.call().Text(i)
	*a = running
	return text
}

func (a *arguments) Thing(i int) *api.Thing {
	if h, ok := asHandle(a.get(i).Ref()); ok {
		return &h.thing
	}
	return nil
}

func (a *arguments) Action(i int) (engine.Action, bool) {
	if found, ok := asAction(a.get(i).Ref()); ok {
		return found.Action, true
	}
	return engine.Action{}, false
}

func (a *arguments) Unit(i int) int {
	if n, isInt := a.get(i).AsInt(); isInt && n >= -1 && n <= 1 {
		return n
	}
	n, isNumber := a.get(i).AsNumber()
	v, e := a.get(i).Box(), a.Wrong(i, "-1, 0 or 1")
	switch {
	case v.Type() == lua.LTNil || v.Type() == lua.LTString:
		panic(e.Fix("A step needs two numbers: step(1, 0) goes right, and step(0, -1) up."))
	case !isNumber:
		panic(e.Fix("To step at a place: toward(place)"))
	case math.Abs(n) > 1:
		panic(e.Fix("A step is one cell, counted from where the monster stands; sgn(n) keeps just the direction."))
	}
	panic(e.Fix("There are no parts of a cell; sgn(n) keeps just the direction, and a race's speed sets its pace."))
}

func (a *arguments) Cell(i int) engine.Point {
	x, xIsInt := a.get(i).AsInt()
	y, yIsInt := a.get(i + 1).AsInt()
	if xIsInt && yIsInt {
		return engine.Point{X: x, Y: y}
	}
	if t := a.get(i).Box().Type(); t == lua.LTTable || t == lua.LTUserData {
		panic(a.Wrong(i, "a number").Fix("Give the column and the row apart: place.x, place.y"))
	}
	return engine.Point{X: a.Whole(i), Y: a.Whole(i + 1)}
}

func (a *arguments) Place(i int) engine.Point {
	v := a.get(i).Box()
	if h, ok := asHandle(v); ok {
		if !h.thing.Readable() {
			panic(h.thing.DeadError("is in no place"))
		}
		if h.thing.Away != "" {
			panic(h.thing.AwayError("is in no place here"))
		}
		return h.thing.Pos()
	}
	x, xIsInt := sandbox.PlainField(a.get(i), "x").AsInt()
	y, yIsInt := sandbox.PlainField(a.get(i), "y").AsInt()
	if xIsInt && yIsInt {
		return engine.Point{X: x, Y: y}
	}
	if _, ok := a.s.vm.AsTable(v); !ok {
		e := a.Wrong(i, "a place (a handle, or a table with x and y)")
		if v.Type() == lua.LTNumber {
			e.Fix("Put the two numbers in a table: {x = 3, y = 4}")
		}
		panic(e)
	}
	running, call := *a, a.call()
	place := engine.Point{X: coordinate(call, i, lua.LString("x")), Y: coordinate(call, i, lua.LString("y"))}
	*a = running
	return place
}

func coordinate(call sandbox.Call, i int, name lua.LValue) int {
	v := call.Field(i, name)
	n, isNumber := v.(lua.LNumber)
	if isNumber && float64(n) == math.Trunc(float64(n)) {
		return clampCoordinate(n)
	}
	e := fault.Errorf("the '%s' of the place given to %s must be a whole number, but is %s",
		name, call.Name(), sandbox.Describe(v))
	if isNumber {
		panic(e.Fix("math.floor rounds down."))
	}
	panic(e.Fix("A place looks like {x = 3, y = 4}."))
}

// clampCoordinate converts alike on every processor, where Go's conversion of a huge number does not.
func clampCoordinate(n lua.LNumber) int { return int(max(-1e9, min(n, 1e9))) }

func (a *arguments) Target(i int) api.Target {
	v := a.get(i)
	if h, ok := asHandle(v.Ref()); ok {
		if !h.thing.Alive() {
			return api.Target{Missing: api.DeadTarget}
		}
		if h.thing.Away != "" {
			return api.Target{Missing: api.AwayTarget}
		}
		return api.Target{At: h.thing.Pos(), ID: h.thing.ID}
	}
	if v.IsTrue() {
		return api.Target{At: a.Place(i)}
	}
	// An argument that is a call which returned nothing is as good as nil. One that was not written is a mistake.
	if i > a.Count() && i > a.Written() {
		panic(a.Wrong(i, "a value"))
	}
	return api.Target{Missing: api.NoTarget}
}

func scalarOf(v lua.LValue) data.Value {
	switch v := v.(type) {
	case lua.LBool:
		return data.Bool(bool(v))
	case lua.LNumber:
		return data.Number(float64(v))
	case lua.LString:
		return data.String(string(v))
	}
	return data.Value{}
}

// describeLiteral words a string or a number as an error message does.
func describeLiteral(v data.Value) string {
	if v.Kind() == data.KindNumber {
		return sandbox.Describe(lua.LNumber(v.Number()))
	}
	return sandbox.Describe(lua.LString(v.Text()))
}

// value implements api.Value.
type value struct {
	s   *script
	lua lua.LValue
}

func (v value) IsNil() bool                 { return v.lua == lua.LNil }
func (v value) Scalar() data.Value          { return scalarOf(v.lua) }
func (v value) Describe() string            { return sandbox.Describe(v.lua) }
func (v value) Data(name string) data.Value { return v.s.vm.Data(v.lua, name) }
func (v value) StoreIn(memory api.Memory)   { v.s.vm.Replace(memory, v.lua) }

func (v value) Table() api.Table {
	if t, ok := v.s.vm.AsTable(v.lua); ok {
		return table{v.s, t}
	}
	return nil
}

func (v value) Thing() *api.Thing {
	if h, ok := asHandle(v.lua); ok {
		return &h.thing
	}
	return nil
}

func (v value) Closure() api.Closure {
	if fn, ok := v.lua.(*lua.LFunction); ok && !fn.IsG {
		return closure{v.s, fn}
	}
	return nil
}

// table implements api.Table.
type table struct {
	s   *script
	lua sandbox.Table
}

func (t table) Len() int                    { return t.lua.Len() }
func (t table) Field(name string) api.Value { return value{t.s, t.lua.Get(lua.LString(name))} }
func (t table) Index(i int) api.Value       { return value{t.s, t.lua.Get(sandbox.Int(i))} }

func (t table) Keys() []string {
	var names []string
	for _, key := range t.s.vm.Keys(t.lua) {
		names = append(names, key.String())
	}
	return names
}
