package text

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/unicode/norm"
)

// widths ignores the locale: in East Asian ones the library calls █ and ─ wide, and termbox does not.
var widths = runewidth.Condition{StrictEmojiNeutral: true}

// FitsCell reports whether r can be shown, and takes exactly one cell of a terminal.
func FitsCell(r rune) bool {
	if r < 0x7f {
		return r >= ' '
	}
	return unicode.IsGraphic(r) && !unicode.IsMark(r) && widths.RuneWidth(r) == 1
}

// IsWide reports whether r can be shown, and takes two cells of a terminal.
func IsWide(r rune) bool {
	return unicode.IsGraphic(r) && !unicode.IsMark(r) && widths.RuneWidth(r) == 2
}

// Safe replaces with "?" all that a terminal would obey rather than show. Tabs and line ends stay.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			return r
		}
		return '?'
	}, s)
}

// Cells returns s as one rune for each cell of a screen. An accent joins its
// letter, white space becomes a blank, and what fits no cell becomes "?".
func Cells(s string) []rune {
	cells := make([]rune, 0, len(s))
	for _, r := range norm.NFC.String(s) {
		switch {
		case r == '\t' || r == '\n':
			cells = append(cells, ' ')
		case FitsCell(r):
			cells = append(cells, r)
		case !unicode.IsMark(r):
			cells = append(cells, '?')
		}
	}
	return cells
}

// Wrap breaks s into lines of at most width cells, at blanks where it can.
func Wrap(s string, width int) []string {
	width = max(width, 1)
	var lines []string
	for paragraph := range strings.SplitSeq(s, "\n") {
		rest := Cells(paragraph)
		for len(rest) > width {
			cut := width
			for cut > width/2 && rest[cut] != ' ' {
				cut--
			}
			if rest[cut] == ' ' {
				lines = append(lines, string(rest[:cut]))
				rest = rest[cut+1:]
			} else {
				lines = append(lines, string(rest[:width]))
				rest = rest[width:]
			}
		}
		lines = append(lines, string(rest))
	}
	return lines
}

// Shorten cuts s to at most limit characters, and marks the cut with dots.
func Shorten(s string, limit int) string {
	count := 0
	for at := range s {
		count++
		if count > limit {
			return s[:at] + "..."
		}
	}
	return s
}
