// Package settings reads TOML, and the overrides of --set, into Go values by a table of keys. Each fault has the
// line where it was written, and a remedy. The package knows no files, and leaves the keys to its callers.
package settings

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

// Node is a TOML value with the place where it was written, which a decoder into structs would lose.
type Node struct {
	Key      string
	Place    fault.Place
	kind     unstable.Kind // Table for inline tables too
	Text     string        // a scalar, as written but without quotes
	Children []*Node       // of a table or an array, in the file's order
	Loose    bool          // It is from --set or from plain data, so a number may be meant as text.
	unquoted bool          // It is from --set and is not TOML, so its text may be meant as a number.
}

// EmptyTable returns the settings of a file that has none.
func EmptyTable() *Node { return &Node{kind: unstable.Table} }

// IsText reports whether the value is a string.
func (n *Node) IsText() bool { return n.kind == unstable.String }

// IsTable reports whether the value is a table.
func (n *Node) IsTable() bool { return n.kind == unstable.Table }

// EachEntry calls read for each entry of a table, and returns all the faults.
func (n *Node) EachEntry(read func(child *Node) error) error {
	if n.kind != unstable.Table {
		return n.Wrong("a table", "["+n.Key+"] on a line of its own, with its keys below")
	}
	var faults []error
	for _, child := range n.Children {
		faults = append(faults, read(child))
	}
	return errors.Join(faults...)
}

// Wrong is the error for a value of the wrong type or range.
func (n *Node) Wrong(want, example string) error {
	got := n.Text
	switch n.kind {
	case unstable.String:
		got = strconv.Quote(text.Shorten(n.Text, 40))
	case unstable.Table:
		got = "a table"
	case unstable.Array:
		got = "a list"
	}
	return n.Place.Errorf("'%s' must be %s, not %s", n.Key, want, got).Fix("For example: %s", example)
}

func (n *Node) asNumber() (float64, bool) {
	digits := strings.ReplaceAll(n.Text, "_", "")
	if whole, err := strconv.ParseInt(digits, 0, 64); n.kind == unstable.Integer && err == nil {
		return float64(whole), true
	}
	f, err := strconv.ParseFloat(digits, 64)
	return f, err == nil && (n.kind == unstable.Float || n.kind == unstable.Integer)
}

// AsWhole returns the value, and whether it is a whole number from low to high.
func (n *Node) AsWhole(low, high int) (int, bool) {
	f, ok := n.AsNumber(float64(low), float64(high))
	return int(f), ok && f == math.Trunc(f)
}

// AsNumber returns the value, and whether it is a number from low to high.
func (n *Node) AsNumber(low, high float64) (float64, bool) {
	if number, ok := n.unquotedNumber(); ok {
		n = &Node{kind: unstable.Float, Text: number}
	}
	f, ok := n.asNumber()
	return f, ok && f >= low && f <= high
}

// AsList returns the items of a list. A single string counts as a list of one.
func (n *Node) AsList() (items []*Node, ok bool) {
	if n.IsText() {
		return []*Node{n}, true
	}
	// Plain data cannot tell an empty list from an empty table.
	isEmptyData := n.Loose && n.kind == unstable.Table && len(n.Children) == 0
	return n.Children, n.kind == unstable.Array || isEmptyData
}

// AsText returns the value as a string. The example is for the remedy, if it is not one.
func (n *Node) AsText(example string) (string, error) {
	if n.kind == unstable.String || n.Loose && n.Text != "" {
		return n.Text, nil
	}
	return "", n.Wrong("text in quotes", n.Key+" = "+strconv.Quote(example))
}

// AsData converts a node to plain data. A table's entries are laid over base.
func (n *Node) AsData(base data.Table) data.Value {
	switch n.kind {
	case unstable.Table:
		for _, child := range n.Children {
			name := data.String(child.Key)
			base = base.With(name, child.AsData(base.Get(name).Table()))
		}
		return data.Nested(base)
	case unstable.Array:
		values := make([]data.Value, len(n.Children))
		for i, child := range n.Children {
			values[i] = child.AsData(data.Table{})
		}
		return data.Nested(data.List(values...))
	case unstable.Bool:
		return data.Bool(n.Text == "true")
	}
	if f, ok := n.asNumber(); ok {
		return data.Number(f)
	}
	return data.String(n.Text)
}

// FromData is the TOML that would say the same as a value.
func FromData(key string, v data.Value, place fault.Place) *Node {
	n := &Node{Key: key, Place: place, kind: unstable.Table, Loose: v.Kind() == data.KindTable}
	switch v.Kind() {
	case data.KindString:
		n.kind, n.Text = unstable.String, v.Text()
	case data.KindNumber:
		n.kind, n.Text = unstable.Float, strconv.FormatFloat(v.Number(), 'g', -1, 64)
	case data.KindBool:
		n.kind, n.Text = unstable.Bool, strconv.FormatBool(v.Bool())
	}
	if v.Table().Len() > 0 {
		n.kind = unstable.Array
	}
	for childKey, child := range v.Table().All() {
		n.Children = append(n.Children, FromData(childKey.Text(), child, place))
	}
	return n
}
