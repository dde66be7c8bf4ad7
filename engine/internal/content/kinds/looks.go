package kinds

import (
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content/settings"
)

// ParseSymbol reads one character that fits one cell.
func ParseSymbol(place fault.Place, s string) (rune, error) {
	runes := []rune(norm.NFC.String(s))
	if len(runes) != 1 {
		return 0, place.Errorf("%q is not one character", s).Fix("Use one letter or sign, such as \"b\".")
	}
	if !text.FitsCell(runes[0]) {
		return 0, place.Errorf("%q (%U) does not fill exactly one cell of the screen", s, runes[0]).
			Fix("Use a letter or a sign of ordinary width; most emoji and East Asian characters are two cells wide.")
	}
	return runes[0], nil
}

// charKey takes a character, or its code in CP437 as QBasic's CHR$ does. In --set, one digit is that digit.
func charKey(to *rune) settings.Key {
	read := func(n *settings.Node) error {
		if code, ok := n.AsWhole(1, 254); ok && !(n.Loose && code < 10) {
			*to = text.CP437(byte(code))
			return nil
		}
		value, err := n.AsText("b")
		if err != nil {
			return err
		}
		char, err := ParseSymbol(n.Place, value)
		if err == nil {
			*to = char
		}
		return err
	}
	return settings.Key{Name: "char", Read: read, Value: func() data.Value { return data.String(string(*to)) }}
}

// ColorKey is a key for a colour, by its name or its number.
func ColorKey(name string, to *engine.Color) settings.Key {
	read := func(n *settings.Node) error {
		if number, ok := n.AsWhole(0, 15); ok {
			*to = engine.Color(number)
			return nil
		}
		if !n.IsText() {
			return n.Wrong("a colour's number from 0 to 15, or its name", n.Key+` = "brown"`)
		}
		color, err := ParseColor(n.Text)
		if err != nil {
			return n.Place.Or(err)
		}
		*to = color
		return nil
	}
	return settings.Key{Name: name, Read: read, Value: func() data.Value { return data.String(to.String()) }}
}

var (
	colorWords = strings.NewReplacer(" ", "", "_", "", "-", "", "grey", "gray")
	colorAlias = map[string]engine.Color{"lightgray": engine.White, "darkgray": engine.Gray, "purple": engine.Magenta}
)

// colorByUsualName is the quick way, for a script that colours many things in each turn.
var colorByUsualName = func() map[string]engine.Color {
	colors := map[string]engine.Color{}
	for color := range engine.BrightWhite + 1 {
		colors[color.String()] = color
	}
	return colors
}()

// ParseColor reads a colour's name or number.
func ParseColor(name string) (engine.Color, error) {
	if color, isUsual := colorByUsualName[name]; isUsual {
		return color, nil
	}
	short := colorWords.Replace(text.Fold(name))
	if color, ok := colorAlias[short]; ok {
		return color, nil
	}
	var names []string
	for color := range engine.BrightWhite + 1 {
		if short == colorWords.Replace(color.String()) || short == strconv.Itoa(int(color)) {
			return color, nil
		}
		names = append(names, color.String())
	}
	return 0, fault.Place{}.Unknown("colour", name, names)
}
