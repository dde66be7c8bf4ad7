package view

import (
	"cmp"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Lesson is the tutorial's screen. It has two pages: the text, and the reader's work with its verdict.
type Lesson struct {
	Title, Edit      string
	Text             string // in Markdown
	Headline, Detail string
	Passed           bool
	Preview          *Scene // nil if the work does not run

	OnWork                 bool // the page of the work is open
	TextScroll, WorkScroll int  // the lines of each page that are out of sight above
}

// Scroll is that of the open page.
func (l *Lesson) Scroll() *int {
	if l.OnWork {
		return &l.WorkScroll
	}
	return &l.TextScroll
}

var (
	inkPassed = screen.Ink{Fore: engine.Black, Back: engine.Green}
	inkNotYet = screen.Ink{Fore: engine.BrightWhite, Back: engine.Red}
)

// Draw fills a frame, but for the key bar's row.
func (l *Lesson) Draw(f *screen.Frame) {
	f.Fill(f.Row(0), inkChosen)
	f.Print(f.Row(0), " "+l.Title, inkChosen)
	edit := text.Wrap("Edit "+l.Edit, f.Width-2)
	edit = edit[:min(len(edit), f.Height/6)]
	f.Lines(screen.Rect{X: 2, Y: 2, Width: f.Width - 2, Height: len(edit)}, edit, inkNotice)
	body := screen.Rect{X: 1, Y: 2 + len(edit), Width: f.Width, Height: f.Height - 2 - len(edit)}
	verdict, lines := body.Row(body.Height-1), Markdown(l.Text, f.Width-3)
	if body.Height--; l.OnWork {
		rows := l.drawPreview(f, body)
		verdict, body.Y, body.Height, lines = body.Row(rows), body.Y+rows+1, body.Height-rows, nil
		for _, line := range wrapped(strings.Split(l.Detail, "\n"), f.Width-3) {
			lines = append(lines, Line{line, inkBoxText})
		}
	}
	ink := map[bool]screen.Ink{true: inkPassed, false: inkNotYet}[l.Passed]
	f.Fill(verdict, ink)
	f.Print(verdict, " "+l.Headline, ink)

	scroll := l.Scroll()
	*scroll = max(0, min(*scroll, len(lines)-body.Height))
	f.Fill(body, inkBox)
	for i, line := range lines[*scroll:min(len(lines), *scroll+max(0, body.Height))] {
		f.Print(body.Row(i).Inset(1, 0), line.Text, cmp.Or(line.Ink, inkBox))
	}
	markMore(f, screen.Rect{X: 1, Y: body.Y, Width: body.Width - 1, Height: body.Height}, *scroll > 0, *scroll+body.Height < len(lines))
}

// drawPreview returns the rows that it has taken.
func (l *Lesson) drawPreview(f *screen.Frame, area screen.Rect) int {
	if l.Preview == nil {
		return 0
	}
	picture := screen.NewFrame(area.Width, min(l.Preview.extent().Y, area.Height/2)+1)
	l.Preview.DrawField(picture, screen.Rect{X: 1, Y: 1, Width: picture.Width, Height: picture.Height - 1}, &Camera{Reveal: true})
	l.Preview.drawStatus(picture, picture.Row(picture.Height-1))
	f.Paste(area, picture)
	return picture.Height
}
