package settings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// Key is one key of a TOML table, and what to do with its value.
type Key struct {
	Name string
	Read func(n *Node) error
	// Value returns the present setting, in a form that Read accepts. It is nil for a key that is never stored.
	Value func() data.Value
	// IsTable marks a table of free values.
	IsTable bool
	// Newer marks a key that the first release lacks. A save has it only if it differs from its default.
	Newer bool
}

// Newer returns the key, marked as Newer.
func Newer(key Key) Key {
	key.Newer = true
	return key
}

// HasKey reports whether one of the keys has that name.
func HasKey(keys []Key, name string) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k.Name == name })
}

// spellings are the other ways to write a key.
var spellings = map[string]string{"colour": "color", "colours": "colors", "defense": "defence", "armor": "armour"}

// StandardKey returns the spelling of a key that the tables of keys use.
func StandardKey(name string) string { return cmp.Or(spellings[text.Fold(name)], text.Fold(name)) }

// synonyms are the words that people try for a key. They are not accepted, but the key is suggested.
var synonyms = map[string]string{
	"health": "hp", "life": "hp", "hitpoints": "hp",
	"mind": "ai", "script": "ai", "brain": "ai",
	"symbol": "char", "glyph": "char", "character": "char",
	"name":        "title",
	"description": "about",
	"vision":      "sight",
	"rules":       "game",
	"params":      "param",
	"abilities":   "actions",
	"spells":      "actions",
	"inventory":   "capacity",
	"generator":   "generate",
	"torus":       "wrap",
	"layers":      "layer",
	"color":       "colors",
	"max":         "top",
}

// ReadKeys hands each value of a table to its key, and returns all that is wrong.
func (n *Node) ReadKeys(keys []Key) error {
	given := map[string]*Node{}
	return n.EachEntry(func(child *Node) error {
		name := StandardKey(child.Key)
		i := slices.IndexFunc(keys, func(k Key) bool { return k.Name == name })
		if i < 0 {
			return unknownKey(child, keys)
		}
		if first := given[name]; first != nil {
			return child.Place.Errorf("'%s' repeats '%s' of line %d", child.Key, first.Key, first.Place.Line).
				Fix("Keep one of the two.")
		}
		given[name] = child
		if keys[i].IsTable {
			return errors.Join(child.refuseMisplacedKey(keys), keys[i].Read(child))
		}
		return keys[i].Read(child)
	})
}

func unknownKey(n *Node, keys []Key) error {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.Name
	}
	e := n.Place.Unknown("key", n.Key, names)
	if meant := synonyms[StandardKey(n.Key)]; slices.Contains(names, meant) {
		e.Fix("Did you mean '%s'?", meant)
	} else if slices.Contains(names, "traits") && fault.Nearest(n.Key, names) == "" {
		e.Fix("%s A key of your own goes below a line [traits].", e.Remedy)
	}
	return e
}

// WholeKey is a key for a whole number from low to high.
func WholeKey(name string, to *int, low, high int) Key {
	read := func(n *Node) error {
		value, ok := n.AsWhole(low, high)
		if !ok {
			want := fmt.Sprintf("a whole number from %d to %d", low, high)
			return n.Wrong(want, name+" = "+strconv.Itoa(max(*to, low)))
		}
		*to = value
		return nil
	}
	return Key{Name: name, Read: read, Value: func() data.Value { return data.Number(float64(*to)) }}
}

// NumberKey is a key for any number from low to high. want words which those are.
func NumberKey(name string, to *float64, low, high float64, want string) Key {
	read := func(n *Node) error {
		value, ok := n.AsNumber(low, high)
		if !ok {
			return n.Wrong(want, name+" = 1")
		}
		*to = value
		return nil
	}
	return Key{Name: name, Read: read, Value: func() data.Value { return data.Number(*to) }}
}

// TextKey is a key for a string. The example is for the remedy, if it is given something else.
func TextKey(name string, to *string, example string) Key {
	read := func(n *Node) (err error) {
		*to, err = n.AsText(example)
		return err
	}
	return Key{Name: name, Read: read, Value: func() data.Value { return data.String(*to) }}
}

// BoolKey is a key for true or false.
func BoolKey(name string, to *bool) Key {
	read := func(n *Node) error {
		if n.kind != unstable.Bool {
			return n.Wrong("true or false", name+" = true")
		}
		*to = n.Text == "true"
		return nil
	}
	return Key{Name: name, Read: read, Value: func() data.Value { return data.Bool(*to) }}
}

// ChoiceKey sets *to to the index of the value among the choices.
func ChoiceKey[T ~uint8](name string, to *T, choices ...string) Key {
	read := func(n *Node) error {
		i := slices.Index(choices, text.Fold(n.Text))
		if i < 0 {
			return n.Wrong(`one of "`+strings.Join(choices, `", "`)+`"`, name+" = "+strconv.Quote(choices[0]))
		}
		*to = T(i)
		return nil
	}
	return Key{Name: name, Read: read, Value: func() data.Value { return data.String(choices[*to]) }}
}

// ParamKey is the key param.
func ParamKey(to *data.Table) Key { return TableKey("param", to) }

// TableKey is a key for a table of free values. They are laid over those that are there already.
func TableKey(key string, to *data.Table) Key {
	read := func(n *Node) error {
		return n.EachEntry(func(child *Node) error {
			name := data.String(child.Key)
			if err := child.inferType(to.Get(name)); err != nil {
				return err
			}
			*to = to.With(name, child.AsData(to.Get(name).Table()))
			return nil
		})
	}
	return Key{Name: key, IsTable: true, Read: read, Value: func() data.Value { return data.Nested(*to) }}
}
