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
	f.Lines(f.Rows(1, len(edit)).Inset(1, 0), edit, inkNotice)
	body := f.Inset(0, 1).Below(len(edit))
	if l.OnWork {
		body = body.Below(l.drawPreview(f, body.Top(body.Height-1)))
		l.drawVerdict(f, body.Row(0))
		l.drawText(f, body.Below(1), l.detailLines(f.Width-3))
	} else {
		l.drawVerdict(f, body.Row(body.Height-1))
		l.drawText(f, body.Top(body.Height-1), Markdown(l.Text, f.Width-3))
	}
}

func (l *Lesson) detailLines(columns int) (lines []Line) {
	for _, line := range wrapped(strings.Split(l.Detail, "\n"), columns) {
		lines = append(lines, Line{line, inkBoxText})
	}
	return lines
}

func (l *Lesson) drawVerdict(f *screen.Frame, row screen.Rect) {
	ink := inkNotYet
	if l.Passed {
		ink = inkPassed
	}
	f.Fill(row, ink)
	f.Print(row, " "+l.Headline, ink)
}

// drawText also keeps the open page's scroll within its lines.
func (l *Lesson) drawText(f *screen.Frame, area screen.Rect, lines []Line) {
	first := max(0, min(*l.Scroll(), len(lines)-area.Height))
	*l.Scroll() = first
	f.Fill(area, inkBox)
	for i, line := range lines[first:min(len(lines), first+max(0, area.Height))] {
		f.Print(area.Row(i).Inset(1, 0), line.Text, cmp.Or(line.Ink, inkBox))
	}
	markMore(f, area.Left(area.Width-1), first > 0, first+area.Height < len(lines))
}

// drawPreview returns the rows that it has taken.
func (l *Lesson) drawPreview(f *screen.Frame, area screen.Rect) int {
	if l.Preview == nil {
		return 0
	}
	picture := screen.NewFrame(area.Width, min(l.Preview.extent().Y, area.Height/2)+1)
	l.Preview.DrawField(picture, picture.Top(picture.Height-1), &Camera{Reveal: true})
	l.Preview.drawStatus(picture, picture.Row(picture.Height-1), picture.Width)
	f.Paste(area, picture)
	return picture.Height
}
