package sweep

import (
	"cmp"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/vary"
)

// The names of the sweep's own columns.
const (
	SeedColumn       = "seed"
	TurnsColumn      = "turns"
	StatusColumn     = "status"
	scoreColumn      = "score"
	HashColumn       = "hash"
	CountPrefix      = "count."
	hpColumn         = "player.hp"
	StuckColumn      = "stuck"
	FirstStuckColumn = "first_stuck"
	ErrorColumn      = "error"
)

var (
	leading  = []string{SeedColumn, TurnsColumn, StatusColumn, scoreColumn, HashColumn}
	trailing = []string{StuckColumn, FirstStuckColumn, ErrorColumn}
)

// Columns returns the sweep's own columns, for the listing of the public interface in api/.
func Columns() []string {
	return slices.Concat(leading, []string{CountPrefix + "RACE", hpColumn}, trailing)
}

// FixedColumns are those that every sweep has.
func FixedColumns() []string { return slices.Concat(leading, trailing) }

// IsMeasure reports whether a column is none of the sweep's own. It is then a measure's, or a varied setting's.
func IsMeasure(column string) bool { return rank(column, nil) == measureRank }

// HoldsText reports whether a column is one of the sweep's own that has no numbers.
func HoldsText(column string) bool {
	return column == StatusColumn || column == HashColumn || column == FirstStuckColumn || column == ErrorColumn
}

// HoldsWholeNumbers reports whether a column is one of the sweep's own that has only whole numbers.
func HoldsWholeNumbers(column string) bool {
	return !IsMeasure(column) && !HoldsText(column) && column != scoreColumn
}

// The ranks of the columns in the middle. Varied settings and the leading columns rank below 0, and the trailing
// columns above measureRank.
const (
	countRank = iota
	hpRank
	measureRank
)

// rank orders the columns. Those of one rank go by name, so the order does not depend on which run had one first.
func rank(column string, grid vary.Grid) int {
	if i := slices.IndexFunc(grid, func(v vary.Varied) bool { return v.Key == column }); i >= 0 {
		return i - len(grid) - len(leading)
	}
	if i := slices.Index(leading, column); i >= 0 {
		return i - len(leading)
	}
	if i := slices.Index(trailing, column); i >= 0 {
		return measureRank + 1 + i
	}
	switch {
	case strings.HasPrefix(column, CountPrefix):
		return countRank
	case column == hpColumn:
		return hpRank
	}
	return measureRank
}

// ColumnOrder compares two columns of a sweep that varies these settings.
func ColumnOrder(grid vary.Grid) func(a, b string) int {
	return func(a, b string) int { return cmp.Or(cmp.Compare(rank(a, grid), rank(b, grid)), cmp.Compare(a, b)) }
}
