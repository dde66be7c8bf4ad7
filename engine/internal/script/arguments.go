package script

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/sandbox"
)

const aPlace = "a place (a handle, or a table with x and y)"

// cell reads the arguments x and y, which start at i.
func (s *script) cell(c sandbox.Call, i int) engine.Point {
	if t := c.Get(i).Type(); t == lua.LTTable || t == lua.LTUserData {
		panic(c.Wrong(i, "a number").Fix("Give the column and the row apart: place.x, place.y"))
	}
	return engine.Point{X: c.Whole(i), Y: c.Whole(i + 1)}
}

// place reads a handle, or any table with x and y.
func (s *script) place(c sandbox.Call, i int) engine.Point {
	if h, ok := asHandle(c.Get(i)); ok {
		if !h.known() {
			panic(h.dead("is in no place"))
		}
		return h.pos()
	}
	if _, ok := s.vm.AsTable(c.Get(i)); !ok {
		e := c.Wrong(i, aPlace)
		if _, isNumber := c.Get(i).(lua.LNumber); isNumber {
			e.Fix("Put the two numbers in a table: {x = 3, y = 4}")
		}
		panic(e)
	}
	return engine.Point{X: coordinate(c, i, "x"), Y: coordinate(c, i, "y")}
}

func coordinate(c sandbox.Call, i int, name string) int {
	value := c.Field(i, name)
	n, ok := value.(lua.LNumber)
	if !ok || float64(n) != math.Trunc(float64(n)) {
		e := fault.Errorf("the '%s' of the place given to %s must be a whole number, but is %s", name, c.Name(), sandbox.Describe(value))
		if ok {
			panic(e.Fix("math.floor rounds down."))
		}
		panic(e.Fix("A place looks like {x = 3, y = 4}."))
	}
	return int(max(-1e9, min(n, 1e9)))
}

// target is place for a tactic, to which nil, false and the dead are no mistake. It says why there is none.
func (s *script) target(c sandbox.Call, i int) (p engine.Point, none string) {
	if i > c.Count() && c.Written() >= i || !lua.LVAsBool(c.Any(i)) { // a function that returned nothing is as good as nil
		return p, "no target"
	}
	if h, ok := asHandle(c.Get(i)); ok && !h.alive() {
		return p, "the target is dead"
	}
	return s.place(c, i), ""
}

// living reads a handle of someone who is on the map.
func (s *script) living(c sandbox.Call, i int) *engine.Monster {
	h, ok := asHandle(c.Get(i))
	if ok && !h.alive() {
		panic(h.dead("cannot be given to " + c.Name()))
	}
	if !ok || h.monster == nil {
		panic(c.Wrong(i, "a monster"))
	}
	return h.monster
}

// subject reads the optional argument who. It is nil in a game that names nobody and has no player.
func (s *script) subject(c sandbox.Call, i int) *engine.Monster {
	switch {
	case c.Has(i):
		return s.living(c, i)
	case s.me != nil:
		return s.me
	}
	return s.w.Player()
}

// who is subject for a question that needs someone.
func (s *script) who(c sandbox.Call, i int) *engine.Monster {
	m := s.subject(c, i)
	if m == nil {
		panic(fault.Errorf("%s needs someone to ask about, and this map has no player", c.Name()).Fix("Give a monster as its last argument."))
	}
	return m
}

// actor is who for a tactic, which may draw from that monster's random stream.
func (s *script) actor(c sandbox.Call, i int) *engine.Monster {
	m := s.who(c, i)
	if s.me != nil && m != s.me {
		panic(fault.Errorf("a mind chooses actions for itself alone, and not for %v", m).Fix("Leave out the last argument of %s.", c.Name()))
	}
	return m
}

var plainWalker = engine.NewRace("walker")

// walker is the race of subject.
func (s *script) walker(c sandbox.Call, i int) *engine.Race {
	if m := s.subject(c, i); m != nil {
		return m.Race()
	}
	return plainWalker
}

// kindArgument reads the name of a race or another kind.
func (s *script) kindArgument(c sandbox.Call, i int, folders *[]content.Folder) *content.Kind {
	name, ok := c.Get(i).(lua.LString)
	if !ok {
		panic(c.Wrong(i, "a name in quotes"))
	}
	kind, err := s.kind(string(name), folders)
	if err != nil {
		panic(fault.Of(err))
	}
	if kind.Name != string(name) {
		s.vm.Charge(100) // only exact names are cached
	}
	return kind
}
