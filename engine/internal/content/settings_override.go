package content

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine/internal/base/fault"
)

// parseSetting reads one --set KEY=VALUE as the TOML that would say the same.
func parseSetting(setting string) (*node, error) {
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
		n = &node{kind: unstable.String, text: value, unquoted: true}
	} else if n.kind >= unstable.LocalDate {
		n.kind = unstable.String
	}
	n.loosen(place, keys[len(keys)-1])
	for _, key := range slices.Backward(keys) {
		n.key = key
		n = &node{kind: unstable.Table, place: place, children: []*node{n}}
	}
	return n, nil
}

// parseValue reads what follows the = of a line of TOML. It returns nil if that is not valid.
func parseValue(value string) *node {
	parsed, err := parseTOML(File{}, "value = "+value, 0)
	if err != nil || len(parsed.children) != 1 {
		return nil
	}
	return parsed.children[0]
}

func (n *node) loosen(place fault.Place, key string) {
	n.place, n.loose = place, true
	for _, child := range n.children {
		if n.kind == unstable.Array {
			child.key = key
		}
		child.loosen(place, child.key)
	}
}
