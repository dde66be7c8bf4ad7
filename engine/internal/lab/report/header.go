package report

import (
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/lab/sweep"
)

// indexOfName finds a name as it is spelt, or else in any letter case. It returns -1 if it is not there.
func indexOfName(names []string, name string) int {
	if i := slices.Index(names, name); i >= 0 {
		return i
	}
	return slices.IndexFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
}

func isHeader(cells []string) bool {
	missing := func(name string) bool { return indexOfName(cells, name) < 0 }
	return !slices.ContainsFunc([]string{sweep.SeedColumn, sweep.TurnsColumn, sweep.StatusColumn}, missing)
}

// columnNames undoes a change of letter case. A measure's name may have capitals of its own, so the names are
// lowered only in a header that has lost the spelling of one of the sweep's own.
func columnNames(header []string) ([]string, error) {
	columns := slices.Clone(header)
	respelt := func(name string) bool { return !slices.Contains(header, name) && indexOfName(header, name) >= 0 }
	lower := slices.ContainsFunc(sweep.FixedColumns(), respelt)
	for i, name := range columns {
		if lower {
			name = strings.ToLower(name)
		}
		if name != "" && slices.Contains(columns[:i], name) {
			return nil, fault.Errorf("there are two columns called %q", name).Fix("Delete one, or rename it.")
		}
		columns[i] = name
	}
	return columns, nil
}

// guessKeys picks out the columns of varied settings, in a file that has no notes to name them. The sweep writes
// them before the seed. Once the columns have been moved, only their names tell them from measures.
func guessKeys(columns []string) (keys []string) {
	seed := slices.Index(columns, sweep.SeedColumn)
	rest := columns[seed:]
	inOrder := slices.Contains(rest, sweep.TurnsColumn) && slices.IsSortedFunc(rest, sweep.ColumnOrder(nil))
	candidates := columns
	if inOrder {
		candidates = columns[:seed]
	}
	for _, column := range candidates {
		if mapfile.IsSettingKey(column) {
			keys = append(keys, column)
		}
	}
	return keys
}

// findKeys returns the index of each varied setting's column, and spells those columns as the keys are spelt. It
// returns false if one is missing.
func (s *sheet) findKeys(keys []string) (indexes []int, found bool) {
	for _, key := range keys {
		i := indexOfName(s.columns, key)
		if i < 0 {
			return nil, false
		}
		s.columns[i] = key
		indexes = append(indexes, i)
	}
	return indexes, true
}
