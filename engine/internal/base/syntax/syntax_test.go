package syntax

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine/internal/base/buffer"
	_ "monsterm/engine/internal/testutil"
)

// picture has a letter for the style of each byte.
func picture(s *Source) string {
	var rows []string
	for number := range s.LineCount() {
		row := ""
		for _, span := range s.Spans(number) {
			row += strings.Repeat(string(".nk1s-g"[span.Style]), len(span.Text))
		}
		rows = append(rows, row)
	}
	return strings.Join(rows, "\n")
}

func TestStyles(t *testing.T) {
	for _, c := range []struct {
		language   Language
		text, want string
	}{
		{Lua,
			`if ends ~= nil then x = "a\"--" .. 1.5 end -- if`,
			`kk.nnnn....111.kkkk.n...sssssss....111.kkk.-----`},
		{Lua, "m = [==[\n]] if\n]==] or '[['\nx", "n...ssss\nsssss\nssss.kk.ssss\nn"},
		{Lua, "--[[ a\nb ]] do\n-- [[\nx", "------\n----.kk\n-----\nn"},
		{TOML, "[race.bat] # c\nhp = -3\na.b = ['#', true]", "kkkkkkkkkk.---\nnn...11\nn.n....sss..1111."},
		{TOML, "a = \"\"\"x\n# y\"\"\" # z", "n...ssss\nssssss.---"},
		{Map, "\n+++\nhp = 1\n+++\n#+#\n+++", "\n---\nnn...1\n---\nggg\nggg"},
		{Map, "#@#\n+++", "ggg\nggg"},
	} {
		if got := picture(NewSource(c.text, c.language)); got != c.want {
			t.Errorf("the text\n%s\nhas the styles\n%s\nand not\n%s", c.text, got, c.want)
		}
	}
}

func TestEditedTextHasTheSpansOfFreshText(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"\n", "\n", "[[", "]]", "--", "[=[", "]=]", `"`, `"""`, "'", `\`, "+++", "end", "é", " ", "=", "\u2028",
	})
	rapid.Check(t, func(t *rapid.T) {
		s := NewSource("", rapid.SampledFrom([]Language{Lua, TOML, Map}).Draw(t, "language"))
		for range 30 {
			s.MoveTo(s.At(rapid.IntRange(0, 6).Draw(t, "line"), rapid.IntRange(0, 9).Draw(t, "column")), false)
			s.Insert(pieces.Draw(t, "piece"))
			s.Spans(rapid.IntRange(0, s.LineCount()-1).Draw(t, "asked"))
		}
		var state State
		for number := range s.LineCount() {
			var want []Span
			want, state = s.Language.Line(s.Line(number), state)
			joined := ""
			for _, span := range s.Spans(number) {
				joined += span.Text
			}
			if joined != s.Line(number) || !reflect.DeepEqual(s.Spans(number), want) {
				t.Fatalf("line %d of %q has %v, and not %v", number, s.String(), s.Spans(number), want)
			}
		}
	})
}

func TestTypingWithoutIndentationGivesIndentedText(t *testing.T) {
	const want = `function think(me)
  if me.hp > 1 then -- do
    endless = {
      "(",
    }
  elseif turn > 1 then

    for i = 1, 2 do say("end") end
  else
    sort(list, function(a)
      return a
    end)
  end
end`
	s := NewSource("", Lua)
	for line := range strings.Lines(want) {
		for _, char := range strings.TrimLeft(line, " ") {
			if char == '\n' {
				s.BreakLine()
			} else {
				s.TypeIndenting(string(char))
			}
		}
	}
	if s.String() != want {
		t.Errorf("got\n%s", s)
	}
}

func TestIndentationFollowsTheText(t *testing.T) {
	for _, unit := range []string{"\t", "    "} {
		s := NewSource("do\n"+unit+"do", Lua)
		s.Move(buffer.Bottom, false)
		s.BreakLine()
		indented := s.Line(2)
		s.Backspace()
		if indented != unit+unit || s.Line(2) != unit {
			t.Errorf("with %q, Enter gives %q, and Backspace %q", unit, indented, s.Line(2))
		}
	}
}
