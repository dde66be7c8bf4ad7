package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/lua/sandbox"
)

// hook is a callback for one kind of event.
type hook struct {
	signature
	arguments func(s *script, e engine.Event) []lua.LValue
}

var hooks [engine.EventBump + 1]*hook

// hookList is in the manual's order.
func hookList() (list []signature) {
	add := func(kind engine.EventKind, name, params, doc string, arguments func(*script, engine.Event) []lua.LValue) {
		hooks[kind] = &hook{signature{name, params, "", doc, asGame}, arguments}
		list = append(list, hooks[kind].signature)
	}
	pair := func(s *script, e engine.Event) []lua.LValue {
		return append(s.passed[:0], s.lingering(e.Actor), s.object(e))
	}
	add(engine.EventStep, "on_step", "who: Monster", "Someone has taken a step.",
		func(s *script, e engine.Event) []lua.LValue { return append(s.passed[:0], s.lingering(e.Actor)) })
	add(engine.EventBump, "on_bump", "who: Monster, cell: Cell", "A step into that cell has been refused.", pair)
	add(engine.EventHit, "on_hit", "attacker: Monster, victim: Place, damage: integer", "An attack has hit a monster, an item, or the terrain of a cell.",
		func(s *script, e engine.Event) []lua.LValue { return append(pair(s, e), sandbox.Int(e.Amount)) })
	add(engine.EventMiss, "on_miss", "attacker: Monster, victim: Place", "An attack has missed.", pair)
	add(engine.EventDeath, "on_death", "victim: Place, killer: Monster?", "A monster has been killed, or an item or a wall destroyed. After `hurt` there is no killer.",
		func(s *script, e engine.Event) []lua.LValue {
			return append(s.passed[:0], s.object(e), s.lingering(e.Actor))
		})
	add(engine.EventPickUp, "on_pick_up", "who: Monster, item: Item", "Someone has picked up or stolen an item.", pair)
	add(engine.EventDrop, "on_drop", "who: Monster, item: Item", "Someone has dropped an item, or died with it.", pair)
	add(engine.EventEat, "on_eat", "who: Monster, item: Item", "Someone has eaten.", pair)
	add(engine.EventBirth, "on_birth", "parent: Monster, child: Monster", "A monster has split in two.", pair)
	return list
}

// lingering is a handle that can be read in this call, even if its monster has just died.
func (s *script) lingering(m *engine.Monster) lua.LValue { return linger(s.monster(m)) }

func linger(v lua.LValue) lua.LValue {
	if h, ok := asHandle(v); ok && !h.alive() {
		h.lingers = true
	}
	return v
}

// object is what an event was done to.
func (s *script) object(e engine.Event) lua.LValue {
	switch {
	case e.Item != nil:
		return linger(s.item(e.Item))
	case e.Target != nil:
		return s.lingering(e.Target)
	}
	return s.cellValue(e.Pos)
}

// Listens reports whether the script has a hook for that kind of event.
func (g *Game) Listens(kind engine.EventKind) bool { return g.hooked[kind] != nil }

// longestChain is how many events may come of hooks, one after another.
const longestChain = 10_000

// Hear calls a hook.
func (g *Game) Hear(w *engine.World, e engine.Event, chained int) error {
	h, fn := hooks[e.Kind], g.hooked[e.Kind]
	g.enter(w, nil)
	err := g.run(fn, func(stack sandbox.Stack) {
		arguments := h.arguments(g.script, e)
		subject, _ := asHandle(arguments[0])
		fn.push(g.script, stack, subject, arguments)
	}, nothing)
	if err == nil && chained >= longestChain {
		endless := g.vm.PlaceOf(fn.plain).Errorf("%d events have come of one another, and there is no end to them", chained).Fix("See that %s does not always cause another.", h.name)
		endless.Script, err = true, endless
	}
	if err != nil {
		return noted(fault.Of(err), "in the game's %s, turn %d", h.name, w.Turn())
	}
	return nil
}
