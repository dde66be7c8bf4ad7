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

func textKey(name string, to *string, example string) key {
	return key{name, func(n *node) (err error) {
		*to, err = n.string(example)
		return err
	}, func() data.Value { return data.String(*to) }}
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
