package term

import (
	"slices"
	"strings"
	"testing"

	"github.com/nsf/termbox-go"

	"monsterm/engine"
	"monsterm/engine/internal/ui/screen"
)

func TestDecodeWhereverTheInputIsSplit(t *testing.T) {
	for input, want := range map[string]string{
		"\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D":       "up down shift-right ctrl-left",
		"\x1b[H\x1b[4~\x1b[5~\x1b[6~\x1bOE":    "home end pgup pgdn wait",
		"\x1bOP\x1b[[A\x1b[11~\x1b[19~":        "f1 f1 f1 f8",
		"\x1bOq\x1bOy\x1bOk\x1bOM":             "1 9 + enter",
		"aĂ\r\x7f\x03\x1a":                     "a Ă enter backspace ctrl-c ctrl-z",
		"a\u200db":                             "a \u200d b",
		"\x1b":                                 "esc",
		"\x1b\x1b[A\x1b\x03":                   "esc up esc ctrl-c",
		"\x1bx\x1bö\x1b[201~\x1b[?1;2u":        "alt-x alt-ö",
		"\x1b[1;6H\x1b[3;5~\x1b[2;2~\x1b[1;2R": "ctrl-shift-home ctrl-delete shift-insert shift-f3",
		"a\x1b[200~b\r\x03\x1b[A\x1b[201~c":    "a pasteb\r\x03\x1b[A c",
		"\x1b[200~cut off":                     "pastecut off",
		"\xff\xc3a\xc2\x9b\x00q":               "a ctrl-space q",
		"\x1b[1;\x03":                          "ctrl-c",
		"q\x1b[1;":                             "q",
	} {
		for cut := range len(input) {
			d := decoder{joinsPastes: true}
			var keys []string
			events := slices.Concat(d.feed([]byte(input[:cut])), d.feed([]byte(input[cut:])), d.flush())
			for _, event := range events {
				keys = append(keys, event.Key+event.Text)
			}
			if got := strings.Join(keys, " "); got != want {
				t.Errorf("%q, cut at %d: got %q, want %q", input, cut, got, want)
			}
		}
	}
}

func TestSixteenColorsAreInANSIsOrder(t *testing.T) {
	for color, want := range map[engine.Color]termbox.Attribute{
		engine.Black: termbox.ColorBlack, engine.Blue: termbox.ColorBlue, engine.Red: termbox.ColorRed,
		engine.Brown: termbox.ColorYellow, engine.Gray: termbox.ColorDarkGray,
		engine.LightCyan: termbox.ColorLightCyan, engine.Yellow: termbox.ColorLightYellow,
	} {
		if got := attribute(color, termbox.OutputNormal); got != want {
			t.Errorf("%v is attribute %d, not %d", color, got, want)
		}
	}
}

func TestAYellowBackgroundIsBrightOnWindows(t *testing.T) {
	yellow, brown := termbox.ColorLightYellow, termbox.ColorYellow
	if background(yellow, "windows") != yellow|termbox.AttrBold {
		t.Error("yellow would show as brown")
	}
	if background(brown, "windows") != brown || background(yellow, "linux") != yellow {
		t.Error("a colour that termbox gets right has been changed")
	}
}

// However the bytes are split, the keys are the same; and nothing jams the decoder.
func FuzzDecoder(f *testing.F) {
	f.Add([]byte("a\x1b[A\x1b[<0;3;4M\x1b[M !!\xc3\xb6\x1bOP\x1b[[A\xff\x1b[15;2~"), uint8(3))
	f.Fuzz(func(t *testing.T, input []byte, size uint8) {
		whole, split := decoder{joinsPastes: size%2 == 1}, decoder{joinsPastes: size%2 == 1}
		want := whole.feed(input)
		var got []screen.Event
		for piece := range slices.Chunk(input, 1+int(size)) {
			got = append(got, split.feed(piece)...)
		}
		if !slices.Equal(got, want) || len(split.held) > longestSequence+2 && !split.pasting {
			t.Errorf("whole: %v\nsplit: %v, holding %q", want, got, split.held)
		}
		split.flush()
		if !slices.Equal(split.feed([]byte{3}), []screen.Event{{Key: "ctrl-c"}}) {
			t.Error("Ctrl-C is not heard")
		}
	})
}
