package script

import (
	lua "github.com/yuin/gopher-lua"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/sandbox"
)

// mind is a script with a think function.
type mind struct {
	rt   *Runtime
	name string

	script *script
	think  *entry
	err    error // why it could not be loaded
}

// mind returns the one mind of that name, however the name is spelt.
func (rt *Runtime) mind(name string) *mind {
	if entry, ok := rt.project.Lookup(content.Minds, name); ok {
		name = entry.Name
	}
	if rt.minds[name] == nil {
		rt.minds[name] = &mind{rt: rt, name: name}
	}
	return rt.minds[name]
}

func (m *mind) load() error {
	if m.think != nil || m.err != nil {
		return m.err
	}
	program, err := m.rt.compile(content.Minds, m.name)
	if err == nil {
		m.script, err = m.rt.load(program, asMind, m.name)
	}
	if err == nil {
		if m.think = m.script.entry("think"); m.think == nil {
			err = m.script.noThink()
		}
	}
	if m.err = err; err == nil && (m.think.twin == nil || m.script.vm.ReadsPlaces()) {
		m.script.handles.takeShortcuts()
	}
	return err
}

func (m *mind) Think(w *engine.World, me *engine.Monster) (action engine.Action, err error) {
	if m.think == nil {
		err = m.load()
	}
	if s := m.script; err == nil {
		if s.enter(w, me); me.ID() == s.observer.Traced {
			action, err = m.thinkAloud()
		} else {
			err = s.run(m.think, m.push, func(result lua.LValue) { action, _ = actionOf("think", result) })
		}
	}
	if err != nil {
		return engine.Action{}, noted(err, "%v at %v, turn %d", me, me.Pos(), w.Turn())
	}
	return action, nil
}

func (m *mind) push(stack sandbox.Stack) {
	s := m.script
	me := s.handleOf(s.me)
	s.passed[0] = me.value
	m.think.push(s, stack, me, s.passed[:1])
}

// noThink explains a mind that loaded, and has no think.
func (s *script) noThink() error {
	e := s.program.Place(1).Errorf("this mind has no function 'think'").
		Fix("Add: function think(me) return wander() end")
	if s.program.Locals["think"] {
		e.Fix("Take 'local' off it, so that the engine can find it.")
	}
	for _, use := range s.program.Writes {
		if use.Name == "think" {
			e.Place = s.program.Place(use.Line)
			e.Fix("It must be a function, defined at the top level: function think(me) ... end")
		} else if fault.Nearest(use.Name, []string{"think"}) != "" {
			e.Place = s.program.Place(use.Line)
			e.Fix("Did you mean 'think' for '%s'?", use.Name)
		}
	}
	e.Script = true
	return e
}
