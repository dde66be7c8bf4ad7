package view

import (
	"bufio"
	"io"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/why"
)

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
func (l EventLog) Add(w *engine.World, e engine.Event) { _ = text.WriteJSON(l.out, why.EventOf(w, e)) }

// Rewound writes that undo or redo has led to another turn.
func (l EventLog) Rewound(w *engine.World) {
	_ = text.WriteJSON(l.out, why.Event{Turn: w.Turn(), Event: "rewind"})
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
