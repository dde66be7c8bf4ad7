package text

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestDecodeGivesTheSameTextHoweverItWasSaved(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8":           "aé\nb",
		"byte order mark": "\ufeffaé\nb",
		"CRLF":            "aé\r\nb",
		"CR":              "aé\rb",
		"Windows-1252":    "a\xe9\r\nb\x1a",
		"UTF-16LE":        "\xff\xfea\x00\xe9\x00\r\x00\n\x00b\x00",
		"UTF-16BE":        "\xfe\xff\x00a\x00\xe9\x00\n\x00b",
		"UTF-16, no mark": "a\x00\xe9\x00\n\x00b\x00",
	} {
		got, assumed, err := Decode([]byte(raw))
		if got != "aé\nb" || assumed != (name == "Windows-1252") || err != nil {
			t.Errorf("%s: got %q, %v, %v", name, got, assumed, err)
		}
	}
	if _, _, err := Decode([]byte("\x89PNG\x00\x00\x00")); !errors.Is(err, errBinary) {
		t.Errorf("a picture gave %v", err)
	}
}

func TestCellsKeepsLettersAndStopsControls(t *testing.T) {
	for in, want := range map[string]string{
		"ĂØ█─♣":                  "ĂØ█─♣",
		"A\u0306":                "Ă",
		"x\u0301\u0301y":         "xy",
		"\x1b[2J\x7f\u009b":      "?[2J??",
		"a\u202eb\u200bc\u00add": "a?b?c?d",
		"竜\ta":                   "? a",
	} {
		if got := string(Cells(in)); got != want {
			t.Errorf("Cells(%q) = %q, want %q", in, got, want)
		}
	}
}

func TestSafeKeepsWideTextAndLines(t *testing.T) {
	if got := Safe("竜\t\x1b]0;x\a\r\u202e\n"); got != "竜\t?]0;x???\n" {
		t.Errorf("got %q", got)
	}
}

func TestWrap(t *testing.T) {
	want := []string{"one two", "three", "", "abcdefgh", "ij"}
	if got := Wrap("one two three\n\nabcdefghij", 8); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEveryCP437GlyphFitsACell(t *testing.T) {
	for code := byte(1); code < 255; code++ {
		if !FitsCell(CP437(code)) {
			t.Errorf("CHR$(%d) is %q", code, CP437(code))
		}
	}
	if got := string([]rune{CP437(1), CP437(31), CP437(64), CP437(219)}); got != "☺▼@█" {
		t.Errorf("got %q", got)
	}
}

func TestAFileIsEncodedAsItWasRead(t *testing.T) {
	for raw, name := range map[string]string{
		"":                                    "",
		"\ufeffaé\r\nb\r":                     "",
		"a\x81\xe9\x80\n\x1a":                 "Windows-1252",
		"\xff\xfea\x00\x3d\xd8\x00\xde\n\x00": "UTF-16",
		"\xfe\xff\x00a":                       "UTF-16",
		"a\x00\xe9\x00":                       "UTF-16",
	} {
		decoded, encoding, err := DecodeExactly([]byte(raw))
		again, ok := encoding.Encode(decoded)
		hasMark := strings.Contains(decoded, "\ufeff")
		if err != nil || !ok || string(again) != raw || encoding.String() != name || hasMark {
			t.Errorf("%q is read as %q in %q, and written as %q (%v)", raw, decoded, encoding, again, err)
		}
	}
	_, legacy, _ := DecodeExactly([]byte("\xe9"))
	for _, lost := range []string{"é界", "Ã©"} { // The second would be read as UTF-8.
		if _, ok := legacy.Encode(lost); ok {
			t.Errorf("%q is said to fit Windows-1252", lost)
		}
	}
}
