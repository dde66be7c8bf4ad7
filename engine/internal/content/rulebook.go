package content

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
)

// Rulebook is all that a run takes from its map once the world is built. Saves and recordings store it.
type Rulebook struct {
	Title  string     `json:"title"`
	Game   string     `json:"game"`
	Map    string     `json:"map_file,omitzero"` // the name of its file, for another round
	Level  int        `json:"level,omitzero"`
	Levels int        `json:"levels,omitzero"`
	Kinds  []KindSpec `json:"kinds"`
}

// KindSpec is a kind, in the keys of its file.
type KindSpec struct {
	Sort    string     `json:"sort"` // "race", "item" or "terrain"
	Name    string     `json:"name"`
	Values  data.Table `json:"values"`
	Changes data.Table `json:"changes,omitzero"` // what the map and --set laid over its file
	source  *string    // its file's text when it was read; nil if that is not known
}

// Same reports whether two specs are of one kind, with the same values.
func (s KindSpec) Same(other KindSpec) bool {
	mine, _ := s.Values.MarshalJSON()
	theirs, _ := other.Values.MarshalJSON()
	return s.Sort == other.Sort && s.Name == other.Name && string(mine) == string(theirs)
}

// Rulebook returns the map's, with every kind that can be used.
func (m *Map) Rulebook() Rulebook {
	book := Rulebook{Title: m.Title, Game: m.game.name, Map: m.Name, Level: m.Level, Levels: m.Levels}
	for _, k := range m.Kinds.All() {
		if k.err != nil {
			continue
		}
		spec := KindSpec{Sort: k.Folder.Sort, Name: k.Name, Changes: k.changes, source: &k.source}
		for _, key := range k.keys() {
			spec.Values = spec.Values.With(data.String(key.name), key.value())
		}
		book.Kinds = append(book.Kinds, spec)
	}
	return book
}

// Reopening is how a rulebook is to be taken up again.
type Reopening struct {
	File          File // what to blame for a fault
	Width, Height int
	Param         data.Table
	Settings      []string // of --set
	FilesWin      bool     // a kind's file counts, even if it is not known to have changed
}

// Reopen makes a map of a rulebook. It has no grid, so it builds no world. A kind
// is as the book has it, unless its file has been changed since it was read.
func (p *Project) Reopen(book Rulebook, how Reopening) (*Map, error) {
	place := fault.Place{File: how.File.Name}
	m := &Map{
		File: how.File, Title: book.Title, Kinds: p.Registry(), game: reference{book.Game, place},
		Width: how.Width, Height: how.Height, Param: how.Param, Name: book.Map, Level: book.Level, Levels: book.Levels,
	}
	var faults []error
	for _, spec := range book.Kinds {
		faults = append(faults, m.Kinds.adopt(spec, how.FilesWin, place))
	}
	keys := slices.DeleteFunc(m.keys(), func(k key) bool {
		return !slices.Contains([]string{"title", "game", "param", "race", "item", "terrain"}, k.name)
	})
	if err := fault.Join(append(faults, m.apply(how.Settings, keys))...); err != nil {
		return nil, err
	}
	return m, nil
}

func (r *Registry) adopt(spec KindSpec, filesWin bool, place fault.Place) error {
	i := slices.IndexFunc(kindFolders, func(s Folder) bool { return s.Sort == spec.Sort })
	if i < 0 {
		return place.Errorf("'%s' is no sort of kind", spec.Sort)
	}
	r.variant(spec.Name)
	k, err := r.find(spec.Name, kindFolders[i])
	if err != nil {
		k = &Kind{Entry: Entry{Name: fold(spec.Name), File: place.File}, Folder: kindFolders[i]}
		r.kinds, r.byName[k.Name] = append(r.kinds, k), append(r.byName[k.Name], k)
	}
	k.changes = spec.Changes
	if edited := filesWin || spec.source != nil && *spec.source != k.source; edited && err == nil {
		return errors.Join(k.err, nodeOf(k.Name, data.Nested(spec.Changes), place).readKeys(k.keys()))
	}
	k.reset()
	err = nodeOf(k.Name, data.Nested(spec.Values), place).readKeys(k.keys())
	if !strings.Contains(k.Name, variantMark) {
		k.symbol = k.Char()
	}
	return err
}

// nodeOf is the TOML that would say the same as a value.
func nodeOf(key string, v data.Value, place fault.Place) *node {
	n := &node{key: key, place: place, kind: unstable.Table, loose: v.Kind() == data.KindTable}
	switch v.Kind() {
	case data.KindString:
		n.kind, n.text = unstable.String, v.Text()
	case data.KindNumber:
		n.kind, n.text = unstable.Float, strconv.FormatFloat(v.Number(), 'g', -1, 64)
	case data.KindBool:
		n.kind, n.text = unstable.Bool, strconv.FormatBool(v.Bool())
	}
	if v.Table().Len() > 0 {
		n.kind = unstable.Array
	}
	for childKey, child := range v.Table().All() {
		n.children = append(n.children, nodeOf(childKey.Text(), child, place))
	}
	return n
}

// Engine lets the engine look kinds up by name.
func (r *Registry) Engine() engine.Kinds { return byName{r} }

type byName struct{ *Registry }

func (r byName) on(folder Folder, name string) *Kind {
	for _, k := range r.byName[name] {
		if k.Folder == folder && k.err == nil {
			return k
		}
	}
	return &Kind{}
}

func (r byName) Race(name string) *engine.Race     { return r.on(Races, name).Race }
func (r byName) Item(name string) *engine.ItemKind { return r.on(Items, name).Item }

func (r byName) Terrain(name string) *engine.Terrain {
	wall := r.on(Terrains, wallName).Terrain
	if glyph, ok := WallGlyph(name); ok && wall != nil {
		return withGlyph(wall, glyph)
	}
	return r.on(Terrains, name).Terrain
}
