package syntax

import (
	"slices"
	"strings"

	"monsterm/engine/internal/base/buffer"
)

// farthestLook is how many lines are searched for the start of a block, or for the text's way of indenting.
const farthestLook = 300

// depths says which words and signs open a block, and which close one.
var depths = map[string]int{
	"function": 1, "if": 1, "do": 1, "repeat": 1, "{": 1, "(": 1, "[": 1,
	"end": -1, "until": -1, "}": -1, ")": -1, "]": -1,
}

// Unit is one level of indentation, as the text has it: a tab, or some spaces.
func (s *Source) Unit() string {
	const widest = 4
	for number := range min(s.LineCount(), farthestLook) {
		indentation := buffer.Indentation(s.Line(number))
		if strings.HasPrefix(indentation, "\t") {
			return "\t"
		}
		if len(indentation) > 1 && len(indentation) <= widest && indentation != s.Line(number) {
			return indentation
		}
	}
	return "  "
}

// words returns the keywords, names and signs of some spans.
func words(spans []Span) (found []string) {
	for _, span := range spans {
		if span.Style != Comment && strings.TrimSpace(span.Text) != "" {
			found = append(found, span.Text)
		}
	}
	return found
}

// opensBlock reports whether the line after one with these words belongs further in.
func opensBlock(words []string) bool {
	open := 0
	for _, word := range words {
		if word == "else" || word == "elseif" || word == "then" {
			open = max(1, open)
		}
		open = max(0, open+depths[word])
	}
	return open > 0
}

// closesBlock reports whether a line with these words belongs as far out as the start of its block.
func closesBlock(words []string) bool {
	return len(words) > 0 && (depths[words[0]] < 0 || words[0] == "else" || words[0] == "elseif")
}

// blockStart returns the indentation of the line that opens the block which a line is in.
func (s *Source) blockStart(number int) (indentation string, found bool) {
	depth := 0
	for above := number - 1; above >= max(0, number-farthestLook); above-- {
		for _, word := range slices.Backward(words(s.Spans(above))) {
			depth += depths[word]
			if depth > 0 {
				return buffer.Indentation(s.Line(above)), true
			}
		}
	}
	return "", false
}

// BreakLine is the key Enter. The new line is indented as the old one is, or further if that opens a block.
func (s *Source) BreakLine() {
	from := s.Selection().From
	before := s.Line(from.Line)[:from.Byte]
	indentation := buffer.Indentation(before)
	if opensBlock(words(s.SpansBefore(from))) {
		indentation += s.Unit()
	}
	s.Together(func() {
		s.Insert("\n")
		s.SetIndentation(from.Line+1, indentation)
		if strings.TrimSpace(before) == "" {
			s.SetIndentation(from.Line, "")
		} else if closesBlock(words(s.Spans(from.Line + 1))) {
			s.alignWithBlock(from.Line+1, "")
		}
	})
}

// TypeIndenting types a character. If that makes the line close a block, as the last letter of "end" does, the line
// moves out. It moves back in if the word goes on, as in "endless".
func (s *Source) TypeIndenting(char string) {
	number := s.Selection().From.Line
	closedBefore := closesBlock(words(s.Spans(number)))
	s.Type(char, func() {
		line := words(s.Spans(number))
		closes := closesBlock(line)
		switch {
		case len(line) != 1 || closes == closedBefore:
		case closes:
			s.alignWithBlock(number, "")
		default:
			s.alignWithBlock(number, s.Unit())
		}
	})
}

func (s *Source) alignWithBlock(number int, further string) {
	if indentation, found := s.blockStart(number); found {
		s.SetIndentation(number, indentation+further)
	}
}

// Backspace removes one level of a line's indentation if only that is before the cursor, and otherwise a character.
func (s *Source) Backspace() {
	s.Delete(func(b *buffer.Buffer, from buffer.Pos) buffer.Pos {
		if before := b.Line(from.Line)[:from.Byte]; before != "" && strings.Trim(before, " ") == "" {
			unit := len(s.Unit())
			return buffer.Pos{Line: from.Line, Byte: (from.Byte - 1) / unit * unit}
		}
		return buffer.Left(b, from)
	})
}
