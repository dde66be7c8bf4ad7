package report

import (
	"slices"
	"strconv"
	"strings"

	"monsterm/engine/internal/lab/sweep"
)

// typedValue finds a varied value as it was typed, where a spreadsheet has made 0,5 of 0.50, or TRUE of true.
type typedValue struct {
	values []string
	byCell map[string]string
}

func newTypedValue(values []string) *typedValue {
	t := &typedValue{values, map[string]string{}}
	for _, value := range values {
		t.byCell[value] = value
	}
	return t
}

// find returns "" unless there is just one value that the cell can stand for. t may be nil.
func (t *typedValue) find(cell string) string {
	if t == nil {
		return ""
	}
	cell = sweep.UnescapeCell(cell)
	if value, known := t.byCell[cell]; known {
		return value
	}
	t.byCell[cell] = ""
	matches := slices.DeleteFunc(slices.Clone(t.values), func(value string) bool { return !standsFor(cell, value) })
	if len(matches) == 1 {
		t.byCell[cell] = matches[0]
	}
	return t.byCell[cell]
}

func standsFor(cell, value string) bool {
	typed, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return strings.EqualFold(cell, value)
	}
	return slices.ContainsFunc([]*notation{decimalPoint, decimalComma}, func(n *notation) bool {
		number, isNumber := readNumber(n.read(cell))
		return isNumber && number == typed
	})
}
