package kinds

import (
	"fmt"
	"slices"
	"strings"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
)

// variantMark comes between the name of a race and that of one side's copy of it.
const variantMark = "@"

// variant returns the copy of a race that a name stands for, or nil if it stands for none.
func (r *Registry) variant(name string) *Kind {
	baseName, _, isVariant := strings.Cut(name, variantMark)
	if !isVariant {
		return nil
	}
	base, err := r.Find(baseName, content.Races)
	if err != nil || !base.HasFile() {
		return nil
	}
	if known := r.byName[name]; known != nil {
		return known[0]
	}
	entry := base.Entry
	entry.Name = name
	k := readKind(content.Races, entry)
	k.symbol = 0 // The symbol stays with the original.
	r.add(k)
	return k
}

// ForSide returns the copy of a race that fights for one side of a duel, counted from 1.
// It has that side's team and, unless mind is "", that mind.
func (r *Registry) ForSide(base *Kind, side int, team, mind string) (*Kind, error) {
	changes := base.changes.With(data.String("team"), data.String(team))
	if mind != "" {
		changes = changes.With(data.String("ai"), data.String(mind))
	}
	k := r.variant(fmt.Sprint(base.Name, variantMark, side))
	k.changes = changes
	return k, k.readData(changes, fault.Place{File: team})
}

// SideNumber is 1 or 2 for a side's copy of a race, and 0 for any other kind.
func (k *Kind) SideNumber() int {
	if k.Race == nil {
		return 0
	}
	return 1 + slices.Index([]string{variantMark + "1", variantMark + "2"}, k.Race.Side)
}
