package buffer

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"pgregory.net/rapid"

	_ "monsterm/engine/internal/testutil"
)

var (
	chars    = []string{"a", "b", "A", " ", "\t", "(", "é", "e\u0301", "\u0301", "界", "👩\u200d🚀", "\u200d", "🇷"}
	anyChar  = rapid.SampledFrom(chars)
	anyPiece = rapid.SampledFrom(append([]string{"\n", "\n", "\r\n", "\r"}, chars...))
	anyText  = rapid.Map(rapid.SliceOfN(anyPiece, 0, 12), func(s []string) string { return strings.Join(s, "") })
	motions  = []Motion{Left, Right, Home, LineEnd, Top, Bottom, WordLeft, WordRight}
	plain    = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace
)

// model is what a buffer must agree with: a plain string, and those that it has been.
type model struct {
	b        *Buffer
	versions []version // one for each edit that has not been undone for good
	at       int       // the present one
}

type version struct {
	text  string // as the model has it
	exact string // as the buffer had it, with its own line ends
	state int
}

func (m *model) text() string { return m.versions[m.at].text }

func (m *model) offset(p Pos) int {
	return len(strings.Join(strings.SplitAfter(m.text(), "\n")[:p.Line], "")) + p.Byte
}

// edits runs an edit that must lead to a text.
func (m *model) edits(want string, edit func()) {
	edit()
	if m.b.State() != m.versions[m.at].state || want != m.text() {
		m.versions = append(m.versions[:m.at+1], version{want, m.b.String(), m.b.State()})
		m.at++
	}
}

// with is the text after a range has been replaced.
func (m *model) with(r Range, text string) string {
	return m.text()[:m.offset(r.From)] + plain(text) + m.text()[m.offset(r.To):]
}

// travels runs an undo or a redo. That may pass several edits, and must reach a version that lies that way.
func (m *model) travels(t *rapid.T, by int, move func() bool) {
	moved := move()
	if canMove := m.at+by >= 0 && m.at+by < len(m.versions); moved != canMove {
		t.Fatalf("it has moved: %v; it could: %v", moved, canMove)
	}
	if !moved {
		return
	}
	to := slices.IndexFunc(m.versions, func(v version) bool { return v.state == m.b.State() })
	if to < 0 || (to-m.at)*by < 1 || m.versions[to].exact != m.b.String() {
		t.Fatalf("it has gone from version %d to %d, which is %q", m.at, to, m.b.String())
	}
	m.at = to
}

func (m *model) check(t *rapid.T) {
	if got := m.b.Text(m.b.All()); got != m.text() || plain(m.b.String()) != m.text() {
		t.Fatalf("the buffer has %q, saved as %q, and the string is %q", got, m.b.String(), m.text())
	}
	for _, p := range []Pos{m.b.cursor, m.b.anchor} {
		line := m.b.Line(p.Line)
		boundaries := []int{0}
		for clusters := uniseg.NewGraphemes(line); clusters.Next(); {
			_, end := clusters.Positions()
			boundaries = append(boundaries, end)
		}
		if !slices.Contains(boundaries, p.Byte) {
			t.Fatalf("%v is inside a character of %q", p, line)
		}
	}
}

func TestABufferWithItsUndoIsAPlainString(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start := anyText.Draw(t, "start")
		b := New(start)
		m := &model{b: b, versions: []version{{text: plain(start), exact: start}}}
		anyMotion := func(t *rapid.T) Motion { return motions[rapid.IntRange(0, len(motions)-1).Draw(t, "motion")] }
		t.Repeat(map[string]func(*rapid.T){
			"":     m.check,
			"undo": func(t *rapid.T) { m.travels(t, -1, b.Undo) },
			"redo": func(t *rapid.T) { m.travels(t, 1, b.Redo) },
			"move": func(t *rapid.T) { b.Move(anyMotion(t), rapid.Bool().Draw(t, "selecting")) },
			"lines": func(t *rapid.T) {
				b.MoveLines(rapid.IntRange(-3, 3).Draw(t, "by"), rapid.Bool().Draw(t, "selecting"))
			},
			"type": func(t *rapid.T) {
				char := anyChar.Draw(t, "char")
				m.edits(m.with(b.Selection(), char), func() { b.Type(char, func() {}) })
			},
			"paste": func(t *rapid.T) {
				text := anyText.Draw(t, "text")
				m.edits(m.with(b.Selection(), text), func() { b.Insert(text) })
			},
			"delete": func(t *rapid.T) {
				motion, r := anyMotion(t), b.Selection()
				if to := motion(b, r.From); r.IsEmpty() && to.Before(r.From) {
					r.From = to
				} else if r.IsEmpty() {
					r.To = to
				}
				m.edits(m.with(r, ""), func() { b.Delete(motion) })
			},
			"replace all": func(t *rapid.T) {
				char := anyChar.Draw(t, "char")
				want := regexp.MustCompile("[aA]").ReplaceAllString(m.text(), char)
				m.edits(want, func() { b.ReplaceAll(b.Matches("a"), char) })
			},
			"reset": func(t *rapid.T) {
				text := anyText.Draw(t, "text")
				m.edits(plain(text), func() { b.Reset(text) })
			},
		})
		for b.Undo() {
		}
		if b.String() != start || b.State() != 0 {
			t.Fatalf("undoing all gives %q, and not %q", b.String(), start)
		}
	})
}

// marked returns a buffer with its cursor at the bar.
func marked(text string) *Buffer {
	before, after, _ := strings.Cut(text, "|")
	b := New(before + after)
	b.MoveTo(New(before).End(), false)
	return b
}

func withBar(b *Buffer) string {
	return b.Text(Range{To: b.Cursor()}) + "|" + b.Text(Range{b.Cursor(), b.End()})
}

func TestKeys(t *testing.T) {
	move := func(motion Motion) func(*Buffer) { return func(b *Buffer) { b.Move(motion, false) } }
	down := func(b *Buffer) { b.MoveLines(1, false) }
	selectAndIndent := func(b *Buffer) {
		b.MoveLines(3, true)
		b.Move(Home, true)
		b.Indent("  ")
	}
	typeAndUndo := func(b *Buffer) {
		for _, char := range "one two" {
			b.Type(string(char), func() {})
		}
		b.Undo()
	}
	for _, c := range []struct {
		before string
		key    func(*Buffer)
		after  string
	}{
		{"e\u0301|", move(Left), "|e\u0301"},
		{"|👩\u200d🚀a", move(Right), "👩\u200d🚀|a"},
		{"me.has_howled  |", move(WordLeft), "me.|has_howled  "},
		{"a| == b", move(WordRight), "a ==| b"},
		{"  ab|", move(Home), "  |ab"},
		{"  |ab", move(Home), "|  ab"},
		{"界界|\nabcdef", down, "界界\nabcd|ef"},
		{"abc|\n界界", down, "abc\n界|界"},
		{"\t|\nabcdef", down, "\t\nabcd|ef"},
		{"abc|\n\nabcd", func(b *Buffer) { down(b); down(b) }, "abc\n\nabc|d"},
		{"#|e\u0301#", func(b *Buffer) { b.Overwrite("x") }, "#x|#"},
		{"e|#", func(b *Buffer) { b.Overwrite("\u0301") }, "e\u0301|#"},
		{"#|\n#", func(b *Buffer) { b.Overwrite("x") }, "#x|\n#"},
		{"|", typeAndUndo, "one |"},
		{"a|\n\n b\nc", selectAndIndent, "  a\n\n   b\n|c"},
		{"   a|", func(b *Buffer) { b.Outdent("  ") }, " a|"},
	} {
		b := marked(c.before)
		c.key(b)
		if got := withBar(b); got != c.after {
			t.Errorf("%q has become %q, and not %q", c.before, got, c.after)
		}
	}
}

func TestLinesKeepTheirOwnEnds(t *testing.T) {
	b := marked("a\r\nb|\nc\rd")
	b.Insert("1\n2")
	if got, want := b.String(), "a\r\nb1\r\n2\nc\rd"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCaseCountsOnlyWithACapital(t *testing.T) {
	b := New("Wolf wolf\nWOLF w.lf")
	for text, want := range map[string]int{"wolf": 3, "Wolf": 1, "w.lf": 1, "": 0} {
		if got := len(b.Matches(text)); got != want {
			t.Errorf("%q is found %d times, and not %d", text, got, want)
		}
	}
}
