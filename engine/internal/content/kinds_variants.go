package content

import (
	"strings"
)

// variantMark comes between the name of a race and that of one side's copy of it.
const variantMark = "@"

// variant returns the copy of a race that a name stands for, or nil if it stands for none.
func (r *Registry) variant(name string) *Kind {
	baseName, _, isVariant := strings.Cut(name, variantMark)
	base, err := r.Find(baseName, Races)
	if !isVariant || err != nil || base.files == nil {
		return nil
	} else if known := r.byName[name]; known != nil {
		return known[0]
	}
	entry := base.Entry
	entry.Name = name
	k := readKind(Races, entry)
	k.symbol, r.kinds, r.byName[name] = 0, append(r.kinds, k), []*Kind{k}
	return k
}
