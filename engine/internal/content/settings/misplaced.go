package settings

import (
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// refuseMisplacedKey catches the commonest mistake in TOML: a line added at the end of the file, and so under [param]
// or [traits].
// Keys such as range are fair names for a parameter, so it refuses only those that cannot be meant as one.
func (n *Node) refuseMisplacedKey(keys []Key) error {
	for _, child := range n.Children {
		name := text.Fold(child.Key)
		isSetting := name == "ai" || name == "char" || name == "game"
		if text.Fold(n.Key) == "traits" { // A released file may have these two under [param].
			isSetting = isSetting || name == "actions" || name == "effects"
		}
		if !n.Loose && isSetting && HasKey(keys, name) {
			return child.Place.
				Errorf("'%s' stands below [%s], which makes it a free value and no setting", child.Key, n.Key).
				Fix("Move it above [%s].", n.Key)
		}
	}
	return nil
}

// MisplacedKey is a key that stands below [param] or [traits], and has the name of a setting.
type MisplacedKey struct {
	Table string
	Key   string
	Place fault.Place
}

// MisplacedKeys returns the entries of a file's tables of free values that have the name of one of the keys.
func (n *Node) MisplacedKeys(keys []Key) (found []MisplacedKey) {
	for _, table := range n.Children {
		name := text.Fold(table.Key)
		isFree := slices.ContainsFunc(keys, func(k Key) bool { return k.IsTable && k.Name == name })
		for _, child := range table.Children {
			if isFree && HasKey(keys, StandardKey(child.Key)) {
				found = append(found, MisplacedKey{name, child.Key, child.Place})
			}
		}
	}
	return found
}
