package buffer

import (
	"regexp"
	"sort"
	"strings"
)

// Matches returns every place of a text within a line, in order. Letter case counts only if it has a capital.
func (b *Buffer) Matches(text string) (found []Range) {
	pattern := regexp.QuoteMeta(text)
	if text == strings.ToLower(text) {
		pattern = "(?i)" + pattern
	}
	matcher, err := regexp.Compile(pattern)
	if err != nil || text == "" {
		return nil
	}
	for number, l := range b.lines {
		for _, at := range matcher.FindAllStringIndex(l.text, -1) {
			found = append(found, Range{Pos{number, at[0]}, Pos{number, at[1]}})
		}
	}
	return found
}

// Next returns the index of the first of some matches that starts at or after a place, or else their number.
func Next(matches []Range, from Pos) int {
	return sort.Search(len(matches), func(i int) bool { return !matches[i].From.Before(from) })
}

// ReplaceAll puts a text in the place of each of some matches, as one step of undo.
func (b *Buffer) ReplaceAll(matches []Range, text string) {
	b.Together(func() {
		for len(matches) > 0 { // It goes a line at a time, or a long line would be copied for each match.
			last := matches[len(matches)-1]
			first := Next(matches, Pos{Line: last.From.Line})
			var replaced strings.Builder
			at := matches[first].From
			for _, m := range matches[first:] {
				replaced.WriteString(b.Line(at.Line)[at.Byte:m.From.Byte] + text)
				at = m.To
			}
			b.Replace(Range{matches[first].From, last.To}, replaced.String())
			matches = matches[:first]
		}
	})
}
