// Package buffer is a text that is being edited, with its cursor, its selection and its undo. It knows no screen,
// no file and no language.
package buffer

import (
	"cmp"
	"slices"
	"strings"
)

// Pos is a place between two characters. Both numbers count from 0.
type Pos struct{ Line, Byte int }

// Before reports whether p comes before other.
func (p Pos) Before(other Pos) bool {
	return cmp.Or(cmp.Compare(p.Line, other.Line), cmp.Compare(p.Byte, other.Byte)) < 0
}

// Range is the text from one place up to another.
type Range struct{ From, To Pos }

// IsEmpty reports whether the range has no text in it.
func (r Range) IsEmpty() bool { return r.From == r.To }

// Contains reports whether the character after a place is in the range.
func (r Range) Contains(p Pos) bool { return !p.Before(r.From) && p.Before(r.To) }

// line keeps its own line end, so that a file with mixed ones is saved as it was. The last line has none.
type line struct{ text, end string }

// Buffer always has at least one line. Its cursor is never inside a character, accents included.
type Buffer struct {
	lines   []line
	newline string // the end of each new line
	caret
	goal int // the column that moves up and down aim for, or noGoal

	history
	revision     int
	firstChanged int
}

// caret is the cursor and the other end of the selection, which is the same place if nothing is selected.
type caret struct{ cursor, anchor Pos }

const noGoal = -1

// New returns a buffer with the cursor at its start. New lines end as the first one of the text does.
func New(text string) *Buffer {
	lines := splitLines(text)
	return &Buffer{lines: lines, newline: cmp.Or(lines[0].end, "\n"), goal: noGoal}
}

func splitLines(text string) (lines []line) {
	for {
		at := strings.IndexAny(text, "\r\n")
		if at < 0 {
			return append(lines, line{text: text})
		}
		next := at + 1
		if strings.HasPrefix(text[at:], "\r\n") {
			next++
		}
		lines = append(lines, line{text[:at], text[at:next]})
		text = text[next:]
	}
}

// LineCount is one more than the number of line ends.
func (b *Buffer) LineCount() int { return len(b.lines) }

// Line is the text of a line, without its end.
func (b *Buffer) Line(number int) string { return b.lines[number].text }

// Newline is the end that new lines get.
func (b *Buffer) Newline() string { return b.newline }

// End is the place after the last character.
func (b *Buffer) End() Pos { return b.LineEnd(len(b.lines) - 1) }

// LineEnd is the place after a line's last character.
func (b *Buffer) LineEnd(number int) Pos { return Pos{number, len(b.Line(number))} }

// All is the whole text.
func (b *Buffer) All() Range { return Range{To: b.End()} }

// Text returns a part of the text, with "\n" for each line end.
func (b *Buffer) Text(r Range) string {
	var texts []string
	for _, l := range b.slice(r) {
		texts = append(texts, l.text)
	}
	return strings.Join(texts, "\n")
}

// String is the whole text, in which each line has its own end.
func (b *Buffer) String() string {
	var out strings.Builder
	previousEnd := ""
	for _, l := range b.lines {
		end := l.end
		if previousEnd == "\r" && l.text == "" && end == "\n" {
			end = "\r" // The two would be read as one line end.
		}
		out.WriteString(l.text)
		out.WriteString(end)
		previousEnd = end
	}
	return out.String()
}

// slice returns a copy of the lines of a range, the first and the last cut to it.
func (b *Buffer) slice(r Range) []line {
	piece := slices.Clone(b.lines[r.From.Line : r.To.Line+1])
	last := len(piece) - 1
	piece[last] = line{text: piece[last].text[:r.To.Byte]}
	piece[0].text = piece[0].text[r.From.Byte:]
	return piece
}

// splice is the one function that changes the text. It returns the change that would undo it.
func (b *Buffer) splice(c change) (inverse change) {
	from, to := c.where.From, c.where.To
	removed := b.slice(c.where)
	lines := slices.Clone(c.lines)
	last := len(lines) - 1
	lines[0].text = b.Line(from.Line)[:from.Byte] + lines[0].text
	end := Pos{from.Line + last, len(lines[last].text)}
	lines[last] = line{lines[last].text + b.Line(to.Line)[to.Byte:], b.lines[to.Line].end}
	b.lines = slices.Replace(b.lines, from.Line, to.Line+1, lines...)
	b.revision++
	b.firstChanged = min(b.firstChanged, from.Line)
	return change{Range{from, end}, removed}
}

// Revision rises with each change of the text, an undo too.
func (b *Buffer) Revision() int { return b.revision }

// TakeFirstChanged returns the first line that may have changed since the last call.
func (b *Buffer) TakeFirstChanged() int {
	first := b.firstChanged
	b.firstChanged = len(b.lines)
	return first
}

// Cursor is where typing goes.
func (b *Buffer) Cursor() Pos { return b.cursor }

// Selection is empty, and at the cursor, if nothing is selected.
func (b *Buffer) Selection() Range {
	if b.cursor.Before(b.anchor) {
		return Range{b.cursor, b.anchor}
	}
	return Range{b.anchor, b.cursor}
}

// Select selects a range, and puts the cursor at its end.
func (b *Buffer) Select(r Range) {
	b.MoveTo(r.From, false)
	b.MoveTo(r.To, true)
}

// MoveTo puts the cursor at the nearest place that there is. With selecting, the selection's other end stays.
func (b *Buffer) MoveTo(p Pos, selecting bool) {
	b.cursor = b.nearest(p)
	if !selecting {
		b.anchor = b.cursor
	}
	b.goal = noGoal
	b.run = notTyping
}

// nearest brings a place into the text, and out of the middle of a character.
func (b *Buffer) nearest(p Pos) Pos {
	p.Line = max(0, min(p.Line, len(b.lines)-1))
	for g := range Glyphs(b.Line(p.Line)) {
		if g.Byte >= p.Byte {
			return Pos{p.Line, g.Byte}
		}
	}
	return b.LineEnd(p.Line)
}
