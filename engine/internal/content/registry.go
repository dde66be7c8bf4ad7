package content

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// kindFolders are the folders that the registry is filled from.
var kindFolders = []Folder{Races, Items, Terrains}

// Registry knows every kind of a project, by name and by symbol.
type Registry struct {
	project *Project
	kinds   []*Kind // the project's own first
	byName  map[string][]*Kind
	legend  map[rune]*Kind
}

// Registry reads all the project's kinds afresh.
func (p *Project) Registry() *Registry {
	r := &Registry{project: p, byName: map[string][]*Kind{}, legend: map[rune]*Kind{}}
	for _, folder := range kindFolders {
		for _, entry := range p.List(folder) {
			r.kinds = append(r.kinds, readKind(folder, entry))
		}
	}
	slices.SortStableFunc(r.kinds, func(a, b *Kind) int { return a.rank - b.rank })
	for _, k := range r.kinds {
		r.byName[k.Name] = append(r.byName[k.Name], k)
	}
	return r
}

// All returns every kind, broken ones too.
func (r *Registry) All() []*Kind { return r.kinds }

// Named returns the usable kind of that name from one of the folders.
func (r *Registry) Named(name string, folders ...Folder) (*Kind, error) {
	k, err := r.find(name, folders...)
	if err != nil {
		return nil, err
	}
	return k, r.Check(k)
}

func (r *Registry) find(name string, folders ...Folder) (*Kind, error) {
	folded := fold(name)
	for _, k := range r.byName[folded] {
		if slices.Contains(folders, k.Folder) {
			return k, nil
		}
	}
	var known, sorts []string
	for _, folder := range folders {
		known, sorts = append(known, r.project.Names(folder)...), append(sorts, folder.Sort)
	}
	err := r.project.unknown(folders[0], folded, known)
	err.Cause = strings.Replace(err.Cause, folders[0].Sort, strings.Join(sorts, " or "), 1)
	if others := r.byName[folded]; len(others) > 0 {
		err.Cause = "'" + name + "' is in " + others[0].Folder.Dir + "/, and here it takes a " + strings.Join(sorts, " or ")
	}
	return nil, err
}

// Check returns what is wrong with a kind's file, or with the names in it.
func (r *Registry) Check(k *Kind) error {
	faults := []error{k.err}
	if k.ai.name != "" {
		if _, err := r.project.find(Minds, k.ai.name); err != nil {
			faults = append(faults, k.ai.place.Or(err))
		}
	}
	for _, terrain := range k.passes {
		if _, err := r.find(terrain.name, Terrains); err != nil {
			faults = append(faults, terrain.place.Or(err))
		}
	}
	return errors.Join(faults...)
}

// bySymbol returns the kind that a symbol of the grid stands for. The legend
// comes first, then a project's kinds, then the built-in ones.
func (r *Registry) bySymbol(symbol rune) (*Kind, error) {
	if k := r.legend[symbol]; k != nil {
		return k, r.Check(k)
	}
	if symbol == ' ' {
		return r.Named("floor", Terrains)
	}
	var claims []*Kind
	for _, k := range r.kinds {
		if k.symbol == symbol && (claims == nil || k.rank == claims[0].rank) {
			claims = append(claims, k)
		}
	}
	if i := slices.IndexFunc(r.kinds, func(k *Kind) bool { return k.Char() == symbol }); claims == nil && i >= 0 {
		claims = append(claims, r.kinds[i]) // the map itself gave it this char
	}
	if i := slices.IndexFunc(claims, func(k *Kind) bool { return k.Terrain != nil && k.Name == "floor" }); i >= 0 {
		claims = claims[i : i+1] // dust is drawn as a dot too
	}
	switch len(claims) {
	case 0:
		return r.byShape(symbol)
	case 1:
		return claims[0], r.Check(claims[0])
	}
	return nil, fault.Errorf("the symbol '%c' is the char of both %s and %s", symbol, claims[0].File, claims[1].File).
		Fix("Give one of them another char, or choose in the map's [legend]: \"%c\" = %q", symbol, claims[0].Name)
}

// byShape returns the kind of a symbol that no kind has: any blank is floor, and any line of a box is wall.
func (r *Registry) byShape(symbol rune) (*Kind, error) {
	switch {
	case unicode.Is(unicode.Zs, symbol) && text.FitsCell(symbol):
		return r.Named("floor", Terrains)
	case isWallGlyph(symbol):
		return r.wallDrawnAs(symbol)
	}
	return nil, errUnknownSymbol
}

var errUnknownSymbol = errors.New("unknown symbol")

// broken returns the faults of the project's own kinds.
func (r *Registry) broken() []error {
	var faults []error
	for _, k := range r.kinds {
		if k.err != nil {
			faults = append(faults, k.err)
		}
	}
	return faults
}
