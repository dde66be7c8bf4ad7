package why

import (
	"fmt"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/notation"
	"monsterm/engine/internal/state"
)

// Event is an event as scripts and other programs are told of it. Its keys are part of the contract.
type Event struct {
	Turn    int        `json:"turn"`
	Event   string     `json:"event"`
	Actor   *Named     `json:"actor,omitzero"`
	Target  *Named     `json:"target,omitzero"`
	Item    *Named     `json:"item,omitzero"`
	Terrain string     `json:"terrain,omitzero"`
	X       int        `json:"x,omitzero"`
	Y       int        `json:"y,omitzero"`
	Amount  *int       `json:"amount,omitzero"`
	Action  string     `json:"action,omitzero"`
	Args    PlainTable `json:"args,omitzero"` // of a user's action
	DX      *int       `json:"dx,omitzero"`
	DY      *int       `json:"dy,omitzero"`
	OK      *bool      `json:"ok,omitzero"`
	Effect  string     `json:"effect,omitzero"`
	Area    string     `json:"area,omitzero"`
	Was     string     `json:"was,omitzero"` // the race that a monster had before it became one of another
	Text    string     `json:"text,omitzero"`
}

// PlainTable is a table in the JSON that programs read.
type PlainTable data.Table

// MarshalJSON may lose what JSON has no form for.
func (t PlainTable) MarshalJSON() ([]byte, error) {
	return data.Table(t).Spell(notation.PlainJSON), nil
}

// Named is a monster or an item in an Event.
type Named struct {
	ID   int    `json:"id"`
	Race string `json:"race,omitzero"`
	Kind string `json:"kind,omitzero"`
}

func nameOf(m *engine.Monster) *Named {
	if m == nil {
		return nil
	}
	return &Named{ID: m.ID(), Race: m.Race().Name}
}

func nameOfItem(it *engine.Item) *Named {
	if it == nil {
		return nil
	}
	return &Named{ID: it.ID(), Kind: it.Kind().Name}
}

// EventOf describes an event as it happens.
func EventOf(w *engine.World, e engine.Event) Event {
	told := Event{
		Turn:   w.Turn(),
		Event:  e.Kind.String(),
		Actor:  nameOf(e.Actor),
		Target: nameOf(e.Target),
		Item:   nameOfItem(e.Item),
		X:      e.Pos.X,
		Y:      e.Pos.Y,
	}
	if w.Inside(state.Access).HasAmount(e.Kind) {
		told.Amount = &e.Amount
	}
	if e.Terrain != nil {
		told.Terrain = e.Terrain.Name
	}
	switch e.Kind {
	case engine.EventAction:
		told.addAction(w, e)
	case engine.EventEffectStart, engine.EventEffectFinish:
		told.Effect = e.Text
	case engine.EventEnter:
		told.Area = e.Text
	case engine.EventBecome:
		told.Was = e.Text
	default:
		told.Text = e.Text
	}
	return told
}

func (told *Event) addAction(w *engine.World, e engine.Event) {
	id, _ := e.Action.Target()
	told.Action = e.Action.Name()
	told.OK = new(e.Actor.Last().OK())
	told.Target = nameOf(w.Monster(id))
	told.Item = nameOfItem(w.Item(id))
	told.Text = e.Text
	if call := w.Inside(state.Access).CallOf(e.Action); call != nil {
		told.Args = PlainTable(call.Args)
	}
	if by := e.Action.Move(); by != (engine.Point{}) {
		told.DX, told.DY = &by.X, &by.Y
	} else if *told.OK {
		told.Text = e.Action.Note()
	}
}

// Consequence words an event as something that a user's action has done, or returns "" for one that adds nothing.
func Consequence(w *engine.World, e engine.Event) string {
	subject := fmt.Sprint(e.Target)
	if e.Item != nil {
		subject = e.Item.String()
	}
	switch e.Kind {
	case engine.EventHurt:
		return fmt.Sprintf("%s loses %d hp", subject, e.Amount)
	case engine.EventHeal:
		return fmt.Sprintf("%s gains %d hp", subject, e.Amount)
	case engine.EventSpawn:
		return fmt.Sprintf("%s appears at %v", subject, e.Pos)
	case engine.EventRemove:
		return subject + " is removed"
	case engine.EventEffectStart:
		return subject + " gets " + e.Text
	case engine.EventEffectFinish:
		return subject + " loses " + e.Text
	case engine.EventBecome:
		return fmt.Sprintf("%s #%d becomes %s", e.Text, e.Target.ID(), e.Target.Race().Name)
	case engine.EventPlace:
		if e.Terrain != nil {
			return fmt.Sprintf("%v becomes %s", e.Pos, e.Terrain.Name)
		}
		return fmt.Sprintf("%s moves to %v", subject, e.Pos)
	case engine.EventAction:
		if !e.Actor.Last().OK() {
			return fmt.Sprintf("%s refused: %s", Describe(w, e.Action), e.Text)
		}
		return Describe(w, e.Action)
	}
	if w.Inside(state.Access).HasMessage(e.Kind) {
		return e.String()
	}
	return ""
}
