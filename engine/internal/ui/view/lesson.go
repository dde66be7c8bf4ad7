package view

import (
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Lesson is a course's screen. It has two pages: the text, and the reader's work with its verdict.
type Lesson struct {
	Title, Edit      string
	Text             string // in Markdown
	Headline, Detail string
	Onward           string // follows the detail, and says how to go on
	Passed           bool
	Preview          *Scene   // nil if the work does not run
	Printed          []string // by the preview's scripts

	OnWork        bool   // the page of the work is open
	Reading, Work Reader // the two pages

	columns int    // that Reading was laid out for
	heading string // to scroll to when it is next drawn, or ""
}

// GoToHeading scrolls the text to the first heading that starts with some words.
func (l *Lesson) GoToHeading(start string) { l.heading = start }

// Page is the one that is open.
func (l *Lesson) Page() *Reader {
	if l.OnWork {
		return &l.Work
	}
	return &l.Reading
}

var (
	inkPassed = screen.Ink{Fore: engine.Black, Back: engine.Green}
	inkNotYet = screen.Ink{Fore: engine.BrightWhite, Back: engine.Red}
)

// Draw fills a frame, but for the key bar's row.
func (l *Lesson) Draw(f *screen.Frame) {
	DrawTitle(f, l.Title)
	edit := text.Wrap("Edit "+l.Edit, f.Width-2)
	edit = edit[:min(len(edit), f.Height/6)]
	f.Lines(f.Rows(1, len(edit)).Inset(1, 0), edit, inkNotice)
	body := f.Inset(0, 1).Below(len(edit))
	if l.OnWork {
		body = body.Below(l.drawPreview(f, body.Top(body.Height-1)))
		l.drawVerdict(f, body.Row(0))
		l.Work.Prose = Paragraphs(l.Detail+l.Onward, ProseColumns(body))
		l.Work.Draw(f, body.Below(1))
	} else {
		l.drawVerdict(f, body.Row(body.Height-1))
		if l.columns != ProseColumns(body) {
			l.columns = ProseColumns(body)
			l.Reading.Prose = Markdown(l.Text, l.columns)
		}
		if l.heading != "" {
			isIt := func(line Line) bool { return strings.HasPrefix(line.Heading, l.heading) }
			l.Reading.Top, l.heading = max(0, slices.IndexFunc(l.Reading.Lines, isIt)), ""
		}
		l.Reading.Draw(f, body.Top(body.Height-1))
	}
}

func (l *Lesson) drawVerdict(f *screen.Frame, row screen.Rect) {
	ink := inkNotYet
	if l.Passed {
		ink = inkPassed
	}
	f.Fill(row, ink)
	f.Print(row, " "+l.Headline, ink)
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
	return picture.Height + l.drawWords(f, area.Below(picture.Height))
}

// drawWords shows the last of the preview's messages, and of what it has printed. It returns the rows taken.
func (l *Lesson) drawWords(f *screen.Frame, area screen.Rect) int {
	const mostMessages = 2
	old, fresh := l.Preview.messageLines(area.Width)
	messages := last(slices.Concat(old, fresh), min(mostMessages, area.Height/4))
	drawMessageLines(f, area, messages, inkFresh)
	printed := last(l.Printed, area.Height/2-len(messages))
	for i, line := range printed {
		rest := f.Print(area.Row(len(messages)+i), "print: ", inkNotice)
		f.Print(rest, strings.ReplaceAll(line, "\t", "  "), inkPlain)
	}
	return len(messages) + len(printed)
}
