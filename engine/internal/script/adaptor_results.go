package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/lua/sandbox"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/script/canvas"
)

// results converts to Lua's values, and collects them until they are taken. It implements api.Results.
type results struct {
	s      *script
	values []sandbox.Value

	steps       [3][3]lua.LValue // the eight steps and the plain wait, by dx+1 and dy+1
	actions     actionPool
	opened      lua.LValue // what the VM's Open last returned
	names       map[string]lua.LValue
	recentNames [16]lua.LValue // the latest of each length, which spares a look in names
}

func newResults(s *script) results {
	r := results{s: s, values: make([]sandbox.Value, 0, 4), names: map[string]lua.LValue{}}
	for _, by := range append(grid.Directions[:], grid.Point{}) {
		r.steps[by.X+1][by.Y+1] = &s.newAction(engine.Step(by.X, by.Y)).userdata
	}
	return r
}

func (r *results) add(v lua.LValue) { r.values = append(r.values, sandbox.ValueOf(v)) }

// take returns the values and forgets them. The slice is good until the next one is added.
func (r *results) take() []sandbox.Value {
	values := r.values
	r.values = r.values[:0]
	return values
}

func (r *results) Nil()                    { r.add(lua.LNil) }
func (r *results) Boolean(b bool)          { r.values = append(r.values, sandbox.Boolean(b)) }
func (r *results) Integer(n int)           { r.Number(float64(n)) }
func (r *results) Number(n float64)        { r.values = append(r.values, sandbox.Number(n)) }
func (r *results) String(s string)         { r.add(r.s.vm.String(s)) }
func (r *results) Cell(p engine.Point)     { r.add(r.cell(p)) }
func (r *results) ReadOnly(t api.ReadOnly) { r.add(r.s.vm.ReadOnly(t.Table, t.Name, t.Remedy)) }

func (r *results) NeedsReason() bool { return r.s.trace != nil || !r.s.vm.TakesOneResult() }

// Refusal charges nothing for a reason that only the trace reads, so that looking cannot stop a run.
func (r *results) Refusal(reason string) {
	r.Nil()
	if r.s.vm.TakesOneResult() {
		r.add(lua.LString(reason))
	} else {
		r.String(reason)
	}
}

// Name keeps each name's Lua value, because making one allocates.
func (r *results) Name(name string) {
	recent := &r.recentNames[len(name)%len(r.recentNames)]
	if known, ok := (*recent).(lua.LString); !ok || string(known) != name {
		*recent = r.names[name]
		if *recent == nil {
			*recent = lua.LString(name)
			r.names[name] = *recent
		}
	}
	r.add(*recent)
}

func (r *results) Action(a engine.Action) {
	if by := a.Move(); a == engine.Step(by.X, by.Y) {
		r.Step(by)
		return
	}
	r.s.vm.Allocate(192)
	pool := &r.actions
	if pool.used == len(pool.all) || r.s.vm.Loading() {
		r.add(&r.s.newAction(a).userdata)
		return
	}
	if pool.all[pool.used] == nil {
		pool.all[pool.used] = r.s.newAction(a)
	}
	reused := pool.all[pool.used]
	reused.Action = a
	pool.used++
	r.add(&reused.userdata)
}

func (r *results) Memory(memory api.Memory) {
	r.opened = r.s.vm.Open(memory)
	r.add(r.opened)
}

// actionPool has the first few actions of a call, which the next one uses again.
type actionPool struct {
	all  [4]*action
	used int
}

func (r *results) Step(by engine.Point) { r.add(r.steps[by.X+1][by.Y+1]) }

func (r *results) Monster(m *engine.Monster) {
	if m == nil {
		r.Nil()
		return
	}
	r.add(r.s.monsterHandle(m).value())
}

func (r *results) Thing(thing api.Thing) {
	var h *handle
	switch {
	case thing.Item != nil:
		h = r.s.itemHandle(thing.Item)
	case thing.Monster != nil:
		h = r.s.monsterHandle(thing.Monster)
	default:
		r.Nil()
		return
	}
	if thing.ReadableDead {
		h.thing.ReadableDead = true
	}
	r.add(h.value())
}

func (r *results) Strings(list []string) {
	r.add(r.s.vm.List(len(list), func(i int) lua.LValue { return lua.LString(list[i]) }))
}

func (r *results) Values(list []api.Value) {
	r.add(r.s.vm.List(len(list), func(i int) lua.LValue { return list[i].(value).lua }))
}

func (r *results) Cells(cells []engine.Point) {
	r.add(r.s.vm.List(len(cells), func(i int) lua.LValue { return r.cell(cells[i]) }))
}

func (r *results) Monsters(monsters []*engine.Monster) {
	r.add(r.s.vm.List(len(monsters), func(i int) lua.LValue { return r.s.monsterHandle(monsters[i]).value() }))
}

func (r *results) Items(items []*engine.Item) {
	r.add(r.s.vm.List(len(items), func(i int) lua.LValue { return r.s.itemHandle(items[i]).value() }))
}

func (r *results) DrawnCells(cells []canvas.Cell) {
	r.add(r.s.vm.List(len(cells), func(i int) lua.LValue {
		return r.s.vm.Record(x(cells[i].At), y(cells[i].At), sandbox.Field{Name: "color", Value: int(cells[i].Fore)})
	}))
}

func (r *results) KeyHints(hints []api.KeyHint) {
	r.add(r.s.vm.List(len(hints), func(i int) lua.LValue {
		pair := [2]string{hints[i].Key, hints[i].Label}
		return r.s.vm.List(len(pair), func(half int) lua.LValue { return lua.LString(pair[half]) })
	}))
}

func (r *results) Data(v data.Value) {
	r.add(r.s.vm.FromData(v, func(t data.Table) sandbox.Memory { return api.Scratch(t) }))
}

func (r *results) Closure(c api.Closure) {
	if c == nil {
		r.Nil()
		return
	}
	r.add(c.(closure).fn)
}

func (r *results) cell(p engine.Point) lua.LValue { return r.s.vm.Record(x(p), y(p)) }

func x(p engine.Point) sandbox.Field { return sandbox.Field{Name: "x", Value: p.X} }
func y(p engine.Point) sandbox.Field { return sandbox.Field{Name: "y", Value: p.Y} }
