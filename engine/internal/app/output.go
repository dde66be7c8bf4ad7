package app

import "monsterm/engine/internal/ui/view"

// keptOutput is how many lines the panel keeps. Up to twice as many are held, so that they are seldom moved.
const keptOutput = 500

// output is the panel of what scripts have printed. It opens by itself the first time.
type output struct {
	lines     []string
	open      bool
	hasOpened bool
}

func (o *output) add(line string) {
	if len(o.lines) == 2*keptOutput {
		o.lines = append(o.lines[:0], o.lines[keptOutput:]...)
	}
	o.lines = append(o.lines, line)
	if !o.hasOpened {
		o.toggle()
	}
}

func (o *output) toggle() {
	o.open = !o.open
	o.hasOpened = true
}

func (o *output) clear() { o.lines = nil }

func (o *output) panel() view.Panel { return view.Output(o.lines[max(0, len(o.lines)-keptOutput):]) }
