package script

import (
	"cmp"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/state"
)

// These methods make a Game the engine's ruleset, which runs the users' own actions and effects.

// CheckAction calls an action's check, if it has one.
func (g *Game) CheckAction(w *engine.World, m *engine.Monster, call *state.ActionCall) (refusal string, err error) {
	rt := g.script.rt
	var place fault.Place
	isTraced := m.ID() == rt.observer.Traced
	err = rt.rule(api.Action, call.Name).call(w, m, api.Check, func(c *callback) error {
		write := func(results api.Results) { api.WriteAction(results, w, m, call) }
		return c.ask(write, func(allowed, reason api.Value) {
			refusal = api.ReadRefusal(allowed, reason)
			if isTraced {
				place = c.s.vm.Place()
			}
		})
	})
	if isTraced && refusal != "" {
		rt.traceRefusal(place, refusal)
	}
	return refusal, rt.askedFor(err, call)
}

// ActionCost is that of an action that has been loaded.
func (g *Game) ActionCost(name string) int { return g.script.rt.rule(api.Action, name).cost }

// PerformAction calls an action's perform.
func (g *Game) PerformAction(w *engine.World, m *engine.Monster, call *state.ActionCall) error {
	rt := g.script.rt
	err := rt.rule(api.Action, call.Name).call(w, m, api.Perform, func(c *callback) error {
		return c.callWith(func(results api.Results) { api.WriteAction(results, w, m, call) })
	})
	return rt.askedFor(err, call)
}

// askedFor adds to an action's error the line that asked for it. A script that is still running adds its own.
func (rt *Runtime) askedFor(err error, call *state.ActionCall) error {
	if err == nil || rt.running != nil || call.AskedAt.Line == 0 {
		return err
	}
	return fault.WithNote(call.AskedAt.Or(err), "asked for at "+call.AskedAt.String())
}

var effectPhases = [...]*api.Callback{
	state.EffectStart: api.EffectStart, state.EffectTick: api.EffectTick, state.EffectFinish: api.EffectFinish,
}

// RunEffect calls an effect's start, tick or finish, if it has that.
func (g *Game) RunEffect(w *engine.World, m *engine.Monster, effect state.Effect, phase state.EffectPhase) error {
	return g.script.rt.rule(api.Effect, effect.Name).call(w, m, effectPhases[phase], func(c *callback) error {
		return c.callWith(c.s.bearerArguments(effect))
	})
}

// bearerArguments returns what hands over the running effect's bearer and its data.
func (s *script) bearerArguments(effect state.Effect) func(api.Results) {
	return func(results api.Results) {
		api.WriteWho(results, s.ctx.Me)
		results.Memory(s.ctx.EffectData(effect))
	}
}

// EffectThink calls an effect's think, if it has one.
func (g *Game) EffectThink(
	w *engine.World, m *engine.Monster, effect state.Effect,
) (action engine.Action, acts bool, err error) {
	rt := g.script.rt
	err = rt.rule(api.Effect, effect.Name).call(w, m, api.EffectThink, func(c *callback) error {
		choose := func() (err error) {
			action, acts, err = c.choose(c.s.bearerArguments(effect))
			return err
		}
		if m.ID() != rt.observer.Traced {
			return choose()
		}
		thought, err := c.s.traced(choose)
		if !acts && err == nil { // The mind or the key decides, and only the calls are kept.
			thought = why.Thought{Calls: thought.Calls, Omitted: thought.Omitted, Marks: thought.Marks}
		}
		if acts || len(thought.Calls) > 0 || err != nil {
			rt.observer.Thought(thought)
		}
		return err
	})
	return action, acts, err
}

// EffectHear calls an effect's hook for an event, if it has one.
func (g *Game) EffectHear(w *engine.World, m *engine.Monster, effect state.Effect, e engine.Event, chained int) error {
	hook := api.HookFor(e.Kind)
	return g.script.rt.rule(api.Effect, effect.Name).call(w, m, &hook.Callback, func(c *callback) error {
		err := c.callWith(func(results api.Results) {
			hook.Arguments(&e, results)
			c.s.bearerArguments(effect)(results)
		})
		return cmp.Or(err, c.endlessChain(chained))
	})
}

// ResolvesAttacks reports whether the game has a game.resolve_attack.
func (g *Game) ResolvesAttacks() bool { return g.hasField(api.ResolveAttack) }

// ResolveAttack calls it.
func (g *Game) ResolveAttack(w *engine.World, attack engine.Event) (damage int, hits bool, err error) {
	err = g.fields.call(w, nil, api.ResolveAttack, func(c *callback) error {
		write := func(results api.Results) { api.WriteAttack(results, w, attack) }
		return c.ask(write, func(result, _ api.Value) { damage, hits = api.ReadDamage(result) })
	})
	return damage, hits, err
}

// Narrates reports whether the game has a game.narrate.
func (g *Game) Narrates() bool { return g.hasField(api.Narrate) }

// Narrate calls it.
func (g *Game) Narrate(w *engine.World, e engine.Event) (narration state.Narration, err error) {
	err = g.fields.call(w, nil, api.Narrate, func(c *callback) error {
		write := func(results api.Results) {
			c.s.ctx.WriteEvent(results, e)
			c.s.keepLastArgument()
		}
		return c.ask(write, func(words, color api.Value) { narration = api.ReadNarration(&c.s.ctx, words, color) })
	})
	return narration, err
}

// Kinds are the map's.
func (g *Game) Kinds() engine.Kinds { return g.script.ctx.Map.Kinds.Engine() }

// OnEnter calls game.on_enter, if the game has one.
func (g *Game) OnEnter(w *engine.World, first bool) error {
	if g.fields == nil {
		return nil
	}
	return g.fields.call(w, nil, api.OnEnter, func(c *callback) error {
		return c.callWith(func(results api.Results) {
			results.String(w.Area())
			results.Boolean(first)
		})
	})
}

// OnAnswer calls game.on_answer, if the game has one.
func (g *Game) OnAnswer(w *engine.World, question string, answer state.Answer) (engine.Action, bool, error) {
	return g.choose(w, api.OnAnswer, func(results api.Results) { api.WriteAnswer(results, question, answer) })
}

// OnClick calls game.on_click, if the game has one.
func (g *Game) OnClick(w *engine.World, p engine.Point) (engine.Action, bool, error) {
	return g.choose(w, api.OnClick, func(results api.Results) { results.Cell(p) })
}

// choose calls a field of game that returns the player's action, or nothing.
func (g *Game) choose(
	w *engine.World, declared *api.Callback, write func(api.Results),
) (action engine.Action, acts bool, err error) {
	if g.fields == nil {
		return action, false, nil
	}
	err = g.fields.call(w, nil, declared, func(c *callback) (err error) {
		action, acts, err = c.choose(write)
		return err
	})
	return action, acts, err
}
