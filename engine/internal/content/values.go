package content

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/unicode/norm"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// key is one key of a TOML table, and what to do with its value.
type key struct {
	name  string
	read  func(n *node) error
	value func() data.Value // what read would take to set it as it is; nil if that is never asked
}

func hasKey(keys []key, name string) bool {
	return slices.ContainsFunc(keys, func(k key) bool { return k.name == name })
}

// spellings are the other ways to write a key.
var spellings = map[string]string{"colour": "color", "defense": "defence", "armor": "armour"}

func standardKey(name string) string { return cmp.Or(spellings[fold(name)], fold(name)) }

// synonyms are only suggested.
var synonyms = map[string]string{
	"health": "hp", "life": "hp", "hitpoints": "hp", "mind": "ai", "script": "ai", "brain": "ai", "symbol": "char", "glyph": "char",
	"character": "char", "name": "title", "description": "about", "vision": "sight", "rules": "game", "params": "param", "generator": "generate",
}

// readKeys hands each value of a table to its key, and returns all that is wrong.
func (n *node) readKeys(keys []key) error {
	given := map[string]*node{}
	return n.eachEntry(func(child *node) error {
		name := standardKey(child.key)
		i := slices.IndexFunc(keys, func(k key) bool { return k.name == name })
		if i < 0 {
			names := make([]string, len(keys))
			for i, k := range keys {
				names[i] = k.name
			}
			e := child.place.Unknown("key", child.key, names)
			if meant := synonyms[name]; slices.Contains(names, meant) {
				e.Fix("Did you mean '%s'?", meant)
			}
			return e
		}
		if first := given[name]; first != nil {
			return child.place.Errorf("'%s' repeats '%s' of line %d", child.key, first.key, first.place.Line).Fix("Keep one of the two.")
		}
		if given[name] = child; name == "param" {
			return errors.Join(child.strayKey(keys), keys[i].read(child))
		}
		return keys[i].read(child)
	})
}

func (n *node) eachEntry(read func(child *node) error) error {
	if n.kind != unstable.Table {
		return n.wrong("a table", "["+n.key+"] on a line of its own, with its keys below")
	}
	var faults []error
	for _, child := range n.children {
		faults = append(faults, read(child))
	}
	return errors.Join(faults...)
}

// wrong is the error for a value of the wrong type or range.
func (n *node) wrong(want, example string) error {
	got := n.text
	switch n.kind {
	case unstable.String:
		got = strconv.Quote(text.Shorten(n.text, 40))
	case unstable.Table:
		got = "a table"
	case unstable.Array:
		got = "a list"
	}
	return n.place.Errorf("'%s' must be %s, not %s", n.key, want, got).Fix("For example: %s", example)
}

func (n *node) number() (float64, bool) {
	digits := strings.ReplaceAll(n.text, "_", "")
	if whole, err := strconv.ParseInt(digits, 0, 64); n.kind == unstable.Integer && err == nil {
		return float64(whole), true
	}
	f, err := strconv.ParseFloat(digits, 64)
	return f, err == nil && (n.kind == unstable.Float || n.kind == unstable.Integer)
}

func (n *node) whole(low, high int) (int, bool) {
	if number, ok := n.unquotedNumber(); ok {
		n = &node{kind: unstable.Float, text: number}
	}
	f, ok := n.number()
	return int(f), ok && f == math.Trunc(f) && f >= float64(low) && f <= float64(high)
}

func wholeKey(name string, to *int, low, high int) key {
	return key{name, func(n *node) error {
		value, ok := n.whole(low, high)
		if !ok {
			return n.wrong("a whole number from "+strconv.Itoa(low)+" to "+strconv.Itoa(high), name+" = "+strconv.Itoa(max(*to, low)))
		}
		*to = value
		return nil
	}, func() data.Value { return data.Number(float64(*to)) }}
}

func (n *node) string(example string) (string, error) {
	if n.kind == unstable.String || n.loose && n.text != "" {
		return n.text, nil
	}
	return "", n.wrong("text in quotes", n.key+" = "+strconv.Quote(example))
}

func textKey(name string, to *string, example string) key {
	return key{name, func(n *node) (err error) {
		*to, err = n.string(example)
		return err
	}, func() data.Value { return data.String(*to) }}
}

// reference is the name of another file, with the place that named it.
type reference struct {
	name  string
	place fault.Place
}

func referenceKey(name string, to *reference, folder Folder, example string) key {
	return key{name, func(n *node) error {
		value, err := n.string(example)
		*to = reference{folder.short(value), n.place}
		return err
	}, func() data.Value { return data.String(to.name) }}
}

func boolKey(name string, to *bool) key {
	return key{name, func(n *node) error {
		if n.kind != unstable.Bool {
			return n.wrong("true or false", name+" = true")
		}
		*to = n.text == "true"
		return nil
	}, func() data.Value { return data.Bool(*to) }}
}

// choiceKey sets *to to the index of the value among the choices.
func choiceKey[T ~uint8](name string, to *T, choices ...string) key {
	return key{name, func(n *node) error {
		i := slices.Index(choices, fold(n.text))
		if i < 0 {
			return n.wrong(`one of "`+strings.Join(choices, `", "`)+`"`, name+" = "+strconv.Quote(choices[0]))
		}
		*to = T(i)
		return nil
	}, func() data.Value { return data.String(choices[*to]) }}
}

// symbol reads one character that fits one cell.
func symbol(place fault.Place, s string) (rune, error) {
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

func charKey(to *rune) key {
	return key{"char", func(n *node) error {
		if code, ok := n.whole(1, 254); ok && !(n.loose && code < 10) {
			*to = text.CP437(byte(code))
			return nil
		}
		value, err := n.string("b")
		if err != nil {
			return err
		}
		char, err := symbol(n.place, value)
		if err == nil {
			*to = char
		}
		return err
	}, func() data.Value { return data.String(string(*to)) }}
}

func colorKey(name string, to *engine.Color) key {
	return key{name, func(n *node) error {
		if number, ok := n.whole(0, 15); ok {
			*to = engine.Color(number)
			return nil
		}
		if n.kind != unstable.String {
			return n.wrong("a colour's number from 0 to 15, or its name", n.key+` = "brown"`)
		}
		color, err := ParseColor(n.text)
		if err != nil {
			return n.place.Or(err)
		}
		*to = color
		return nil
	}, func() data.Value { return data.String(to.String()) }}
}

var (
	colorWords = strings.NewReplacer(" ", "", "_", "", "-", "", "grey", "gray")
	colorAlias = map[string]engine.Color{"lightgray": engine.White, "darkgray": engine.Gray, "purple": engine.Magenta}
)

// ParseColor reads a colour's name or number.
func ParseColor(name string) (engine.Color, error) {
	short := colorWords.Replace(fold(name))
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

// paramKey lays free values over those that are there already.
func paramKey(to *data.Table) key {
	return key{"param", func(n *node) error {
		return n.eachEntry(func(child *node) error {
			name := data.String(child.key)
			if err := child.settleType(to.Get(name)); err != nil {
				return err
			}
			*to = to.With(name, child.plain(to.Get(name).Table()))
			return nil
		})
	}, func() data.Value { return data.Nested(*to) }}
}

// plain converts a node to plain data. A table's entries are laid over base.
func (n *node) plain(base data.Table) data.Value {
	switch n.kind {
	case unstable.Table:
		for _, child := range n.children {
			name := data.String(child.key)
			base = base.With(name, child.plain(base.Get(name).Table()))
		}
		return data.Nested(base)
	case unstable.Array:
		values := make([]data.Value, len(n.children))
		for i, child := range n.children {
			values[i] = child.plain(data.Table{})
		}
		return data.Nested(data.List(values...))
	case unstable.Bool:
		return data.Bool(n.text == "true")
	}
	if f, ok := n.number(); ok {
		return data.Number(f)
	}
	return data.String(n.text)
}
