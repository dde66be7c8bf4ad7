package script

import (
	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script/api"
)

// mind is a script with a think function.
type mind struct {
	rt   *Runtime
	name string

	script *script
	think  *callback
	err    error // why it could not be loaded
}

// mind returns the one mind of that name, however the name is spelt.
func (rt *Runtime) mind(name string) *mind {
	if entry, ok := rt.env.Project.Lookup(content.Minds, name); ok {
		name = entry.Name
	}
	if rt.minds[name] == nil {
		rt.minds[name] = &mind{rt: rt, name: name}
	}
	return rt.minds[name]
}

// tried reports whether the mind has been loaded, or has failed to load.
func (m *mind) tried() bool { return m.think != nil || m.err != nil }

// loadOnce loads the mind the first time, and gives the same answer after that.
func (m *mind) loadOnce() error {
	if !m.tried() {
		m.err = m.load()
	}
	return m.err
}

func (m *mind) load() error {
	program, err := m.rt.compile(content.Minds, m.name)
	if err != nil {
		return err
	}
	m.script, err = m.rt.load(program, api.Mind, m.name)
	if err != nil {
		return err
	}
	m.think = m.script.callback(api.Think)
	if m.think == nil {
		return m.script.missingCallbackError(api.Think, "mind", "function think(me) return wander() end")
	}
	return nil
}

func (m *mind) Think(w *engine.World, me *engine.Monster) (engine.Action, error) {
	var action *engine.Action
	err := m.loadOnce()
	if err == nil {
		m.script.enter(w, me)
		if me.ID() == m.rt.observer.Traced {
			action, err = m.thinkTraced()
		} else {
			action, err = m.think.think()
		}
	}
	if err != nil {
		return engine.Action{}, withNote(err, "%v at %v, turn %d", me, me.Pos(), w.Turn())
	}
	return *action, nil
}
