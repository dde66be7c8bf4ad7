package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/text"
)

// The classic screen: 20 rows of map, the status on row 21, two rows of messages, and the key bar.
const (
	classicWidth   = 80
	classicMapRows = 20
	rowsBelowMap   = 4
)

// Scene is a game as the player sees it.
type Scene struct {
	World *engine.World
	Title string
	Pace  string // such as "Running 8/s", or ""
	Read  int    // World.Said when the latest key was pressed; later messages are fresh

	Notice   string // the program's own word, under the messages
	Panel    Panel
	Chosen   *Inspector
	Timeline *Timeline
}

// Draw fills a frame, but for the key bar's row.
func (s Scene) Draw(f *Frame, camera *Camera) {
	window := Rect{1, 1, f.Width, min(max(s.World.Height(), classicMapRows), f.Height-rowsBelowMap)}
	status := f.Row(window.Height)
	below := Rect{1, status.Y + 1, f.Width, f.Height - status.Y - 1}
	if s.Panel != nil {
		panel := Rect{1, 0, f.Width, min(max(s.Panel.rows(), window.Height-s.World.Height()), window.Height-min(s.World.Height(), window.Height*2/5))}
		if spare := below.Height - 2; spare >= s.Panel.rows() {
			below.Height -= spare
			panel.Y, panel.Height = below.Y+below.Height, spare
		} else {
			window.Height -= panel.Height
			panel.Y = window.Height + 1
		}
		drawPanel(f, panel, s.Panel)
	}
	s.drawMap(f, window, camera)
	s.drawStatus(f, status)
	if s.Timeline != nil {
		below.Height--
		s.Timeline.draw(f, below.Row(below.Height))
	}
	notice := wrapped([]string{s.Notice}, below.Width)
	if s.Notice != "" {
		below.Height -= min(len(notice), below.Height)
		f.Lines(Rect{1, below.Y + below.Height, below.Width, len(notice)}, notice, inkNotice)
	}
	s.drawMessages(f, below)
}

// drawMap follows the chosen monster, if there is one, and hides nothing round it.
func (s Scene) drawMap(f *Frame, window Rect, camera *Camera) {
	if camera.focus = (engine.Point{}); s.Chosen != nil {
		camera.focus = s.Chosen.Place()
	}
	DrawMap(f, window, s.World, camera)
	if s.Chosen != nil {
		s.Chosen.drawOverlay(f, camera)
	}
}

// Whole returns a frame large enough for the whole map, the status and the fresh messages.
func (s Scene) Whole(reveal bool) *Frame {
	w := s.World
	columns := max(classicWidth, w.Width(), width(s.status(s.Title)))
	_, fresh := s.messageLines(columns)
	if s.Notice != "" {
		fresh = append(fresh, text.Wrap(s.Notice, columns)...)
	}
	f := NewFrame(columns, w.Height()+1+len(fresh))
	DrawMap(f, Rect{1, 1, w.Width(), w.Height()}, w, &Camera{Reveal: reveal})
	s.drawStatus(f, f.Row(w.Height()))
	f.Lines(Rect{1, w.Height() + 2, columns, len(fresh)}, fresh, inkFresh)
	return f
}

// Summary is the status line and the fresh messages, as plain text.
func (s Scene) Summary() string {
	_, fresh := s.messageLines(classicWidth)
	return strings.Join(append([]string{strings.TrimSpace(s.status(s.Title))}, fresh...), "\n")
}

func (s Scene) status(title string) string {
	w := s.World
	parts := []string{title, fmt.Sprintf("Turn %d", w.Turn())}
	if player := w.Player(); player != nil && !w.Rules().Peaceful {
		parts = append(parts, fmt.Sprintf("HP %d/%d", player.HP(), player.Race().HP))
	}
	if player := w.Player(); player != nil && player.Carrying() != nil {
		parts = append(parts, "Carrying "+player.Carrying().Kind().Name)
	}
	if w.MonsterCount() > 0 && (!w.Rules().Fog || w.Player() == nil) {
		parts = append(parts, fmt.Sprintf("Monsters %d", w.MonsterCount()))
	}
	if w.Score() != 0 {
		parts = append(parts, "Score "+strconv.FormatFloat(w.Score(), 'g', 14, 64))
	}
	parts = append(parts, fmt.Sprintf("Seed %d", w.Seed()), s.Pace, map[engine.Status]string{engine.Won: "You won", engine.Lost: "You lost"}[w.Status()])
	return " " + joined(" │ ", parts...)
}

// drawStatus lets the title give way when the row is too short.
func (s Scene) drawStatus(f *Frame, row Rect) {
	title := s.Title
	if room := row.Width - width(s.status("")) - len(" | "); room < len("ab...") {
		title = ""
	} else if width(title) > room {
		title = text.Shorten(title, room-len("..."))
	}
	f.Fill(row, inkStatus)
	f.Print(row, s.status(title), inkStatus)
}

// cutMark says that there are more fresh messages than fit.
const cutMark = " m=More "

func (s Scene) drawMessages(f *Frame, area Rect) {
	old, fresh := s.messageLines(area.Width)
	if len(fresh) > area.Height && area.Height > 0 {
		fresh = last(fresh, area.Height)
		defer f.Print(Rect{area.X + area.Width - len(cutMark), area.Y, len(cutMark), 1}, cutMark, inkChosen)
	}
	old = last(old, area.Height-len(fresh))
	f.Lines(area, old, inkPlain)
	f.Lines(Rect{area.X, area.Y + len(old), area.Width, len(fresh)}, fresh, inkFresh)
}

// MessageLog is all the messages that the world keeps, each turn's under its number.
func MessageLog(w *engine.World) string {
	var lines []string
	turn := -1
	for _, m := range w.Messages() {
		number := ""
		if m.Turn != turn {
			number, turn = strconv.Itoa(m.Turn), m.Turn
		}
		lines = append(lines, fmt.Sprintf("%*s  %s", len(strconv.Itoa(w.Turn())), number, m.Text))
	}
	return cmp.Or(strings.Join(lines, "\n"), "There are none yet.")
}

func last(lines []string, count int) []string { return lines[max(0, len(lines)-max(0, count)):] }

func (s Scene) messageLines(columns int) (old, fresh []string) {
	messages := s.World.Messages()
	cut := max(0, len(messages)-max(0, s.World.Said()-s.Read))
	return paragraphs(messages[:cut], columns), paragraphs(messages[cut:], columns)
}

// paragraphs packs each turn's messages into lines, and counts repeats.
func paragraphs(messages []engine.Message, columns int) (lines []string) {
	turn := -1
	for len(messages) > 0 {
		first, count := messages[0], 1
		for count < len(messages) && messages[count].Text == first.Text {
			count++
		}
		words := first.Text
		if messages = messages[count:]; count > 1 {
			words += fmt.Sprintf(" (x%d)", count)
		}
		if end := len(lines) - 1; first.Turn == turn && !strings.Contains(words, "\n") && width(lines[end])+2+width(words) <= columns {
			lines[end] += "  " + words
			continue
		}
		lines, turn = append(lines, text.Wrap(words, columns)...), first.Turn
	}
	return lines
}

// joined leaves out the parts that are empty.
func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}
