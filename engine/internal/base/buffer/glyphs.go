package buffer

import (
	"iter"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"

	"monsterm/engine/internal/base/text"
)

// tabWidth is the distance between tab stops, in columns.
const tabWidth = 4

// Glyph is what a reader takes for one character, such as a letter with its accents.
type Glyph struct {
	Byte, Size    int  // where it is in its line
	Column, Width int  // where it is on a screen, from 0
	Char          rune // shows it: a tab for a tab, and "?" for what a screen cannot show
}

// Glyphs goes through the characters of a line.
func Glyphs(line string) iter.Seq[Glyph] {
	return func(yield func(Glyph) bool) {
		for at, column := 0, 0; at < len(line); {
			g := firstGlyph(line[at:], column)
			g.Byte = at
			if !yield(g) {
				return
			}
			at += g.Size
			column += g.Width
		}
	}
}

func firstGlyph(s string, column int) Glyph {
	g := Glyph{Size: 1, Column: column, Width: 1, Char: rune(s[0])}
	if mayHaveAccent := len(s) > 1 && s[1] >= utf8.RuneSelf; mayHaveAccent || s[0] >= utf8.RuneSelf {
		cluster, _, _, _ := uniseg.FirstGraphemeClusterInString(s, -1)
		g.Size = len(cluster)
		g.Char, _ = utf8.DecodeRuneInString(norm.NFC.String(cluster))
	}
	switch {
	case g.Char == '\t':
		g.Width = tabWidth - column%tabWidth
	case text.FitsCell(g.Char):
	case text.IsWide(g.Char):
		g.Width = 2
	default:
		g.Char = '?'
	}
	return g
}

// Column is how many columns of a screen lie before a place.
func (b *Buffer) Column(p Pos) (column int) {
	for g := range Glyphs(b.Line(p.Line)[:p.Byte]) {
		column = g.Column + g.Width
	}
	return column
}

// At is the place before the character that covers a column, or else the end of the nearest line.
func (b *Buffer) At(line, column int) Pos {
	line = max(0, min(line, len(b.lines)-1))
	for g := range Glyphs(b.Line(line)) {
		if g.Column+g.Width > column {
			return Pos{line, g.Byte}
		}
	}
	return b.LineEnd(line)
}
