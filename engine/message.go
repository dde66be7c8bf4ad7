package engine

import (
	"slices"
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/state"
)

const keptMessages = 100

// Message is a line of text for the player: its Turn and its Text.
type Message = state.Message

// Say adds a message.
func (w *World) Say(text string) {
	if len(w.messages) == 2*keptMessages {
		w.messages = slices.Clone(w.Messages())
	}
	w.said++
	w.messages = append(w.messages, Message{Turn: w.turn, Text: text})
	w.notify(Event{Kind: EventMessage, Text: text})
}

// Messages returns the latest 100 messages, oldest first. Don't change the slice.
func (w *World) Messages() []Message { return w.messages[max(0, len(w.messages)-keptMessages):] }

// MessageCount counts all the messages so far, the forgotten ones too.
func (w *World) MessageCount() int { return w.said }

// sentence makes a message of one of the engine's own reasons.
func sentence(reason string) string {
	first, size := utf8.DecodeRuneInString(reason)
	return strings.ToUpper(string(first)) + reason[size:] + "."
}
