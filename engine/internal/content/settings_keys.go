package content

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/data"
)

// Key is one key of a TOML table, and what to do with its value.
type Key struct {
	Name  string
	Read  func(n *Node) error
	Value func() data.Value // what read would take to set it as it is; nil if that is never asked
}

func HasKey(keys []Key, name string) bool {
	return slices.ContainsFunc(keys, func(k Key) bool { return k.Name == name })
}

// spellings are the other ways to write a key.
var spellings = map[string]string{"colour": "color", "defense": "defence", "armor": "armour"}

func StandardKey(name string) string { return cmp.Or(spellings[fold(name)], fold(name)) }

// synonyms are only suggested.
var synonyms = map[string]string{
	"health": "hp", "life": "hp", "hitpoints": "hp", "mind": "ai", "script": "ai", "brain": "ai", "symbol": "char", "glyph": "char",
	"character": "char", "name": "title", "description": "about", "vision": "sight", "rules": "game", "params": "param", "generator": "generate",
}

// ReadKeys hands each value of a table to its key, and returns all that is wrong.
func (n *Node) ReadKeys(keys []Key) error {
	given := map[string]*Node{}
	return n.EachEntry(func(child *Node) error {
		name := StandardKey(child.Key)
		i := slices.IndexFunc(keys, func(k Key) bool { return k.Name == name })
		if i < 0 {
			names := make([]string, len(keys))
			for i, k := range keys {
				names[i] = k.Name
			}
			e := child.Place.Unknown("key", child.Key, names)
			if meant := synonyms[name]; slices.Contains(names, meant) {
				e.Fix("Did you mean '%s'?", meant)
			}
			return e
		}
		if first := given[name]; first != nil {
			return child.Place.Errorf("'%s' repeats '%s' of line %d", child.Key, first.Key, first.Place.Line).Fix("Keep one of the two.")
		}
		if given[name] = child; name == "param" {
			return errors.Join(child.refuseMisplacedKey(keys), keys[i].Read(child))
		}
		return keys[i].Read(child)
	})
}

func WholeKey(name string, to *int, low, high int) Key {
	return Key{name, func(n *Node) error {
		value, ok := n.AsWhole(low, high)
		if !ok {
			return n.Wrong("a whole number from "+strconv.Itoa(low)+" to "+strconv.Itoa(high), name+" = "+strconv.Itoa(max(*to, low)))
		}
		*to = value
		return nil
	}, func() data.Value { return data.Number(float64(*to)) }}
}

func TextKey(name string, to *string, example string) Key {
	return Key{name, func(n *Node) (err error) {
		*to, err = n.AsText(example)
		return err
	}, func() data.Value { return data.String(*to) }}
}

func BoolKey(name string, to *bool) Key {
	return Key{name, func(n *Node) error {
		if n.kind != unstable.Bool {
			return n.Wrong("true or false", name+" = true")
		}
		*to = n.Text == "true"
		return nil
	}, func() data.Value { return data.Bool(*to) }}
}

// ChoiceKey sets *to to the index of the value among the choices.
func ChoiceKey[T ~uint8](name string, to *T, choices ...string) Key {
	return Key{name, func(n *Node) error {
		i := slices.Index(choices, fold(n.Text))
		if i < 0 {
			return n.Wrong(`one of "`+strings.Join(choices, `", "`)+`"`, name+" = "+strconv.Quote(choices[0]))
		}
		*to = T(i)
		return nil
	}, func() data.Value { return data.String(choices[*to]) }}
}

// ParamKey lays free values over those that are there already.
func ParamKey(to *data.Table) Key {
	return Key{"param", func(n *Node) error {
		return n.EachEntry(func(child *Node) error {
			name := data.String(child.Key)
			if err := child.inferType(to.Get(name)); err != nil {
				return err
			}
			*to = to.With(name, child.AsData(to.Get(name).Table()))
			return nil
		})
	}, func() data.Value { return data.Nested(*to) }}
}
