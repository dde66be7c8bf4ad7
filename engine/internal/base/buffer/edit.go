package buffer

import (
	"strings"
	"unicode/utf8"
)

// Replace puts a text, with any sort of line ends, in the place of a range. The cursor and the selection stay with
// the text round them, and from within the range they go to the end of the new text.
func (b *Buffer) Replace(r Range, text string) {
	lines := splitLines(text)
	for i := range len(lines) - 1 {
		lines[i].end = b.newline
	}
	if !r.IsEmpty() || text != "" {
		b.apply(change{r, lines})
	}
}

func (b *Buffer) apply(c change) {
	b.Together(func() {
		old := b.caret
		end := b.record(c)
		b.MoveTo(shifted(old.anchor, c.where, end), false)
		b.MoveTo(shifted(old.cursor, c.where, end), true)
	})
}

// shifted is where a place is after a range has been replaced by a text that ends at end.
func shifted(p Pos, replaced Range, end Pos) Pos {
	switch {
	case p.Before(replaced.From):
		return p
	case !replaced.To.Before(p):
		return end
	case p.Line == replaced.To.Line:
		return Pos{end.Line, end.Byte + p.Byte - replaced.To.Byte}
	}
	return Pos{p.Line + end.Line - replaced.To.Line, p.Byte}
}

// Reset puts another text, with its own line ends, in the place of all. It can be undone.
func (b *Buffer) Reset(text string) {
	cursor := b.cursor
	lines := splitLines(text)
	b.apply(change{b.All(), lines})
	b.MoveTo(cursor, false)
	if lines[0].end != "" {
		b.newline = lines[0].end
	}
}

// Insert puts a text in the place of the selection, or at the cursor.
func (b *Buffer) Insert(text string) { b.Replace(b.Selection(), text) }

// Type is Insert for one key, which is undone with the rest of its word. after makes any changes that follow from it.
func (b *Buffer) Type(char string, after func()) {
	b.inRun(runOf(char), func() {
		b.Insert(char)
		after()
	})
}

// Overwrite is Type for a key that takes the place of the next character on the line. An accent takes no place.
func (b *Buffer) Overwrite(char string) {
	replaced := b.Selection()
	before := b.Line(b.cursor.Line)[:b.cursor.Byte]
	if replaced.IsEmpty() && b.cursor != b.LineEnd(b.cursor.Line) && !joinsLast(before, char) {
		replaced.To = Right(b, b.cursor)
	}
	b.inRun(runOf(char), func() { b.Replace(replaced, char) })
}

// joinsLast reports whether char becomes a part of the last character of a text.
func joinsLast(text, char string) bool {
	var last Glyph
	for last = range Glyphs(text + char) {
	}
	return last.Byte < len(text)
}

func runOf(char string) typingRun {
	if r, _ := utf8.DecodeRuneInString(char); IsWordChar(r) {
		return typingWord
	}
	return typingOther
}

// Delete removes the selection or, if there is none, what lies between the cursor and where a motion leads.
func (b *Buffer) Delete(motion Motion) {
	r := b.Selection()
	if !r.IsEmpty() {
		b.Replace(r, "")
		return
	}
	if to := motion(b, b.cursor); to.Before(b.cursor) {
		r.From = to
	} else {
		r.To = to
	}
	b.inRun(erasing, func() { b.Replace(r, "") })
}

// SelectedLines returns the first and the last line that the selection, or the cursor, is on.
// A selection that stops at the start of a line does not count that line.
func (b *Buffer) SelectedLines() (first, last int) {
	r := b.Selection()
	if r.To.Line > r.From.Line && r.To.Byte == 0 {
		return r.From.Line, r.To.Line - 1
	}
	return r.From.Line, r.To.Line
}

// WholeLine is a line with its end.
func (b *Buffer) WholeLine(number int) Range {
	return Range{Pos{Line: number}, Right(b, b.LineEnd(number))}
}

// SetIndentation changes the blanks that a line starts with.
func (b *Buffer) SetIndentation(number int, indentation string) {
	if old := Indentation(b.Line(number)); old != indentation {
		b.Replace(Range{Pos{Line: number}, Pos{number, len(old)}}, indentation)
	}
}

// Indent adds one unit to the indentation of each selected line that is not empty.
func (b *Buffer) Indent(unit string) {
	b.reindent(func(old string) string { return old + unit })
}

// Outdent takes one unit from the indentation of each selected line.
func (b *Buffer) Outdent(unit string) {
	b.reindent(func(old string) string {
		if shorter, hasTab := strings.CutSuffix(old, "\t"); hasTab {
			return shorter
		}
		return old[:max(0, len(old)-len(unit))]
	})
}

func (b *Buffer) reindent(change func(old string) string) {
	first, last := b.SelectedLines()
	b.Together(func() {
		for number := first; number <= last; number++ {
			if line := b.Line(number); line != "" {
				b.SetIndentation(number, change(Indentation(line)))
			}
		}
	})
}
