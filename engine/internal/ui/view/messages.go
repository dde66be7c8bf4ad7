package view

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// cutMark says that there are more fresh messages than fit.
const cutMark = " m=More "

func (s Scene) drawMessages(f *screen.Frame, area screen.Rect) {
	old, fresh := s.messageLines(area.Width)
	cut := len(fresh) > area.Height && area.Height > 0
	if cut {
		fresh = last(fresh, area.Height)
	}
	old = last(old, area.Height-len(fresh))
	f.Lines(area, old, inkPlain)
	f.Lines(area.Rows(len(old), len(fresh)), fresh, inkFresh)
	if cut {
		f.Print(area.Right(len(cutMark)), cutMark, inkChosen)
	}
}

// MessageLog is all the messages that the world keeps, each turn's under its number.
func MessageLog(w *engine.World) string {
	var lines []string
	turn := -1
	for _, m := range w.Messages() {
		number := ""
		if m.Turn != turn {
			number = strconv.Itoa(m.Turn)
			turn = m.Turn
		}
		lines = append(lines, fmt.Sprintf("%*s  %s", len(strconv.Itoa(w.Turn())), number, m.Text))
	}
	return cmp.Or(strings.Join(lines, "\n"), "There are none yet.")
}

func last(lines []string, count int) []string { return lines[max(0, len(lines)-max(0, count)):] }

func (s Scene) messageLines(columns int) (old, fresh []string) {
	messages := s.World.Messages()
	cut := max(0, len(messages)-max(0, s.World.MessageCount()-s.Read))
	return paragraphs(messages[:cut], columns), paragraphs(messages[cut:], columns)
}

// paragraphs packs each turn's messages into lines, and counts repeats.
func paragraphs(messages []engine.Message, columns int) (lines []string) {
	turn := -1
	for len(messages) > 0 {
		first := messages[0]
		count := 1
		for count < len(messages) && messages[count].Text == first.Text {
			count++
		}
		messages = messages[count:]
		words := first.Text
		if count > 1 {
			words += fmt.Sprintf(" (x%d)", count)
		}
		end := len(lines) - 1
		mayJoin := end >= 0 && first.Turn == turn && !strings.Contains(words, "\n")
		if mayJoin && width(lines[end])+2+width(words) <= columns {
			lines[end] += "  " + words
			continue
		}
		lines = append(lines, text.Wrap(words, columns)...)
		turn = first.Turn
	}
	return lines
}
