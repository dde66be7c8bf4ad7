package api

import (
	"math"

	"monsterm/engine/data"
)

// isBetween reports whether v is a number from low to high. NaN is not.
func isBetween(v data.Value, low, high float64) bool {
	return v.Kind() == data.KindNumber && v.Number() >= low && v.Number() <= high
}

func isWholeBetween(v data.Value, low, high float64) bool {
	return isBetween(v, low, high) && v.Number() == math.Trunc(v.Number())
}

func isFinite(v data.Value) bool { return isBetween(v, -math.MaxFloat64, math.MaxFloat64) }

func whole(n int) data.Value { return data.Number(float64(n)) }

// record makes a table of named values. Those that are nil are left out.
func record(fields map[string]data.Value) (t data.Table) {
	for name, value := range fields {
		t = t.With(data.String(name), value)
	}
	return t
}
