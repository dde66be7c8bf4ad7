package view

import (
	"fmt"
	"strings"

	"monsterm/engine/internal/ui/screen"
)

// Timeline shows where the present is among the steps that can be gone to.
type Timeline struct {
	First, Present, Last int // steps
	FirstTurn, LastTurn  int
	Typed                string // the digits of a turn to go to

	bar screen.Rect
}

func (t *Timeline) draw(f *screen.Frame, row screen.Rect) {
	f.Fill(row, inkBox)
	t.bar = f.Print(row, fmt.Sprintf(" Turn %d ", t.FirstTurn), inkBoxText)
	right := fmt.Sprintf(" %d ", t.LastTurn)
	if t.Typed != "" {
		right += "Go to turn " + t.Typed + "_ "
	}
	t.bar.Width = max(1, t.bar.Width-len(right))
	at := int(int64(t.Present-t.First) * int64(t.bar.Width-1) / int64(max(1, t.Last-t.First)))
	f.Print(t.bar, strings.Repeat("▒", at)+"█"+strings.Repeat("░", t.bar.Width), inkBoxTitle)
	f.Print(t.bar.Columns(t.bar.Width, len(right)), right, inkBoxText)
}

// At is the step that was drawn at a cell.
func (t *Timeline) At(x, y int) (step int, ok bool) {
	span := max(1, t.bar.Width-1)
	rounded := (int64(x-t.bar.X)*int64(t.Last-t.First) + int64(span/2)) / int64(span)
	return t.First + int(rounded), t.bar.Contains(x, y)
}
