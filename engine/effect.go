package engine

import (
	"slices"

	"monsterm/engine/data"
	"monsterm/engine/internal/state"
)

// effects are those on a monster, oldest first. The list never changes, so it may be gone through while they run.
func (m *Monster) effects() []state.Effect {
	if m == nil || m.state.Extras == nil {
		return nil
	}
	return m.state.Extras.Effects
}

// effectIndex is -1 if the monster has no such effect.
func (m *Monster) effectIndex(name string) int {
	return slices.IndexFunc(m.effects(), func(e state.Effect) bool { return e.Name == name })
}

// Effects are those on a monster, oldest first. Don't change the slice.
func (*inside) Effects(m *Monster) []state.Effect { return m.effects() }

// Effect returns one of a monster's effects as it is now.
func (*inside) Effect(m *Monster, name string) (effect state.Effect, found bool) {
	if i := m.effectIndex(name); i >= 0 {
		return m.effects()[i], true
	}
	return effect, false
}

// editEffects gives edit a copy of a monster's effects, and keeps what it returns.
func (w *World) editEffects(m *Monster, edit func([]state.Effect) []state.Effect) {
	extras := m.extras()
	extras.Effects = edit(slices.Clone(extras.Effects))
	if len(extras.Effects) == 0 {
		extras.Effects = nil
	}
	w.setExtras(m, extras)
	w.work += int64(4 + len(extras.Effects))
}

// replaceEffect stores an effect in place of the monster's own of that name, if it has one.
func (w *World) replaceEffect(m *Monster, effect state.Effect) {
	if i := m.effectIndex(effect.Name); i >= 0 {
		w.editEffects(m, func(all []state.Effect) []state.Effect { return slices.Replace(all, i, i+1, effect) })
	}
}

// SetEffectData replaces the data of one of a monster's effects, if it has that.
func (in *inside) SetEffectData(m *Monster, name string, values data.Table) {
	if effect, found := in.Effect(m, name); found {
		effect.Data = values
		(*World)(in).replaceEffect(m, effect)
	}
}

// AddEffect starts an effect on a living monster, for some turns, or with 0 for ever.
// If the monster has it already, it only keeps the longer of the two times.
func (in *inside) AddEffect(m *Monster, name string, turns int, values data.Table) {
	w := (*World)(in)
	if old, found := in.Effect(m, name); found {
		if old.Turns != 0 && (turns == 0 || turns > old.Turns) {
			old.Turns = turns
			w.replaceEffect(m, old)
		}
		return
	}
	effect := state.Effect{Name: name, Turns: turns, Since: w.run.Turn, Data: values}
	w.editEffects(m, func(all []state.Effect) []state.Effect { return append(all, effect) })
	w.hasEffects = true
	w.emit(Event{Kind: EventEffectStart, Target: m, Pos: m.Pos(), Amount: turns, Text: name})
	statsBefore := m.extras().Stats
	w.runEffect(m, effect, state.EffectStart)
	if started, remains := in.Effect(m, name); remains && m.extras().Stats != statsBefore {
		started.ChangedStats = true
		w.replaceEffect(m, started)
	}
}

// RemoveEffect finishes an effect, and reports whether the monster had it.
// The effect is off the monster by the time that its finish runs, so that may add it again.
func (in *inside) RemoveEffect(m *Monster, name string) bool {
	w := (*World)(in)
	i := m.effectIndex(name)
	if i < 0 || !m.Alive() {
		return false
	}
	effect := m.effects()[i]
	w.editEffects(m, func(all []state.Effect) []state.Effect { return slices.Delete(all, i, i+1) })
	w.emit(Event{Kind: EventEffectFinish, Target: m, Pos: m.Pos(), Text: name})
	statsBefore := m.extras().Stats
	w.runEffect(m, effect, state.EffectFinish)
	if effect.ChangedStats {
		w.forgetRestoredStats(m, statsBefore)
	}
	return true
}

// forgetRestoredStats unassigns the stats that have been put back to the race's values, so that they follow the race
// again when its file is edited.
func (w *World) forgetRestoredStats(m *Monster, before data.Table) {
	extras := m.extras()
	for name, value := range extras.Stats.All() {
		ofRace := w.Inside(state.Access).RaceStat(m.race, state.StatNamed(name.Text()))
		if value == ofRace && value != before.Get(name) {
			extras.Stats = extras.Stats.With(name, data.Value{})
		}
	}
	w.setExtras(m, extras)
}

func (w *World) runEffect(m *Monster, effect state.Effect, phase state.EffectPhase) {
	if w.hasRuleset() {
		w.fail(w.ruleset.RunEffect(w, m, effect, phase))
	}
}

// addBirthEffects adds the effects of a monster's race. Those who are there before the game get theirs at its start.
func (w *World) addBirthEffects(m *Monster) {
	for _, name := range m.race.Effects {
		if w.hasRuleset() && m.Alive() {
			w.Inside(state.Access).AddEffect(m, name, 0, data.Table{})
		}
	}
}

// tickEffects lets a turn pass for each effect that was there when the turn began.
func (w *World) tickEffects() error {
	if !w.hasEffects {
		return nil
	}
	for _, m := range w.monsters {
		for _, effect := range m.effects() {
			if err := w.tickEffect(m, effect.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *World) tickEffect(m *Monster, name string) error {
	effect, isDue := w.dueEffect(m, name)
	if !isDue {
		return nil
	}
	w.runEffect(m, effect, state.EffectTick)
	if err := w.deliver(nil); err != nil {
		return err
	}
	switch effect, isDue = w.dueEffect(m, name); {
	case !isDue || effect.Turns == 0:
	case effect.Turns == 1:
		w.Inside(state.Access).RemoveEffect(m, name)
	default:
		effect.Turns--
		w.replaceEffect(m, effect)
	}
	return w.deliver(nil)
}

// dueEffect looks an effect up afresh, since any callback may have ended it, its bearer or the game.
func (w *World) dueEffect(m *Monster, name string) (effect state.Effect, isDue bool) {
	effect, found := w.Inside(state.Access).Effect(m, name)
	return effect, found && effect.Since < w.run.Turn && m.Alive() && w.Status() == Running
}

// effectsThink returns the first action that one of a monster's effects chooses for it.
func (w *World) effectsThink(m *Monster) (action Action, acts bool, err error) {
	for _, listed := range m.effects() {
		effect, found := w.Inside(state.Access).Effect(m, listed.Name)
		if !found || !m.Alive() || !w.hasRuleset() {
			continue
		}
		action, acts, err = w.ruleset.EffectThink(w, m, effect)
		if acts || err != nil {
			break
		}
	}
	return action, acts, err
}
