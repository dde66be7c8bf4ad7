package settings

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/internal/base/fault"
)

// ParseOverride reads one --set KEY=VALUE as the TOML that would say the same.
func ParseOverride(setting string) (*Node, error) {
	place := fault.Place{File: "--set " + setting}
	key, value, ok := strings.Cut(setting, "=")
	keys := strings.Split(strings.TrimSpace(key), ".")
	if !ok || slices.Contains(keys, "") {
		return nil, place.Errorf("a setting is KEY=VALUE").Fix("For example: --set race.bat.speed=200")
	}
	value = strings.TrimSpace(value)
	n := parseValue(value)
	if n == nil && strings.IndexAny(value, "[{") == 0 {
		n = parseValue(respellNumbers(value))
	}
	if n == nil {
		n = &Node{kind: unstable.String, Text: value, unquoted: true}
	} else if n.kind >= unstable.LocalDate {
		n.kind = unstable.String // No setting is a date or a time.
	}
	n.markOverride(place, keys[len(keys)-1])
	for _, key := range slices.Backward(keys) {
		n.Key = key
		n = &Node{kind: unstable.Table, Place: place, Children: []*Node{n}}
	}
	return n, nil
}

// parseValue reads what follows the = of a line of TOML. It returns nil if that is not valid.
// It must not go through Parse, which calls it to work out the remedy for a syntax error.
func parseValue(value string) *Node {
	line := "value = " + value
	if len(line) > maxTOMLBytes || checkSyntax(line) != nil {
		return nil
	}
	parsed, err := buildTree("", line, 0)
	if err != nil || len(parsed.Children) != 1 {
		return nil
	}
	return parsed.Children[0]
}

// markOverride marks a value, and all that is nested in it, as coming from --set.
func (n *Node) markOverride(place fault.Place, key string) {
	n.Place = place
	n.Loose = true
	for _, child := range n.Children {
		if n.kind == unstable.Array {
			child.Key = key
		}
		child.markOverride(place, child.Key)
	}
}
