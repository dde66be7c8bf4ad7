package data

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"math"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/notation"
)

// MarshalJSON loses nothing. A list is an array, and a table with plain string
// keys an object. What JSON has no form for is an object with one key that starts with $:
//
//	{"$id": 3}                a handle
//	{"$number": "+Inf"}       or "-Inf" or "NaN"
//	{"$bytes": "/w=="}        a string that is not UTF-8, in base64
//	{"$pairs": [k, v, k, v]}  any other table
func (t Table) MarshalJSON() ([]byte, error) { return t.Spell(notation.ExactJSON), nil }

var errNotData = errors.New("this is no table of plain data")

// UnmarshalJSON reads what MarshalJSON writes.
func (t *Table) UnmarshalJSON(b []byte) error {
	v, err := decodeValue(json.NewDecoder(bytes.NewReader(b)))
	if err == nil && v.Kind() != KindTable {
		return errNotData
	}
	*t = v.Table()
	return err
}

func decodeValue(d *json.Decoder) (Value, error) {
	token, err := d.Token()
	switch token := token.(type) {
	case bool:
		return Bool(token), nil
	case float64:
		return Number(token), nil
	case string:
		return String(token), nil
	case json.Delim:
		var values []Value // an object's keys and values in turn
		for d.More() {
			v, err := decodeValue(d)
			if err != nil {
				return v, err
			}
			values = append(values, v)
		}
		if _, err := d.Token(); err != nil || token == '[' {
			return Nested(List(values...)), err
		}
		if len(values) == 2 && strings.HasPrefix(values[0].text, "$") {
			return decodeSpecial(values[0].text, values[1])
		}
		return fromPairs(values)
	}
	return Value{}, errors.Join(err, errNotData)
}

func decodeSpecial(tag string, v Value) (Value, error) {
	switch tag {
	case "$id":
		if id := v.Number(); id >= 1 && id < 1<<53 && id == math.Trunc(id) {
			return Value{root: &marks[KindHandle], number: id}, nil
		}
	case "$number":
		n, err := strconv.ParseFloat(v.text, 64)
		return Number(n), err
	case "$bytes":
		raw, err := base64.StdEncoding.DecodeString(v.text)
		return String(string(raw)), err
	case "$pairs":
		var values []Value
		for _, item := range v.Table().All() {
			values = append(values, item)
		}
		return fromPairs(values)
	}
	return Value{}, errNotData
}

func fromPairs(values []Value) (Value, error) {
	var t Table
	for ; len(values) >= 2; values = values[2:] {
		if !isKey(values[0]) {
			return Value{}, errNotData
		}
		t = t.With(values[0], values[1])
	}
	if len(values) > 0 {
		return Value{}, errNotData
	}
	return Nested(t), nil
}
