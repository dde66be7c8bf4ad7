package data

import (
	"strconv"

	"monsterm/engine/internal/base/notation"
)

// Spell writes the table in one of monsterm's own notations. No other program can call it, and it is not promised.
func (t Table) Spell(n *notation.Notation) []byte { return t.spell(nil, n, n.Limit) }

// spell appends the table to b. room is how many bytes it may take before the rest is left out.
func (t Table) spell(b []byte, n *notation.Notation, room int) []byte {
	layout := n.Layout(t.Count() > 0 && t.IsList(), t.hasPlainKeys(n))
	hasKey := func(key string) bool { return t.Get(String(key)).Kind() != KindNil }
	b = append(b, layout.Open...)
	start := len(b)
	for key, value := range t.All() {
		if len(b) > start {
			b = append(b, layout.Between...)
		}
		left := room - (len(b) - start)
		if left < 0 {
			b = append(b, "..."...)
			break
		}
		switch layout.Keys {
		case notation.KeysAsKeys:
			described := notation.Key{IsText: key.Kind() == KindString, Text: key.text, Clashes: hasKey}
			b = append(b, n.Key(described, string(key.spell(nil, n, left)))...)
		case notation.KeysAsValues:
			b = append(key.spell(b, n, left), layout.Between...)
		}
		b = value.spell(b, n, left)
	}
	return append(b, layout.Close...)
}

func (t Table) hasPlainKeys(n *notation.Notation) bool {
	if n.PlainKey == nil {
		return true
	}
	for key := range t.All() {
		if key.Kind() != KindString || !n.PlainKey(key.text) {
			return false
		}
	}
	return true
}

func (v Value) spell(b []byte, n *notation.Notation, room int) []byte {
	switch v.Kind() {
	case KindTable:
		return v.Table().spell(b, n, room)
	case KindBool:
		return strconv.AppendBool(b, v.Bool())
	case KindHandle:
		return append(b, n.Handle(v.Handle())...)
	case KindString:
		return append(b, n.Text(v.text, room)...)
	}
	return append(b, n.Number(v.number)...)
}
