package engine

import (
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/state"
)

// Check tells why m could not do a now, without doing it.
func (w *World) Check(m *Monster, a Action) Reason { return actionTypes[a.verb].check(w, m, a) }

// execute is the only way in which a mind or the player changes the world.
// It returns the energy that the action takes, and the reason if it was refused.
func (w *World) execute(m *Monster, a *Action) (cost int, why Reason) {
	if a.verb == verbStep && w.stepUnhindered(m, a) {
		return actionCost, Reason{}
	}
	action := &actionTypes[a.verb]
	why = action.check(w, m, *a)
	if w.failure != nil {
		return actionCost, why
	}
	m.state.Last = a.Name()
	if a.call != nil {
		m.state.Last = scriptedPrefix + a.call.Name
	}
	m.state.Reason = why.phrase
	m.state.Refused = why.Refused()
	m.state.Route = a.route
	if m != w.player || m.race.Mind != nil {
		w.updateStuck(m, a)
	}
	narrated := false
	if w.watcher != nil || w.narrates {
		narrated = w.emit(Event{Kind: EventAction, Actor: m, Action: *a, Pos: m.Pos(), Text: why.String()})
	}
	cost = actionCost
	if !why.Refused() {
		if action.cost != nil {
			cost = action.cost(w, m, *a)
		}
		action.perform(w, m, *a)
	} else if m == w.player && w.forcedDepth == 0 && !narrated {
		w.Say(refusalMessage(why))
	}
	if action.after != nil {
		action.after(w, m, *a)
	}
	if m.race.Scent > 0 && m.Alive() {
		w.leaveScent(m, w.run.Turn)
	}
	return cost, why
}

// DoAction has a living monster take an action at no cost, and says why if it is refused.
func (in *inside) DoAction(m *Monster, a Action) Reason {
	in.forcedDepth++
	defer func() { in.forcedDepth-- }()
	_, why := (*World)(in).execute(m, &a)
	return why
}

// IsForced reports whether the action that is being carried out came through DoAction.
func (in *inside) IsForced() bool { return in.forcedDepth > 0 }

// refusalMessage lets the player know why a key did nothing.
func refusalMessage(why Reason) string {
	switch why.phrase.Form {
	case state.BlockedBy:
		return "Ouch!"
	case state.OffMap:
		return "The map ends here."
	case state.ReservedBy:
		return "The " + why.phrase.Text + " is in the way."
	}
	words := why.String()
	first, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(string(first)) + words[size:] + "."
}
