package engine

import "monsterm/engine/internal/state"

// Reason says why something cannot be done. The zero Reason says that it can.
// It becomes words only when asked, because most are never read.
type Reason struct{ phrase state.Reason }

func because(words string) Reason { return reasonNaming(state.InWords, words) }

func offMap() Reason { return Reason{state.Reason{Form: state.OffMap}} }

// reasonNaming is a reason with the name of a kind in it.
func reasonNaming(form state.ReasonForm, name string) Reason {
	return Reason{state.Reason{Form: form, Text: name}}
}

func reasonAbout(form state.ReasonForm, m *Monster) Reason {
	return Reason{state.Reason{Form: form, Text: m.Name(), Number: int32(m.ID())}}
}

func cellsAway(distance int) Reason {
	return Reason{state.Reason{Form: state.TooFar, Number: int32(min(distance, 1e9))}}
}

// Refused reports whether there is a reason.
func (r Reason) Refused() bool { return r.phrase.Form != state.Note }

// String is the reason in words, such as "reserved by bat #3".
func (r Reason) String() string { return r.phrase.String() }

// Err is nil for the zero Reason, and otherwise a [Refusal].
func (r Reason) Err() error {
	if !r.Refused() {
		return nil
	}
	return Refusal{r}
}

// Refusal is a Reason as an error.
type Refusal struct{ Reason Reason }

func (r Refusal) Error() string { return r.Reason.String() }
