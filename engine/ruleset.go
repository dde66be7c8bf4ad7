package engine

import (
	"cmp"

	"monsterm/engine/internal/state"
)

// ruleset is a Game that also runs the users' own actions and effects. A Game written in Go has none.
type ruleset interface {
	// CheckAction says why m cannot take the action, or "". It changes nothing.
	CheckAction(w *World, m *Monster, call *state.ActionCall) (refusal string, err error)
	// ActionCost is asked after CheckAction has passed.
	ActionCost(name string) int
	PerformAction(w *World, m *Monster, call *state.ActionCall) error

	RunEffect(w *World, m *Monster, effect state.Effect, phase state.EffectPhase) error
	// EffectThink may choose an action in place of the bearer's mind or the key.
	EffectThink(w *World, m *Monster, effect state.Effect) (action Action, acts bool, err error)
	// EffectHear is [Listener.Hear] for an effect.
	EffectHear(w *World, m *Monster, effect state.Effect, e Event, chained int) error

	// ResolvesAttacks reports whether ResolveAttack replaces the d20 and the armour.
	ResolvesAttacks() bool
	// ResolveAttack is given the attack as the event of a miss.
	ResolveAttack(w *World, attack Event) (damage int, hits bool, err error)

	// Kinds are those that the areas which have been left are made of.
	Kinds() Kinds
	// OnEnter is called in the area that the player is entering, before the player is placed.
	OnEnter(w *World, first bool) error

	// OnAnswer and OnClick turn an answer and a click into the player's action, as Key does a key.
	OnAnswer(w *World, question string, answer state.Answer) (action Action, acts bool, err error)
	OnClick(w *World, p Point) (action Action, acts bool, err error)

	// Narrates reports whether Narrate is to be asked about events.
	Narrates() bool
	Narrate(w *World, e Event) (state.Narration, error)
}

// The ruleset is called from deep inside methods that return no error, such as Hurt. So its first error is kept,
// nothing more of it runs, and whoever started the work takes the error when that is over.

// hasRuleset reports whether there is one that may be called now.
func (w *World) hasRuleset() bool { return w.ruleset != nil && w.failure == nil }

// fail keeps an error of the ruleset's. err may be nil.
func (w *World) fail(err error) {
	if w.failure == nil {
		w.failure = err
	}
}

// TakeFailure returns the error that a rule has met since the last call, or nil.
func (in *inside) TakeFailure() error {
	err := in.failure
	if err != nil {
		in.failure = nil
	}
	return err
}

// orFailure is err, or else the ruleset's.
func (w *World) orFailure(err error) error { return cmp.Or(err, w.Inside(state.Access).TakeFailure()) }
