package app

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/session"
)

// arguments are what the words of line mode take after them, for the help.
var arguments = map[string]string{"undo": "[N]", "redo": "[N]", "timeline": "TURN", "why": "ID", "keep": "NAME", "save": "FILE", "load": "FILE", "levels": "[N]"}

// pressLine takes a line of line mode. An error or a pause drops the rest of it.
func (a *App) pressLine(line string) {
	a.pollNow()
	for a.words = strings.Fields(line); len(a.words) > 0 && !a.done; {
		if d := a.dialog; d != nil {
			a.dialog = nil
			a.answerInWords(d, len(a.words) == len(strings.Fields(line)))
			continue
		}
		word := a.words[0]
		if a.words = a.words[1:]; utf8.RuneCountInString(word) > 1 {
			word = strings.ToLower(word)
		}
		for range a.timesOf(word) {
			a.pressInGame(word)
		}
	}
}

// timesOf takes the number after undo or redo, which would otherwise be a step, and empty the redo stack.
func (a *App) timesOf(word string) int {
	if len(a.words) > 0 && (word == "undo" || word == "redo") {
		if n, err := strconv.ParseUint(a.words[0], 10, 20); err == nil {
			a.words = a.words[1:]
			return int(n)
		}
	}
	return 1
}

// answerInWords gives an open dialog the words that are meant for it, if any.
func (a *App) answerInWords(d *dialog, startOfLine bool) {
	chosen := slices.IndexFunc(d.choices, func(c *command) bool { return slices.Contains(c.keys, strings.ToLower(a.words[0])) })
	isCommand := startOfLine && arguments[a.words[0]] != "" || a.words[0] == "quit"
	switch {
	case d.answer != nil && !isCommand:
		typed := strings.Join(a.words, " ")
		a.words = nil
		d.answer(typed)
	case d.question != "" && chosen >= 0 && startOfLine:
		a.words = a.words[1:]
		d.choices[chosen].do(a)
	case d.question != "" && d.Text == "":
		a.game.over = false // so that it is asked again, unless these words go on with the game
	case d.question != "":
		a.options.Report(fault.Errorf("that was no answer, so nothing was overwritten"))
	}
}

// takeWord is for a word that is neither a key nor a command.
func (a *App) takeWord(word string) {
	if keys, err := session.ParseKeys(word); err == nil && strings.Contains(word[1:], "*") {
		for key := range keys.All() {
			if a.screen.Stopping() {
				return
			}
			a.pressInGame(string(key))
		}
	} else if a.game.run.Prompt() == "" || !a.offer(engine.Key(word)) {
		known := slices.Sorted(slices.Values(slices.Concat(session.KeyNames(), a.commandNames())))
		a.options.Report(fault.Place{}.Unknown("key", word, slices.Compact(known)))
	}
}
