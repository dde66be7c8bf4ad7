package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// cutMark says that there are more fresh messages than fit.
const cutMark = " m=More "

// phrase is a message, or the part of one that fits a line.
type phrase struct{ words, color string }

// messageLine is the phrases of one row, which have phraseGap between them.
type messageLine []phrase

const phraseGap = "  "

func (l messageLine) String() string {
	words := make([]string, len(l))
	for i, p := range l {
		words[i] = p.words
	}
	return strings.Join(words, phraseGap)
}

func (s Scene) drawMessages(f *screen.Frame, area screen.Rect) {
	old, fresh := s.messageLines(area.Width)
	cut := len(fresh) > area.Height && area.Height > 0
	if cut {
		fresh = last(fresh, area.Height)
	}
	old = last(old, area.Height-len(fresh))
	drawMessageLines(f, area, old, inkPlain)
	drawMessageLines(f, area.Rows(len(old), len(fresh)), fresh, inkFresh)
	if cut {
		f.Print(area.Right(len(cutMark)), cutMark, inkChosen)
	}
}

func drawMessageLines(f *screen.Frame, area screen.Rect, lines []messageLine, usual screen.Ink) {
	for y, line := range lines[:max(0, min(len(lines), area.Height))] {
		rest := area.Row(y)
		for i, p := range line {
			if i > 0 {
				rest = f.Print(rest, phraseGap, usual)
			}
			rest = f.Print(rest, p.words, tinted(usual, p.color))
		}
	}
}

// MessageLog is all the messages that the world keeps, each turn's under its number, and the colour of each line.
func MessageLog(w *engine.World) (log string, colors []string) {
	var lines []string
	turn := -1
	for _, m := range w.Messages() {
		number := ""
		if m.Turn != turn {
			number = strconv.Itoa(m.Turn)
			turn = m.Turn
		}
		lines = append(lines, fmt.Sprintf("%*s  %s", len(strconv.Itoa(w.Turn())), number, m.Text))
		colors = append(colors, slices.Repeat([]string{m.Color}, 1+strings.Count(m.Text, "\n"))...)
	}
	return cmp.Or(strings.Join(lines, "\n"), "There are none yet."), colors
}

func last[Line string | messageLine](lines []Line, count int) []Line {
	return lines[max(0, len(lines)-max(0, count)):]
}

func (s Scene) messageLines(columns int) (old, fresh []messageLine) {
	messages := s.World.Messages()
	cut := max(0, len(messages)-max(0, s.World.MessageCount()-s.Read))
	return paragraphs(messages[:cut], columns), paragraphs(messages[cut:], columns)
}

// paragraphs packs each turn's messages into lines, and counts repeats of the same text in the same colour.
func paragraphs(messages []engine.Message, columns int) (lines []messageLine) {
	turn := -1
	for len(messages) > 0 {
		first := messages[0]
		count := 1
		for count < len(messages) && messages[count].Text == first.Text && messages[count].Color == first.Color {
			count++
		}
		messages = messages[count:]
		words := first.Text
		if count > 1 {
			words += fmt.Sprintf(" (x%d)", count)
		}
		end := len(lines) - 1
		mayJoin := end >= 0 && first.Turn == turn && !strings.Contains(words, "\n")
		if mayJoin && width(lines[end].String())+len(phraseGap)+width(words) <= columns {
			lines[end] = append(lines[end], phrase{words, first.Color})
			continue
		}
		lines = append(lines, wrapPhrase(phrase{words, first.Color}, columns)...)
		turn = first.Turn
	}
	return lines
}

func wrapPhrase(p phrase, columns int) (lines []messageLine) {
	for _, words := range text.Wrap(p.words, columns) {
		lines = append(lines, messageLine{{words, p.color}})
	}
	return lines
}
