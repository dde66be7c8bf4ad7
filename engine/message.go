package engine

import (
	"slices"

	"monsterm/engine/internal/state"
)

const keptMessages = 100

// Message is a line of text for the player: its Turn, its Text, and the name of its Color, or "".
type Message = state.Message

// Say adds a message.
func (w *World) Say(text string) { w.Inside(state.Access).SayInColor(text, "") }

// SayInColor is Say with a colour's name, or "" for the usual colour.
func (in *inside) SayInColor(text, color string) {
	w := (*World)(in)
	if len(w.run.Messages) == 2*keptMessages {
		w.run.Messages = slices.Clone(w.Messages())
	}
	w.run.Said++
	w.run.Messages = append(w.run.Messages, Message{Turn: w.run.Turn, Text: text, Color: color})
	w.emit(Event{Kind: EventMessage, Text: text})
}

// Messages returns the latest 100 messages, oldest first. Don't change the slice.
func (w *World) Messages() []Message {
	return w.run.Messages[max(0, len(w.run.Messages)-keptMessages):]
}

// MessageCount counts all the messages so far, the forgotten ones too.
func (w *World) MessageCount() int { return w.run.Said }
