package content

import (
	"monsterm/engine/internal/base/fault"
)

// strayKey catches the commonest slip in TOML: a line added at the end of the file, and so under [param].
// Keys such as range are fair names for a parameter, so only those that cannot be meant as one count.
func (n *node) strayKey(keys []key) error {
	for _, child := range n.children {
		name := fold(child.key)
		if !n.loose && (name == "ai" || name == "char" || name == "game") && hasKey(keys, name) {
			return child.place.Errorf("'%s' stands below [param], which makes it a free value and no setting", child.key).Fix("Move it above [param].")
		}
	}
	return nil
}

// Stray is a key that stands below [param], and has the name of a setting.
type Stray struct {
	Key   string
	Place fault.Place
}

func (n *node) strays(keys []key) (strays []Stray) {
	for _, table := range n.children {
		for _, child := range table.children {
			if fold(table.key) == "param" && hasKey(keys, standardKey(child.key)) {
				strays = append(strays, Stray{child.key, child.place})
			}
		}
	}
	return strays
}
