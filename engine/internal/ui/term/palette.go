package term

import (
	"runtime"
	"slices"
	"strings"

	"github.com/nsf/termbox-go"

	"monsterm/engine"
	"monsterm/engine/internal/ui/screen"
)

// depth is how many colours a terminal has.
type depth uint8

const (
	noColors depth = iota
	colors16
	colors256
	colorsRGB
)

// wantedColors is how many colours the environment says that the terminal has.
func wantedColors(env func(string) string) depth {
	name := env("TERM")
	has := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(name, part) })
	}
	saysRGB := env("COLORTERM") == "truecolor" || env("COLORTERM") == "24bit"
	switch {
	case env("NO_COLOR") != "":
		return noColors
	case saysRGB || has("direct", "kitty", "alacritty", "wezterm", "foot", "ghostty"):
		return colorsRGB
	case has("256"):
		return colors256
	case strings.HasPrefix(name, "vt") && !has("vte") || strings.HasSuffix(name, "-mono"):
		return noColors
	}
	return colors16
}

// palette has termbox's attribute for each of QBasic's colours. It is nil without colours.
type palette []termbox.Attribute

var outputModes = map[depth]termbox.OutputMode{
	colors16: termbox.OutputNormal, colors256: termbox.Output256, colorsRGB: termbox.OutputRGB,
}

// newPalette sets termbox's output mode. Windows stays in the normal one, whatever is asked for.
func newPalette(want depth) palette {
	if want == noColors {
		termbox.SetOutputMode(termbox.OutputNormal)
		return nil
	}
	mode := termbox.SetOutputMode(outputModes[want])
	p := make(palette, 16)
	for i := range p {
		p[i] = attribute(engine.Color(i), mode)
	}
	return p
}

// attribute is a colour in a mode. In the indexed modes termbox counts from 1.
func attribute(c engine.Color, mode termbox.OutputMode) termbox.Attribute {
	r, g, b := c.RGB()
	switch mode {
	case termbox.OutputRGB:
		return termbox.RGBToAttribute(r, g, b)
	case termbox.Output256:
		// The cube's levels 0, 95, 175 and 255 are the nearest to CGA's, and no theme changes them.
		level := func(n uint8) termbox.Attribute { return [...]termbox.Attribute{0, 1, 3, 5}[n/0x55] }
		return 1 + 16 + 36*level(r) + 6*level(g) + level(b)
	}
	const ansiOrder = "04261537"
	return 1 + termbox.Attribute(ansiOrder[c&7]-'0') + termbox.Attribute(c&8)
}

func (p palette) attributes(ink screen.Ink) (fore, back termbox.Attribute) {
	switch {
	case p != nil:
		return p[ink.Fore&15], background(p[ink.Back&15], runtime.GOOS)
	case ink.Inverse():
		return termbox.ColorDefault | termbox.AttrReverse, termbox.ColorDefault
	case ink.Faint():
		return termbox.ColorDefault | termbox.AttrDim, termbox.ColorDefault
	}
	return termbox.ColorDefault, termbox.ColorDefault
}

// background corrects termbox's table for Windows, where a yellow background lacks its intensity and shows as brown.
func background(color termbox.Attribute, system string) termbox.Attribute {
	if system == "windows" && color == termbox.ColorLightYellow {
		return color | termbox.AttrBold
	}
	return color
}
