package app

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// prompt is a popup with a line to type in. It takes every key while it is open.
type prompt struct {
	view.Dialog
	app    *App
	answer func(typed string) // gets a text that is not blank, unless it is verbatim
	// verbatim passes the text on as it was typed, with any blanks round it, and even if there is none.
	verbatim bool
}

// openPrompt asks a question. The first character that is typed replaces the proposed answer.
func openPrompt(a *App, title, question, proposed string, answer func(typed string)) *prompt {
	p := newPrompt(a, title, question, proposed, answer)
	a.stack.push(p)
	return p
}

func newPrompt(a *App, title, question, proposed string, answer func(typed string)) *prompt {
	input := &view.Input{Text: proposed, Proposed: true}
	return &prompt{Dialog: view.Dialog{Title: title, Text: question, Input: input}, app: a, answer: answer}
}

// suggest lists answers for the arrows to go through, and proposes one of them.
func (p *prompt) suggest(answers []string, proposed int) {
	for _, answer := range answers {
		p.Items = append(p.Items, view.Hint{Label: answer})
	}
	if len(answers) > 0 {
		p.Chosen = proposed
		p.proposeChosen()
	}
}

func (p *prompt) proposeChosen() {
	*p.Input = view.Input{Text: p.Items[p.Chosen].Label, Proposed: true}
}

func (p *prompt) commands() commandTable {
	return commandTable{
		{barKey: "↑↓", bar: "Choose", when: len(p.Items) > 0},
		{keys: keys("enter"), bar: "OK", when: always, do: p.submit},
		{keys: keys("esc"), bar: "Close", when: always, do: p.app.stack.closePopup},
		{keys: keys("backspace"), when: always, do: p.deleteLast},
		{keys: keys("ctrl-u"), when: always, do: func() { *p.Input = view.Input{} }},
	}
}

func (p *prompt) press(event screen.Event) bool {
	key := event.Key
	switch {
	case p.commands().run(key):
	case utf8.RuneCountInString(key) == 1:
		p.insert(key)
	case key == screen.Paste || key == "ctrl-v":
		p.paste(cmp.Or(event.Text, p.app.editor.typist.clipboard))
	case key == "click" && p.Click(event.X, event.Y):
		p.proposeChosen()
	case listMoves[key] != 0 && len(p.Items) > 0:
		p.Move(listMoves[key])
		p.proposeChosen()
	default: // Any other key, such as an arrow, keeps the proposed answer for editing.
		p.Input.Proposed = false
	}
	return true
}

func (p *prompt) insert(char string) {
	if p.Input.Proposed {
		*p.Input = view.Input{}
	}
	p.Input.Text += char
}

// paste takes only the first line of a text.
func (p *prompt) paste(text string) {
	if end := strings.IndexAny(text, "\r\n"); end >= 0 {
		text = text[:end]
	}
	p.insert(strings.ToValidUTF8(text, "?"))
}

func (p *prompt) deleteLast() {
	typed := p.Input.Text
	_, size := utf8.DecodeLastRuneInString(typed)
	*p.Input = view.Input{Text: typed[:len(typed)-size]}
}

func (p *prompt) submit() {
	p.Input.Proposed = false
	typed := p.Input.Text
	if !p.verbatim {
		typed = strings.TrimSpace(typed)
	}
	if typed != "" || p.verbatim {
		p.app.stack.closePopup()
		p.answer(typed)
	}
}

func (p *prompt) keyBar() []view.Hint { return p.commands().keyBar() }

func (p *prompt) drawOver(f *screen.Frame) { p.Draw(f) }

func (p *prompt) text() string { return p.Text }
