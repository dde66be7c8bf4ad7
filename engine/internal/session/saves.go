package session

import (
	"fmt"
	"path/filepath"
	"slices"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/save"
)

// Save writes the present state, in the format that the path's extension names.
func (r *Run) Save(path string) error {
	return save.Write(r.Disk, path, r.stored(path))
}

// SaveInProject is Save for a file that stays with its project, and so names no folder of this machine.
func (r *Run) SaveInProject(path string) error {
	g := r.stored(path)
	g.Absolute = ""
	return save.Write(r.Disk, path, g)
}

func (r *Run) stored(path string) *save.Game {
	return &save.Game{Rulebook: r.rulebook(), Origin: r.origin(path), World: r.World.Inside(state.Access).State()}
}

// loadSave is Load for a save.
func loadSave(o Options) (*Setup, error) {
	g, err := save.Read(o.Disk, o.File)
	if err != nil {
		return nil, err
	}
	project, warnings, err := findProject(o, g)
	if err != nil {
		return nil, err
	}
	project.Permit(o.Set)
	s, err := reopenSave(o, project, o.File, g, false)
	if s != nil {
		s.Warnings = append(warnings, changedKinds(project, g, o.File)...)
	}
	return s, err
}

// changedKinds warns of the project's own kinds that are not as the save has them.
func changedKinds(project *content.Project, g *save.Game, path string) (warnings []string) {
	now, err := mapfile.Reopen(project, g.Rulebook, mapfile.ReopenOptions{FilesWin: true})
	if err != nil {
		return nil
	}
	specs := now.Rulebook().Kinds
	for _, old := range g.Kinds {
		same := slices.ContainsFunc(specs, func(s kinds.Spec) bool { return s.Same(old) })
		i := slices.IndexFunc(now.Kinds.All(), func(k *kinds.Kind) bool {
			return k.OnDisk && k.Name == old.Name && k.Folder.Sort == old.Sort
		})
		if i >= 0 && !same {
			const form = "%s differs from the %s in %s, which stands until that file is saved again."
			warnings = append(warnings, fmt.Sprintf(form, now.Kinds.All()[i].File, old.Sort, filepath.Base(path)))
		}
	}
	return warnings
}

func reopenSave(o Options, project *content.Project, path string, g *save.Game, filesWin bool) (*Setup, error) {
	how := reopening{
		book:     g.Rulebook,
		state:    &g.World,
		file:     content.File{Name: path},
		settings: o.Set,
		filesWin: filesWin,
	}
	switch {
	case o.Game != "":
		how.gameScript.path = o.Game
	case g.GameText != "":
		how.gameScript.File = content.File{Name: path + " (its game)", Text: g.GameText}
		how.texts = g.Texts
	}
	s, err := reopen(o, project, how)
	if s != nil {
		g.Param = s.Map.Param
		s.saved = &g.World
	}
	return s, err
}
