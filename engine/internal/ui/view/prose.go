package view

import (
	"slices"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/ui/screen"
)

// Line is a line of prose, in colours.
type Line struct {
	Heading string // all of the heading that starts on this line, if one does
	Row     string // the first cell of the table's row that starts on this line, if one does
	letters []letter
}

type letter struct {
	char rune
	screen.Ink
	link int // which of the Links it is in, from 1; or 0
}

func (l *Line) add(words string, look letter) {
	for _, look.char = range text.Cells(words) {
		l.letters = append(l.letters, look)
	}
}

func (l Line) String() string {
	chars := make([]rune, len(l.letters))
	for i, letter := range l.letters {
		chars[i] = letter.char
	}
	return string(chars)
}

// wrap breaks a line where text.Wrap would.
func (l Line) wrap(columns int) (lines []Line) {
	rest := l.letters
	for _, part := range text.Wrap(l.String(), columns) {
		size := min(len(rest), len([]rune(part)))
		lines = append(lines, Line{letters: rest[:size:size]})
		rest = rest[size:]
		if len(rest) > 0 && rest[0].char == ' ' {
			rest = rest[1:]
		}
	}
	return lines
}

// indented puts one prefix before the first of some lines, and another before the rest.
func indented(lines []Line, first, rest string) []Line {
	for i := range lines {
		var prefix Line
		prefix.add(first, letter{Ink: inkBoxText})
		lines[i].letters = append(prefix.letters, lines[i].letters...)
		first = rest
	}
	return lines
}

// trimmed returns lines without the blank ones at their end.
func trimmed(lines []Line) []Line {
	isInk := func(l letter) bool { return l.char != ' ' }
	for len(lines) > 0 && !slices.ContainsFunc(lines[len(lines)-1].letters, isInk) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

// Reader shows prose in an area that it scrolls in.
type Reader struct {
	Prose
	Top    int // the lines that are out of sight above
	Link   int // the chosen one of the Links, from 1; or 0
	Marked int // a line to point at, from 1; or 0

	area screen.Rect
}

// ProseColumns is the width that prose gets in an area.
func ProseColumns(area screen.Rect) int { return area.Width - 3 }

// Draw also keeps Top within the lines.
func (r *Reader) Draw(f *screen.Frame, area screen.Rect) {
	r.area = area
	r.Top = max(0, min(r.Top, max(len(r.Lines)-area.Height, r.Marked-1)))
	f.Fill(area, inkBox)
	for row, line := range r.Lines[r.Top:min(len(r.Lines), r.Top+max(0, area.Height))] {
		for x, l := range line.letters[:max(0, min(len(line.letters), area.Width-1))] {
			if l.link != 0 && l.link == r.Link {
				l.Ink = inkChosen
			}
			f.Put(area.X+1+x, area.Y+row, l.char, l.Ink)
		}
		if r.Top+row+1 == r.Marked {
			f.Put(area.X, area.Y+row, '►', inkBoxTitle)
		}
	}
	markMore(f, area.Left(area.Width-1), r.Top > 0, r.Top+area.Height < len(r.Lines))
}

// PageLines is how far a page scrolls. A little of the last page stays.
func (r *Reader) PageLines() int { return max(1, r.area.Height-2) }

// LinkAt is the link that was drawn at a cell, from 1; or 0.
func (r *Reader) LinkAt(x, y int) int {
	line, column := r.Top+y-r.area.Y, x-r.area.X-1
	isOnLine := r.area.Contains(x, y) && line >= 0 && line < len(r.Lines)
	if !isOnLine || column < 0 || column >= len(r.Lines[line].letters) {
		return 0
	}
	return r.Lines[line].letters[column].link
}

// MoveLink chooses the next link or the one before, and scrolls to it. If the chosen one is out of sight, it starts
// from the top of what is shown.
func (r *Reader) MoveLink(by int) {
	if len(r.Links) == 0 {
		return
	}
	if r.Link != 0 && r.shows(r.lineOf(r.Link)) {
		r.Link = Moved(r.Link-1, by, len(r.Links)) + 1
	} else {
		for r.Link = 1; r.Link < len(r.Links) && r.lineOf(r.Link) < r.Top; r.Link++ {
		}
	}
	if line := r.lineOf(r.Link); !r.shows(line) {
		r.Top = line - r.area.Height/2
	}
}

func (r *Reader) shows(line int) bool { return line >= r.Top && line < r.Top+r.area.Height }

func (r *Reader) lineOf(link int) int {
	return slices.IndexFunc(r.Lines, func(line Line) bool {
		return slices.ContainsFunc(line.letters, func(l letter) bool { return l.link == link })
	})
}

// DrawTitle fills the top row of a page.
func DrawTitle(f *screen.Frame, title string) {
	f.Fill(f.Row(0), inkChosen)
	f.Print(f.Row(0), " "+title, inkChosen)
}

// DrawWords fills a frame with a plain text, for where there is nothing else to show.
func DrawWords(f *screen.Frame, words string) {
	area := f.Inset(2, 1)
	f.Lines(area, text.Wrap(words, area.Width), inkPlain)
}
