package sweep

import (
	"slices"

	"monsterm/engine/internal/lab/vary"
)

// The most lines that a reader can tell apart in one chart, and the most charts of one thing.
const (
	MostLines  = 7
	mostPanels = 4
)

// MainKey is the index of the setting that has the most values, or -1 if nothing is varied.
func MainKey(grid vary.Grid) int {
	main := -1
	for i, v := range grid {
		if main < 0 || len(v.Values) > len(grid[main].Values) {
			main = i
		}
	}
	return main
}

// Charted returns the part of a grid that fits a few charts: at most so many values of the MainKey, in each of a few
// combinations of the other settings.
func Charted(grid vary.Grid, most int) vary.Grid {
	main := MainKey(grid)
	if main < 0 {
		return nil
	}
	others := Thin(slices.Delete(slices.Clone(grid), main, main+1), mostPanels)
	return slices.Insert(others, main, Thin(grid[main:main+1], most)...)
}

// Thin returns a grid of at most so many combinations. The values that it keeps are evenly spread over each list.
func Thin(grid vary.Grid, most int) vary.Grid {
	thinned := slices.Clone(grid)
	for thinned.Size() > most {
		longest := &thinned[MainKey(thinned)]
		longest.Values = longest.Values[:min(most, len(longest.Values)-1)]
	}
	for i, v := range grid {
		kept := make([]string, len(thinned[i].Values))
		gaps := max(1, len(kept)-1)
		for n := range kept {
			kept[n] = v.Values[(n*(len(v.Values)-1)+gaps/2)/gaps]
		}
		thinned[i].Values = kept
	}
	return thinned
}

// hasCombination reports whether each of these values is in the grid.
func hasCombination(grid vary.Grid, values []string) bool {
	for i, v := range grid {
		if !slices.Contains(v.Values, values[i]) {
			return false
		}
	}
	return true
}
