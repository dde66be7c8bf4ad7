package kinds

import (
	"errors"
	"slices"
	"strings"

	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
)

// Folders are the folders that the registry is filled from.
var Folders = []content.Folder{content.Races, content.Items, content.Terrains}

// Registry knows every kind of a project, by name and by symbol.
type Registry struct {
	Project *content.Project
	kinds   []*Kind // the project's own first
	byName  map[string][]*Kind
}

// Read reads all the project's kinds afresh.
func Read(p *content.Project) *Registry {
	r := &Registry{Project: p, byName: map[string][]*Kind{}}
	for _, folder := range Folders {
		for _, entry := range p.List(folder) {
			r.kinds = append(r.kinds, readKind(folder, entry))
		}
	}
	slices.SortStableFunc(r.kinds, func(a, b *Kind) int { return a.Rank - b.Rank })
	for _, k := range r.kinds {
		r.byName[k.Name] = append(r.byName[k.Name], k)
	}
	r.linkDoors()
	return r
}

func (r *Registry) add(k *Kind) {
	r.kinds = append(r.kinds, k)
	r.byName[k.Name] = append(r.byName[k.Name], k)
}

// promote puts a kind among the project's own, which come before the built-in ones of the same name or symbol.
func (r *Registry) promote(k *Kind) {
	byRank := func(a, b *Kind) int { return a.Rank - b.Rank }
	k.Rank, k.BuiltIn = 0, false
	slices.SortStableFunc(r.kinds, byRank)
	slices.SortStableFunc(r.byName[k.Name], byRank)
}

// All returns every kind, broken ones too.
func (r *Registry) All() []*Kind { return r.kinds }

// AllNamed returns the kinds of that name from every folder, broken ones too.
func (r *Registry) AllNamed(name string) []*Kind { return r.byName[text.Fold(name)] }

// Named returns the usable kind of that name from one of the folders.
func (r *Registry) Named(name string, folders ...content.Folder) (*Kind, error) {
	k, err := r.Find(name, folders...)
	if err != nil {
		return nil, err
	}
	return k, r.Check(k)
}

// Find is Named without the check, so the kind may be broken.
func (r *Registry) Find(name string, folders ...content.Folder) (*Kind, error) {
	folded := text.Fold(name)
	for _, k := range r.byName[folded] {
		if slices.Contains(folders, k.Folder) {
			return k, nil
		}
	}
	var known, sorts []string
	for _, folder := range folders {
		known = append(known, r.Project.Names(folder)...)
		sorts = append(sorts, folder.Sort)
	}
	wanted := strings.Join(sorts, " or ")
	err := r.Project.Unknown(folders[0], folded, known)
	err.Cause = strings.Replace(err.Cause, folders[0].Sort, wanted, 1)
	if others := r.byName[folded]; len(others) > 0 {
		err.Cause = "'" + name + "' is in " + others[0].Folder.Dir + "/, and here it takes a " + wanted
	}
	return nil, err
}

// Check returns what is wrong with a kind's file, or with the names in it.
func (r *Registry) Check(k *Kind) error {
	faults := []error{k.err, r.checkDoor(k)}
	checkScripts := func(folder content.Folder, scripts ...Reference) {
		for _, script := range scripts {
			if _, err := r.Project.Find(folder, script.Name); err != nil {
				faults = append(faults, script.Place.Or(err))
			}
		}
	}
	if k.mind.Name != "" {
		checkScripts(content.Minds, k.mind)
	}
	checkScripts(content.Actions, k.actions...)
	checkScripts(content.Effects, k.effects...)
	for _, terrain := range k.passes {
		if _, err := r.Find(terrain.Name, content.Terrains); err != nil {
			faults = append(faults, terrain.Place.Or(err))
		}
	}
	return errors.Join(faults...)
}

// Faults returns the faults of the project's own kinds.
func (r *Registry) Faults() []error {
	var faults []error
	for _, k := range r.kinds {
		if k.err != nil {
			faults = append(faults, k.err)
		}
	}
	return faults
}
