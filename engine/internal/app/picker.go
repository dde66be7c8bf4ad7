package app

import (
	"strings"

	"monsterm/engine/internal/ui/screen"
	"monsterm/engine/internal/ui/view"
)

// picker is a prompt over a long list, which typing narrows down.
type picker struct {
	*prompt
	all, shown []pickerChoice
}

type pickerChoice struct {
	view.Hint
	do func()
}

// openPicker asks for one of some choices. otherwise gets a text that none of them has in it.
func openPicker(a *App, title, question string, choices []pickerChoice, otherwise func(typed string)) *picker {
	p := &picker{prompt: newPrompt(a, title, question, "", otherwise), all: choices}
	p.narrow()
	a.stack.push(p)
	return p
}

func (p *picker) insert(typed string) {
	p.prompt.insert(typed)
	p.narrow()
}

func (p *picker) narrow() {
	p.shown, p.Items, p.Chosen = nil, nil, 0
	typed := strings.ToLower(strings.TrimSpace(p.Input.Text))
	for _, c := range p.all {
		if strings.Contains(strings.ToLower(c.Label), typed) {
			p.shown = append(p.shown, c)
			p.Items = append(p.Items, c.Hint)
		}
	}
}

func (p *picker) press(event screen.Event) bool {
	key, before := event.Key, p.Input.Text
	for i, c := range p.shown {
		if c.Key == keyCap(key) && len(key) > 1 {
			p.Chosen, key = i, "enter"
		}
	}
	switch {
	case key == "enter" && len(p.shown) > 0, key == "click" && p.Click(event.X, event.Y):
		p.app.stack.closePopup()
		p.shown[p.Chosen].do()
	case len(key) > 1 && listMoves[key] != 0:
		p.Move(listMoves[key])
	default:
		p.prompt.press(event)
	}
	if p.Input.Text != before {
		p.narrow()
	}
	return true
}
