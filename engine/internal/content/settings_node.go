package content

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// node is a TOML value with the place where it was written, which no decoder into structs would keep.
type node struct {
	key      string
	place    fault.Place
	kind     unstable.Kind // Table for inline tables too
	text     string        // a scalar, as written but without quotes
	children []*node       // of a table or an array, in the file's order
	loose    bool          // from --set, where a number may be meant as text
	unquoted bool          // a value of --set that is not TOML, so that its text may be meant as a number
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

func (n *node) string(example string) (string, error) {
	if n.kind == unstable.String || n.loose && n.text != "" {
		return n.text, nil
	}
	return "", n.wrong("text in quotes", n.key+" = "+strconv.Quote(example))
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

// nodeOf is the TOML that would say the same as a value.
func nodeOf(key string, v data.Value, place fault.Place) *node {
	n := &node{key: key, place: place, kind: unstable.Table, loose: v.Kind() == data.KindTable}
	switch v.Kind() {
	case data.KindString:
		n.kind, n.text = unstable.String, v.Text()
	case data.KindNumber:
		n.kind, n.text = unstable.Float, strconv.FormatFloat(v.Number(), 'g', -1, 64)
	case data.KindBool:
		n.kind, n.text = unstable.Bool, strconv.FormatBool(v.Bool())
	}
	if v.Table().Len() > 0 {
		n.kind = unstable.Array
	}
	for childKey, child := range v.Table().All() {
		n.children = append(n.children, nodeOf(childKey.Text(), child, place))
	}
	return n
}
