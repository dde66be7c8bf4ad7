package data

import (
	"math"
	"strings"
)

// key is a number or a string, in less room than a Value.
type key struct {
	number float64 // NaN for a string
	text   string
}

// key reports false unless the value is a string, or a number other than NaN.
func (v Value) key() (k key, isKey bool) {
	if v.root == &marks[KindString] {
		return key{math.NaN(), v.text}, true
	}
	// Adding 0 makes 0 of -0. They are one key, and must look the same whichever came first.
	return key{number: v.number + 0}, v.root == &marks[KindNumber] && !math.IsNaN(v.number)
}

func isKey(v Value) bool {
	_, isKey := v.key()
	return isKey
}

func (k key) isText() bool { return math.IsNaN(k.number) }

func (k key) value() Value {
	if k.isText() {
		return String(k.text)
	}
	return Number(k.number)
}

// compare puts numbers before strings.
func (k key) compare(other key) int {
	switch {
	case k.isText() && other.isText():
		return strings.Compare(k.text, other.text)
	case k.number == other.number:
		return 0
	case k.number < other.number || other.isText():
		return -1
	}
	return 1
}
