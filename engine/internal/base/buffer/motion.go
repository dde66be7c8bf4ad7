package buffer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Motion finds the place that a key such as Home leads to.
type Motion func(b *Buffer, from Pos) Pos

// Move moves the cursor. With selecting, the selection's other end stays.
func (b *Buffer) Move(motion Motion, selecting bool) { b.MoveTo(motion(b, b.cursor), selecting) }

// MoveLines moves the cursor down, or up if by is negative. It keeps its column across shorter lines, and goes to
// the start or the end of the text from the first or the last line.
func (b *Buffer) MoveLines(by int, selecting bool) {
	goal := b.goal
	if goal == noGoal {
		goal = b.Column(b.cursor)
	}
	to := b.At(b.cursor.Line+by, goal)
	if to.Line == b.cursor.Line && by < 0 {
		to = Pos{}
	} else if to.Line == b.cursor.Line && by > 0 {
		to = b.End()
	}
	b.MoveTo(to, selecting)
	b.goal = goal
}

// Left is the motion over one character or line end, backward.
func Left(b *Buffer, from Pos) Pos {
	if from.Byte == 0 && from.Line > 0 {
		return b.LineEnd(from.Line - 1)
	}
	to := from
	for g := range Glyphs(b.Line(from.Line)[:from.Byte]) {
		to.Byte = g.Byte
	}
	return to
}

// Right is the motion over one character or line end, forward.
func Right(b *Buffer, from Pos) Pos {
	if from == b.LineEnd(from.Line) && from != b.End() {
		return Pos{Line: from.Line + 1}
	}
	return b.nearest(Pos{from.Line, from.Byte + 1})
}

// Home is the motion to the first character that is not blank, or from there to the line's very start.
func Home(b *Buffer, from Pos) Pos {
	if indented := len(Indentation(b.Line(from.Line))); from.Byte != indented {
		return Pos{from.Line, indented}
	}
	return Pos{Line: from.Line}
}

// LineEnd is the motion to the end of the line.
func LineEnd(b *Buffer, from Pos) Pos { return b.LineEnd(from.Line) }

// Top is the motion to the start of the text.
func Top(*Buffer, Pos) Pos { return Pos{} }

// Bottom is the motion to the end of the text.
func Bottom(b *Buffer, _ Pos) Pos { return b.End() }

// WordLeft is the motion to the start of a word, or of a run of punctuation.
func WordLeft(b *Buffer, from Pos) Pos {
	if from.Byte == 0 {
		return Left(b, from)
	}
	before := strings.TrimRightFunc(b.Line(from.Line)[:from.Byte], unicode.IsSpace)
	last, _ := utf8.DecodeLastRuneInString(before)
	to := b.nearest(Pos{from.Line, len(strings.TrimRightFunc(before, sameSortAs(last)))})
	if to == from { // It has stopped inside the character before the cursor.
		return Left(b, from)
	}
	return to
}

// WordRight is the motion to the end of a word, or of a run of punctuation.
func WordRight(b *Buffer, from Pos) Pos {
	line := b.Line(from.Line)
	if from.Byte == len(line) {
		return Right(b, from)
	}
	after := strings.TrimLeftFunc(line[from.Byte:], unicode.IsSpace)
	first, _ := utf8.DecodeRuneInString(after)
	return b.nearest(Pos{from.Line, len(line) - len(strings.TrimLeftFunc(after, sameSortAs(first)))})
}

// IsWordChar reports whether a character can be part of a word or a name.
func IsWordChar(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r)
}

func sameSortAs(sample rune) func(rune) bool {
	return func(r rune) bool { return !unicode.IsSpace(r) && IsWordChar(r) == IsWordChar(sample) }
}

// WordAt is the word that a place is in or beside. It is empty if there is none.
func (b *Buffer) WordAt(p Pos) Range {
	line := b.Line(p.Line)
	start := len(strings.TrimRightFunc(line[:p.Byte], IsWordChar))
	end := len(line) - len(strings.TrimLeftFunc(line[p.Byte:], IsWordChar))
	return Range{Pos{p.Line, start}, Pos{p.Line, end}}
}

// Indentation is the blanks and tabs that a line starts with.
func Indentation(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }
