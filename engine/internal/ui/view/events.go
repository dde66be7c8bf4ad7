package view

import (
	"bufio"
	"io"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/why"
	"monsterm/engine/internal/state"
)

// event is a line of run --events. Its keys are part of the contract.
type event struct {
	Turn    int    `json:"turn"`
	Event   string `json:"event"`
	Actor   *named `json:"actor,omitzero"`
	Target  *named `json:"target,omitzero"`
	Item    *named `json:"item,omitzero"`
	Terrain string `json:"terrain,omitzero"`
	X       int    `json:"x,omitzero"`
	Y       int    `json:"y,omitzero"`
	Amount  *int   `json:"amount,omitzero"`
	Action  string `json:"action,omitzero"`
	DX      *int   `json:"dx,omitzero"`
	DY      *int   `json:"dy,omitzero"`
	OK      *bool  `json:"ok,omitzero"`
	Text    string `json:"text,omitzero"`
}

type named struct {
	ID   int    `json:"id"`
	Race string `json:"race,omitzero"`
	Kind string `json:"kind,omitzero"`
}

func nameOf(m *engine.Monster) *named {
	if m == nil {
		return nil
	}
	return &named{ID: m.ID(), Race: m.Race().Name}
}

func nameOfItem(it *engine.Item) *named {
	if it == nil {
		return nil
	}
	return &named{ID: it.ID(), Kind: it.Kind().Name}
}

// EventLog writes events as JSON Lines. An error in writing is kept for Flush.
type EventLog struct{ out *countingWriter }

type countingWriter struct {
	*bufio.Writer
	count int64
}

func (w *countingWriter) Write(p []byte) (int, error) {
	w.count += int64(len(p))
	return w.Writer.Write(p)
}

// NewEventLog returns a log that writes to out.
func NewEventLog(out io.Writer) EventLog {
	return EventLog{&countingWriter{Writer: bufio.NewWriter(out)}}
}

// Length is the number of bytes in the log so far.
func (l EventLog) Length() int64 { return l.out.count }

// Add writes an event as it happens.
func (l EventLog) Add(w *engine.World, e engine.Event) {
	line := event{
		Turn:   w.Turn(),
		Event:  e.Kind.String(),
		Actor:  nameOf(e.Actor),
		Target: nameOf(e.Target),
		Item:   nameOfItem(e.Item),
		X:      e.Pos.X,
		Y:      e.Pos.Y,
		Text:   e.Text,
	}
	if w.Inside(state.Access).HasAmount(e.Kind) {
		line.Amount = &e.Amount
	}
	if e.Terrain != nil {
		line.Terrain = e.Terrain.Name
	}
	if e.Kind == engine.EventAction {
		line.addAction(w, e)
	}
	_ = text.WriteJSON(l.out, line)
}

func (line *event) addAction(w *engine.World, e engine.Event) {
	id, _ := e.Action.Target()
	line.Action = e.Action.Name()
	line.OK = new(e.Actor.Last().OK())
	line.Target = nameOf(w.Monster(id))
	line.Item = nameOfItem(w.Item(id))
	if by := e.Action.Move(); by != (engine.Point{}) {
		line.DX, line.DY = &by.X, &by.Y
	} else if *line.OK {
		line.Text = e.Action.Note()
	}
}

// Rewound writes that undo or redo has led to another turn.
func (l EventLog) Rewound(w *engine.World) {
	_ = text.WriteJSON(l.out, event{Turn: w.Turn(), Event: "rewind"})
}

// Flush writes what is held back, and returns the first error of any write.
func (l EventLog) Flush() error { return l.out.Flush() }

// decision is an element of the key "why".
type decision struct {
	Turn    int      `json:"turn"`
	X       int      `json:"x"`
	Y       int      `json:"y"`
	Calls   []call   `json:"calls"`
	Action  string   `json:"action"`
	OK      bool     `json:"ok"`
	Reason  string   `json:"reason,omitzero"`
	Effects []string `json:"effects,omitzero"`
	Flag    string   `json:"flag,omitzero"`
}

type call struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Call   string `json:"call"`
	Result string `json:"result"`
}

func decisionsOf(all []why.Decision) []decision {
	if all == nil {
		return nil
	}
	decisions := []decision{}
	for _, d := range all {
		calls := []call{}
		for _, c := range d.Calls {
			calls = append(calls, call{File: c.File, Line: c.Line, Call: c.Text, Result: c.Result})
		}
		decisions = append(decisions, decision{
			Turn:    d.Turn,
			X:       d.From.X,
			Y:       d.From.Y,
			Calls:   calls,
			Action:  d.Action,
			OK:      d.Refusal == "",
			Reason:  d.Refusal,
			Effects: d.Effects,
			Flag:    d.Stuck,
		})
	}
	return decisions
}
