package script

import (
	"cmp"
	"fmt"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lua/rewrite"
	"monsterm/engine/internal/script/api"
	"monsterm/engine/internal/state"
)

// rule is a script that the engine may call while it, or another, is running: an action, an effect, or the callbacks
// in the fields of game. A Lua state serves one call at a time, so a rule is loaded once more for each call that is
// nested in one of its own. Scripts keep no state, so all the copies are alike.
type rule struct {
	rt      *Runtime
	role    api.Role
	name    string
	program *rewrite.Program
	copies  []*ruleCopy
	busy    int   // how many of the copies are running
	cost    int   // of an action
	err     error // why it could not be loaded
}

type ruleCopy struct {
	*script
	callbacks map[*api.Callback]*callback // only those that it defines
}

type ruleKey struct {
	role api.Role
	name string
}

// ruleFolders are where the rules of each role are.
var ruleFolders = map[api.Role]content.Folder{api.Action: content.Actions, api.Effect: content.Effects}

// rule returns an action or an effect. It is loaded the first time, and may have an err.
func (rt *Runtime) rule(role api.Role, name string) *rule {
	key := ruleKey{role, name}
	if rt.rules[key] == nil {
		r := &rule{rt: rt, role: role, name: name}
		r.err = r.load()
		rt.rules[key] = r
	}
	return rt.rules[key]
}

func (r *rule) load() (err error) {
	r.program, err = r.rt.compile(ruleFolders[r.role], r.name)
	if err != nil {
		return err
	}
	if err := r.addCopy(); err != nil {
		return err
	}
	s := r.copies[0]
	if err := cmp.Or(s.misspeltCallback(), s.hiddenCallback()); err != nil || r.role != api.Action {
		return err
	}
	if !r.defines(api.Perform) {
		return s.missingCallbackError(api.Perform, "action", "function perform(who) heal(who, 1) end")
	}
	cost, e := api.ReadCost(s.constant(api.CostGlobal))
	if e != nil {
		e.Place = s.placeOfGlobal(api.CostGlobal)
		return inScript(e)
	}
	r.cost = cost
	return nil
}

// addCopy runs the top level once more. Only the first run of a script prints, or changes the game's settings.
func (r *rule) addCopy() error {
	rt := r.rt
	if len(r.copies) > 0 || r.role == api.Game {
		settings, mute := rt.env.Settings, rt.observer.Mute
		defer func() { rt.env.Settings, rt.observer.Mute = settings, mute }()
		rt.env.Settings = api.Settings{}
		rt.observer.Mute = true
	}
	s, err := rt.load(r.program, r.role, "")
	loaded := &ruleCopy{s, map[*api.Callback]*callback{}}
	r.copies = append(r.copies, loaded)
	if err != nil {
		return err
	}
	for _, declared := range append(api.CallbacksOf(r.role), api.FieldCallbacks...) {
		if c := s.callback(declared); c != nil {
			loaded.callbacks[declared] = c
		}
	}
	return nil
}

func (r *rule) defines(declared *api.Callback) bool { return r.copies[0].callbacks[declared] != nil }

const (
	// deepestNesting is how many calls of rules may be under way at once.
	deepestNesting = 100
	// stepsPerRuleCall is what a script pays for having a rule called, beside that rule's own steps.
	stepsPerRuleCall = 50
)

// call has use make a call of one of the rule's callbacks, if it has that. who is nil for the game.
// The script that is running, if any, shares its memories with the call, and pays for its steps.
func (r *rule) call(w *engine.World, who *engine.Monster, declared *api.Callback, use func(*callback) error) error {
	if r.err != nil || !r.defines(declared) {
		return r.err
	}
	rt := r.rt
	if rt.nesting == deepestNesting {
		return r.endlessError(declared)
	}
	if r.busy == len(r.copies) {
		if err := r.addCopy(); err != nil {
			return err
		}
	}
	if caller := rt.running; caller != nil {
		caller.vm.Flush()
		defer caller.vm.Refresh()
		defer caller.followPlayer()
	}
	c := r.copies[r.busy].callbacks[declared]
	inside := w.Inside(state.Access)
	work := inside.Work()
	r.busy++
	rt.nesting++
	c.s.enter(w, who)
	err := use(c)
	rt.nesting--
	r.busy--
	inside.SetWork(work + c.s.vm.StepsUsed() + stepsPerRuleCall)
	if err == nil {
		return nil
	}
	if failed := rt.observer.RuleFailed; failed != nil && rt.running == nil && who != nil {
		failed(RuleCall{ruleFolders[r.role], r.name, who.ID()})
	}
	return fault.WithNote(err, r.whereabouts(w, who, declared))
}

// whereabouts says in an error which call it came from.
func (r *rule) whereabouts(w *engine.World, who *engine.Monster, declared *api.Callback) string {
	if r.role == api.Game {
		return fmt.Sprintf("in %s, turn %d", declared.Name, w.Turn())
	}
	sort := ruleFolders[r.role].Sort
	return fmt.Sprintf("in %s of the %s '%s', for %v, turn %d", declared.Name, sort, r.name, who, w.Turn())
}

func (r *rule) endlessError(declared *api.Callback) error {
	place := r.copies[0].callbacks[declared].place()
	return inScript(place.Errorf("actions and effects have set each other off %d deep, and there is no end to them",
		deepestNesting).Fix("See that %s does not always lead to itself again.", declared.Name))
}
