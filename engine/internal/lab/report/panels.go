package report

import (
	"cmp"
	"slices"
	"strings"

	"monsterm/engine/internal/lab/vary"
)

// layout finds the groups that each line and each chart of the page stands for.
type layout struct {
	grid     vary.Grid      // the values that the rows have, with numbers in order
	byValues map[string]int // the index of each group
}

func valuesKey(values []string) string { return strings.Join(values, "\x00") }

func (r *Report) layout() layout {
	l := layout{byValues: map[string]int{}}
	for i, g := range r.Groups {
		l.byValues[valuesKey(g.values)] = i
	}
	for i, key := range r.Keys {
		var values []string
		seen := map[string]bool{}
		for _, g := range r.Groups {
			if !seen[g.values[i]] {
				seen[g.values[i]] = true
				values = append(values, g.values[i])
			}
		}
		l.grid = append(l.grid, vary.Varied{Key: key, Values: inOrder(values)})
	}
	return l
}

// inOrder sorts values if all are numbers.
func inOrder(values []string) []string {
	numbers, ok := asNumbers(values)
	if !ok {
		return values
	}
	byValue := map[string]float64{}
	for i, value := range values {
		byValue[value] = numbers[i]
	}
	return slices.SortedStableFunc(slices.Values(values), func(a, b string) int {
		return cmp.Compare(byValue[a], byValue[b])
	})
}

// varied lists the indices of the settings that have several values, the one with the most first.
func (l layout) varied() (keys []int) {
	for i, v := range l.grid {
		if len(v.Values) > 1 {
			keys = append(keys, i)
		}
	}
	slices.SortStableFunc(keys, func(a, b int) int { return len(l.grid[b].Values) - len(l.grid[a].Values) })
	return keys
}

// cut is the groups that differ only in one setting.
type cut struct {
	settings []string // the others that are varied, as KEY=VALUE
	groups   []int    // for each value of that setting, the index of its group, or -1 if no run has it
}

func (s cut) label() string { return strings.Join(s.settings, ", ") }

// cutsAlong returns a cut along one key for each combination of the others in a grid. With the key -1, nothing is
// varied, and there is one cut of one group.
func (l layout) cutsAlong(grid vary.Grid, key int) (all []cut) {
	if key < 0 {
		return []cut{{groups: []int{l.find(nil)}}}
	}
	others := fixing(grid, key)
	for combination := range others.Size() {
		var s cut
		for i, setting := range others.Settings(combination) {
			if i != key && len(l.grid[i].Values) > 1 {
				s.settings = append(s.settings, setting)
			}
		}
		values := others.Values(combination)
		for _, values[key] = range grid[key].Values {
			s.groups = append(s.groups, l.find(values))
		}
		all = append(all, s)
	}
	return all
}

func (l layout) find(values []string) int {
	if i, found := l.byValues[valuesKey(values)]; found {
		return i
	}
	return -1
}

// fixing returns a grid in which these keys have only their first values.
func fixing(grid vary.Grid, keys ...int) vary.Grid {
	grid = slices.Clone(grid)
	for _, key := range keys {
		grid[key].Values = grid[key].Values[:1]
	}
	return grid
}
