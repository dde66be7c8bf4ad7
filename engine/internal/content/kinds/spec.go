package kinds

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
)

// Spec is a kind, in the keys of its file.
type Spec struct {
	Sort    string     `json:"sort"` // "race", "item" or "terrain"
	Name    string     `json:"name"`
	Values  data.Table `json:"values"`
	Changes data.Table `json:"changes,omitzero"` // what the map and --set laid over its file
	// These two decide what a symbol stands for in the maps that a game reads later.
	Own    bool   `json:"own,omitzero"`    // It is not built in.
	Symbol string `json:"symbol,omitzero"` // its file's char, if the map has changed that

	source *string // its file's text when it was read; nil if that is not known
}

// Spec returns the kind as it is now, in the form that saves store.
func (k *Kind) Spec() Spec {
	spec := Spec{Sort: k.Folder.Sort, Name: k.Name, Changes: k.changes, source: &k.source}
	spec.Own = !k.BuiltIn && k.symbol != 0
	if k.symbol != 0 && k.symbol != k.Char() {
		spec.Symbol = string(k.symbol)
	}
	defaults := DefaultKeys(k.Folder)
	for i, key := range k.keys() {
		if !key.Newer || key.Value() != defaults[i].Value() {
			spec.Values = spec.Values.With(data.String(key.Name), key.Value())
		}
	}
	return spec
}

// Same reports whether two specs are of one kind, with the same values.
func (spec Spec) Same(other Spec) bool {
	if spec.Sort != other.Sort || spec.Name != other.Name {
		return false
	}
	mine, _ := spec.Values.MarshalJSON()
	theirs, _ := other.Values.MarshalJSON()
	return string(mine) == string(theirs)
}

// Restore makes a kind as a spec has it, and adds it if the project lacks it. If the kind's file has been edited
// since the spec was made, or if filesWin, the file counts instead, with the spec's changes laid over it.
func (r *Registry) Restore(spec Spec, filesWin bool, place fault.Place) error {
	i := slices.IndexFunc(Folders, func(folder content.Folder) bool { return folder.Sort == spec.Sort })
	if i < 0 {
		return place.Errorf("'%s' is no sort of kind", spec.Sort)
	}
	defer r.linkDoors()
	r.variant(spec.Name) // This adds the kind if it is a side's copy of a race.
	k, err := r.Find(spec.Name, Folders[i])
	if err != nil {
		k = &Kind{Entry: content.Entry{Name: text.Fold(spec.Name), File: place.File}, Folder: Folders[i]}
		r.add(k)
	}
	if err != nil || spec.Own && k.BuiltIn && !filesWin {
		r.promote(k)
	}
	k.changes = spec.Changes
	edited := spec.source != nil && *spec.source != k.source
	if err == nil && (edited || filesWin) {
		return errors.Join(k.err, k.readData(spec.Changes, place))
	}
	k.reset()
	err = k.readData(spec.Values, place)
	if !strings.Contains(k.Name, variantMark) {
		k.symbol = cmp.Or(firstRune(spec.Symbol), k.Char())
	}
	return err
}

// firstRune is 0 for "".
func firstRune(s string) rune {
	for _, char := range s {
		return char
	}
	return 0
}

// Values has each key of the kind's file, with its present value.
func (k *Kind) Values() (values data.Table) {
	for _, key := range k.keys() {
		values = values.With(data.String(key.Name), key.Value())
	}
	return values
}
