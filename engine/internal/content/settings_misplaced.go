package content

import (
	"monsterm/engine/internal/base/fault"
)

// refuseMisplacedKey catches the commonest slip in TOML: a line added at the end of the file, and so under [param].
// Keys such as range are fair names for a parameter, so only those that cannot be meant as one count.
func (n *Node) refuseMisplacedKey(keys []Key) error {
	for _, child := range n.Children {
		name := fold(child.Key)
		if !n.Loose && (name == "ai" || name == "char" || name == "game") && HasKey(keys, name) {
			return child.Place.Errorf("'%s' stands below [param], which makes it a free value and no setting", child.Key).Fix("Move it above [param].")
		}
	}
	return nil
}

// MisplacedKey is a key that stands below [param], and has the name of a setting.
type MisplacedKey struct {
	Key   string
	Place fault.Place
}

func (n *Node) MisplacedKeys(keys []Key) (strays []MisplacedKey) {
	for _, table := range n.Children {
		for _, child := range table.Children {
			if fold(table.Key) == "param" && HasKey(keys, StandardKey(child.Key)) {
				strays = append(strays, MisplacedKey{child.Key, child.Place})
			}
		}
	}
	return strays
}
