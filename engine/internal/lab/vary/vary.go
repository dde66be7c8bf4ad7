// Package vary reads --vary, and counts through the combinations of its values. It plays nothing.
package vary

import (
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// Varied is a setting with the values to try.
type Varied struct {
	Key    string   `json:"key"`
	Values []string `json:"values"`
}

// Grid is every combination of some settings' values. The last one changes fastest.
type Grid []Varied

const mostCombinations = 100_000

// Read reads each KEY=A,B,C of --vary. A value may be a range, such as 1..5 or 0.5..0.7:0.02.
func Read(flags []string) (grid Grid, err error) {
	for _, flag := range flags {
		key, list, _ := strings.Cut(flag, "=")
		v := Varied{Key: strings.TrimSpace(key)}
		place := fault.Place{File: "--vary " + flag}
		for _, value := range splitValues(list) {
			values, err := expand(value)
			if err != nil {
				return nil, place.Or(err)
			}
			v.Values = append(v.Values, values...)
		}
		if err := grid.checkNew(v, place); err != nil {
			return nil, err
		}
		grid = append(grid, v)
	}
	return grid, nil
}

// checkNew returns why a setting cannot be added to the grid, or nil.
func (g Grid) checkNew(v Varied, place fault.Place) error {
	keyRepeated := slices.ContainsFunc(g, func(other Varied) bool { return strings.EqualFold(other.Key, v.Key) })
	distinct := slices.Compact(slices.Sorted(slices.Values(v.Values)))
	switch {
	case v.Key == "" || slices.Contains(v.Values, ""):
		return place.Errorf("it takes a key and its values").Fix("For example: --vary race.bat.speed=50,100,200")
	case keyRepeated || len(distinct) < len(v.Values):
		return place.Errorf("this key, or one of its values, is given twice").Fix("Give each once.")
	case len(v.Values) > mostCombinations/g.Size():
		return place.Errorf("there would be more than %d combinations", mostCombinations).Fix("Vary less at a time.")
	}
	return nil
}

// splitValues splits at the commas that are in no brackets or quotes.
func splitValues(list string) (values []string) {
	start, depth, quoted := 0, 0, false
	for i, char := range list {
		switch {
		case char == '"':
			quoted = !quoted
		case quoted:
		case char == '[' || char == '{':
			depth++
		case char == ']' || char == '}':
			depth--
		case char == ',' && depth == 0:
			values = append(values, strings.TrimSpace(list[start:i]))
			start = i + 1
		}
	}
	return append(values, strings.TrimSpace(list[start:]))
}

// Size is the number of combinations. With nothing varied there is one.
func (g Grid) Size() int {
	size := 1
	for _, v := range g {
		size *= len(v.Values)
	}
	return size
}

// Values returns each setting's value in a combination. Combinations count from 0.
func (g Grid) Values(combination int) []string {
	values := make([]string, len(g))
	for i, v := range slices.Backward(g) {
		values[i] = v.Values[combination%len(v.Values)]
		combination /= len(v.Values)
	}
	return values
}

// Settings returns a combination as KEY=VALUE settings, as --set takes them.
func (g Grid) Settings(combination int) []string {
	settings := g.Values(combination)
	for i, v := range g {
		settings[i] = v.Key + "=" + settings[i]
	}
	return settings
}

// EachValue returns a few combinations, as settings, that between them have every value.
func (g Grid) EachValue() [][]string {
	all := [][]string{g.Settings(0)}
	for i, v := range g {
		for _, value := range v.Values[1:] {
			settings := g.Settings(0)
			settings[i] = v.Key + "=" + value
			all = append(all, settings)
		}
	}
	return all
}

// Blame makes the faults of varied settings name --vary. A run is handed them as if --set had given them.
func (g Grid) Blame(err error) error {
	var faults []error
	for _, e := range fault.All(err) {
		if setting, isSetting := strings.CutPrefix(e.File, "--set "); isSetting && g.has(setting) {
			moved := *e
			moved.File = "--vary " + setting
			moved.Remedy = strings.ReplaceAll(e.Remedy, "--set ", "--vary ")
			e = &moved
		}
		faults = append(faults, e)
	}
	return fault.Join(faults...)
}

func (g Grid) has(setting string) bool {
	key, value, _ := strings.Cut(setting, "=")
	return slices.ContainsFunc(g, func(v Varied) bool { return v.Key == key && slices.Contains(v.Values, value) })
}

// Keys are those of the varied settings.
func (g Grid) Keys() (keys []string) {
	for _, v := range g {
		keys = append(keys, v.Key)
	}
	return keys
}
