package view

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/script/canvas"
	"monsterm/engine/internal/ui/screen"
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

	Canvas   *canvas.Canvas // what the game drew, or nil
	Notice   string         // the program's own word, under the messages
	Panel    Panel
	Chosen   *Inspector
	Timeline *Timeline
}

// extent is the size of the map and of what the game drew, together.
func (s Scene) extent() (size engine.Point) {
	if s.Canvas == nil || !s.Canvas.Cleared {
		size = engine.Point{X: s.World.Width(), Y: s.World.Height()}
	}
	if s.Canvas != nil {
		size = engine.Point{X: max(size.X, s.Canvas.Size.X), Y: max(size.Y, s.Canvas.Size.Y)}
	}
	return size
}

// Draw fills a frame, but for the key bar's row.
func (s Scene) Draw(f *screen.Frame, camera *Camera) {
	rows := s.extent().Y
	window := screen.Rect{X: 1, Y: 1, Width: f.Width, Height: min(max(rows, classicMapRows), f.Height-rowsBelowMap)}
	status := f.Row(window.Height)
	below := screen.Rect{X: 1, Y: status.Y + 1, Width: f.Width, Height: f.Height - status.Y - 1}
	var panel screen.Rect
	if s.Panel != nil {
		panel = screen.Rect{X: 1, Y: 0, Width: f.Width, Height: min(max(s.Panel.rows(), window.Height-rows), window.Height-min(rows, window.Height*2/5))}
		if spare := below.Height - 2; spare >= s.Panel.rows() {
			below.Height -= spare
			panel.Y, panel.Height = below.Y+below.Height, spare
		} else {
			window.Height -= panel.Height
			panel.Y = window.Height + 1
		}
	}
	s.drawStatus(f, status)
	s.drawBelow(f, below)
	s.DrawField(f, window, camera)
	if s.Panel != nil {
		drawPanel(f, panel, s.Panel)
	}
}

func (s Scene) drawBelow(f *screen.Frame, below screen.Rect) {
	if s.Timeline != nil {
		below.Height--
		s.Timeline.draw(f, below.Row(below.Height))
	}
	if notice := wrapped([]string{s.Notice}, below.Width); s.Notice != "" {
		below.Height -= min(len(notice), below.Height)
		f.Lines(screen.Rect{X: 1, Y: below.Y + below.Height, Width: below.Width, Height: len(notice)}, notice, inkNotice)
	}
	s.drawMessages(f, below)
}

// DrawField draws the map and what the game drew, which may reach below the
// window. It follows the chosen monster, if there is one, and hides nothing round it.
func (s Scene) DrawField(f *screen.Frame, window screen.Rect, camera *Camera) {
	if camera.focus = (engine.Point{}); s.Chosen != nil {
		camera.focus = s.Chosen.Place()
	}
	drawn := cmp.Or(s.Canvas, &canvas.Canvas{})
	if camera.aim(s.World, window); !drawn.Cleared {
		drawMap(f, s.World, camera)
	}
	for _, mark := range drawn.Marks {
		if x, y, shown := camera.cellOf(mark.At); shown {
			f.Put(x, y, mark.Char, screen.Ink{Fore: mark.Fore, Back: f.At(x, y).Back})
		}
	}
	for _, cell := range drawn.Cells {
		if cell.At.X <= window.Width {
			f.Put(window.X+cell.At.X-1, window.Y+cell.At.Y-1, cell.Char, screen.Ink{Fore: cell.Fore, Back: cell.Back})
		}
	}
	if s.Chosen != nil {
		s.Chosen.drawOverlay(f, camera)
	}
}

// Whole returns a frame large enough for the whole field, the status and the fresh messages.
func (s Scene) Whole(reveal bool) *screen.Frame {
	size := s.extent()
	if s.Canvas != nil && len(s.Canvas.Marks) > 0 {
		size = engine.Point{X: max(size.X, s.World.Width()), Y: max(size.Y, s.World.Height())}
	}
	columns := max(classicWidth, size.X, width(s.status(s.Title)))
	_, fresh := s.messageLines(columns)
	if s.Notice != "" {
		fresh = append(fresh, text.Wrap(s.Notice, columns)...)
	}
	f := screen.NewFrame(columns, size.Y+1+len(fresh))
	s.DrawField(f, screen.Rect{X: 1, Y: 1, Width: size.X, Height: size.Y}, &Camera{Reveal: reveal})
	s.drawStatus(f, f.Row(size.Y))
	f.Lines(screen.Rect{X: 1, Y: size.Y + 2, Width: columns, Height: len(fresh)}, fresh, inkFresh)
	return f
}

// pictureMessageRows are under the status line of a picture.
const pictureMessageRows = 2

// Snug is the size of a picture: the field, a status line with room to grow, and the messages.
func (s Scene) Snug() screen.Rect {
	size := s.extent()
	if s.Canvas != nil && s.Canvas.Cleared { // it may draw more later
		size = engine.Point{X: max(size.X, classicWidth), Y: max(size.Y, classicMapRows)}
	} else if s.Canvas != nil {
		size.X = max(size.X, classicWidth)
	}
	return screen.Rect{X: 1, Y: 1, Width: max(size.X, min(classicWidth, width(s.status(s.Title))+12)), Height: size.Y + 1 + pictureMessageRows}
}

// Still fills a frame that is as large as Snug once was.
func (s Scene) Still(f *screen.Frame, reveal bool) {
	rows := f.Height - 1 - pictureMessageRows
	s.drawStatus(f, f.Row(rows))
	s.drawMessages(f, screen.Rect{X: 1, Y: rows + 2, Width: f.Width, Height: pictureMessageRows})
	s.DrawField(f, screen.Rect{X: 1, Y: 1, Width: f.Width, Height: rows}, &Camera{Reveal: reveal})
}

// Summary is the status line and the fresh messages, as plain text.
func (s Scene) Summary() string {
	_, fresh := s.messageLines(classicWidth)
	return strings.Join(append([]string{strings.TrimSpace(s.status(s.Title))}, fresh...), "\n")
}

func (s Scene) status(title string) string {
	w := s.World
	parts := []string{title, fmt.Sprintf("Turn %d", w.Turn())}
	if player := w.Player(); player != nil && !w.Rules().NoCombat {
		parts = append(parts, fmt.Sprintf("HP %d/%d", player.HP(), player.Race().HP))
	}
	if player := w.Player(); player != nil && player.Carrying() != nil {
		parts = append(parts, "Carrying "+player.Carrying().Kind().Name)
	}
	if s.Canvas != nil && s.Canvas.Status != "" { // a game with counts of its own needs no count of monsters
		parts = append(parts, s.Canvas.Status)
	} else if w.MonsterCount() > 0 && (!w.Rules().Fog || w.Player() == nil) {
		parts = append(parts, fmt.Sprintf("Monsters %d", w.MonsterCount()))
	}
	if w.Score() != 0 {
		parts = append(parts, "Score "+strconv.FormatFloat(w.Score(), 'g', 14, 64))
	}
	parts = append(parts, fmt.Sprintf("Seed %d", w.Seed()), s.Pace, s.Ending())
	return " " + joined(" │ ", parts...)
}

// Ending is how the game has ended, or "". Where there is only a map without a player, nobody is "you".
func (s Scene) Ending() string {
	switch w := s.World; {
	case w.Status() == engine.Running:
		return ""
	case w.Player() == nil && s.Canvas == nil:
		return "Game " + w.Status().String()
	default:
		return "You " + w.Status().String()
	}
}

// drawStatus lets the title give way when the row is too short.
func (s Scene) drawStatus(f *screen.Frame, row screen.Rect) {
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

func (s Scene) drawMessages(f *screen.Frame, area screen.Rect) {
	old, fresh := s.messageLines(area.Width)
	if len(fresh) > area.Height && area.Height > 0 {
		fresh = last(fresh, area.Height)
		defer f.Print(screen.Rect{X: area.X + area.Width - len(cutMark), Y: area.Y, Width: len(cutMark), Height: 1}, cutMark, inkChosen)
	}
	old = last(old, area.Height-len(fresh))
	f.Lines(area, old, inkPlain)
	f.Lines(screen.Rect{X: area.X, Y: area.Y + len(old), Width: area.Width, Height: len(fresh)}, fresh, inkFresh)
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
	cut := max(0, len(messages)-max(0, s.World.MessageCount()-s.Read))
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
		if end := len(lines) - 1; end >= 0 && first.Turn == turn && !strings.Contains(words, "\n") && width(lines[end])+2+width(words) <= columns {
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
