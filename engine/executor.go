package engine

import (
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/state"
)

// Check tells why m could not do a now, without doing it.
func (w *World) Check(m *Monster, a Action) Reason { return actionTypes[a.verb].check(w, m, a) }

// execute is the only way in which a mind or the player changes the world.
func (w *World) execute(m *Monster, a *Action) {
	action := &actionTypes[a.verb]
	why := action.check(w, m, *a)
	m.state.Last = a.Name()
	m.state.Reason = why.phrase
	m.state.Refused = why.Refused()
	m.state.Route = a.route
	if m != w.player || m.race.Mind != nil {
		w.updateStuck(m, a)
	}
	if w.watcher != nil {
		w.emit(Event{Kind: EventAction, Actor: m, Action: *a, Pos: m.Pos(), Text: why.String()})
	}
	if !why.Refused() {
		action.perform(w, m, *a)
	} else if m == w.player {
		w.Say(refusalMessage(why))
	}
	if action.after != nil {
		action.after(w, m, *a)
	}
	if m.race.Scent > 0 {
		w.leaveScent(m, w.run.Turn)
	}
}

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
