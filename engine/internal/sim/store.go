package sim

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/fault"
	"monsterm/engine/internal/save"
)

// Save writes the present state, in the format that the path's extension names.
func (r *Run) Save(path string) error {
	return save.Write(path, r.stored(path))
}

// SaveInProject is Save for a file that stays with its project, and so names no folder of this machine.
func (r *Run) SaveInProject(path string) error {
	g := r.stored(path)
	g.Absolute = ""
	return save.Write(path, g)
}

func (r *Run) stored(path string) *save.Game {
	return &save.Game{Rulebook: r.rulebook(), Origin: r.origin(path), World: r.World.State()}
}

func (s *Setup) origin(path string) save.Origin {
	var o save.Origin
	scripts := s.Project.Scripts()
	for _, name := range slices.Sorted(maps.Keys(scripts)) {
		o.Scripts = append(o.Scripts, save.Script{Path: name, Own: scripts[name].OnDisk, Digest: scriptDigest(scripts[name].Text)})
	}
	if inside, ok := content.Within(s.rules.path, s.Project.Dir); ok && s.rules.path != "" {
		o.GameFile = filepath.ToSlash(inside)
		o.Scripts = append(o.Scripts, save.Script{Path: o.GameFile, Own: true, Digest: scriptDigest(s.rules.Text)})
	} else if s.rules.name == "" {
		o.GameText = s.rules.Text + "\n" // never empty
	}
	if s.Project.Dir == "" || s.Project.Guests() != nil {
		o.Carried = s.Project.Used()
	} else if s.Project.HasOwnFiles() || o.GameFile != "" {
		relative, _ := content.Within(s.Project.Dir, filepath.Dir(path))
		o.Project = filepath.ToSlash(relative)
		o.Absolute, _ = filepath.Abs(s.Project.Dir)
	}
	return o
}

// scriptDigest does not count the white space that editors add and take away.
func scriptDigest(text string) string {
	var tidy strings.Builder
	for line := range strings.Lines(strings.TrimSpace(text)) {
		tidy.WriteString(strings.TrimRight(line, " \t\n") + "\n")
	}
	return save.Digest(tidy.String())
}

// loadSave is Load for a save.
func loadSave(o Options) (*Setup, error) {
	g, err := save.Read(o.File)
	if err != nil {
		return nil, err
	}
	project, warnings, err := findProject(o, g.Origin)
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
	now, err := project.Reopen(g.Rulebook, content.Reopening{FilesWin: true})
	if err != nil {
		return nil
	}
	sheets := now.Rulebook().Kinds
	for _, old := range g.Kinds {
		same := slices.ContainsFunc(sheets, func(s content.Sheet) bool { return s.Same(old) })
		if i := slices.IndexFunc(now.Kinds.All(), func(k *content.Kind) bool { return k.OnDisk && k.Name == old.Name && k.Shelf.Sort == old.Sort }); i >= 0 && !same {
			warnings = append(warnings, fmt.Sprintf("%s differs from the %s in %s, which stands until that file is saved again.", now.Kinds.All()[i].File, old.Sort, filepath.Base(path)))
		}
	}
	return warnings
}

func reopenSave(o Options, project *content.Project, path string, g *save.Game, filesWin bool) (*Setup, error) {
	how := reopening{book: g.Rulebook, state: &g.World, file: content.File{Name: path}, settings: o.Set, filesWin: filesWin}
	switch {
	case o.Game != "":
		how.rules.path = o.Game
	case g.GameText != "":
		project.Seal()
		how.rules.File = content.File{Name: path + " (its game)", Text: g.GameText}
	case isGameFile(g.GameFile):
		how.rules.path = filepath.Join(project.Dir, g.GameFile)
	}
	s, err := reopen(o, project, how)
	if s != nil {
		g.Param, s.saved = s.Map.Param, &g.World
	}
	return s, err
}

// isGameFile keeps a save from naming anything but a script within its project.
func isGameFile(path string) bool {
	return filepath.IsLocal(path) && filepath.Ext(path) == content.Games.Extension
}

// findProject returns the first folder that has a save's own scripts, with a warning for each script that is not as it was.
func findProject(o Options, origin save.Origin) (*content.Project, []string, error) {
	if origin.Carried != nil && o.Dir == "" {
		return content.Holding(origin.Carried), nil, nil
	}
	folders := []string{o.Dir}
	if o.Dir == "" {
		folders = []string{filepath.Join(filepath.Dir(o.File), origin.Project), origin.Absolute, content.ProjectOfTest(o.File), "."}
	}
	var first error
	for i, dir := range folders {
		project, err := content.Open(dir, o.Embedded...)
		if o.Dir != "" && err != nil {
			return nil, nil, err
		}
		// A save may be a stranger's, so a folder that it names must really be a project.
		if named := o.Dir == "" && i < 2; named && (dir == "" || err != nil || !project.HasOwnFiles() && !isGameFile(origin.GameFile)) {
			continue
		}
		warnings, err := compareScripts(project, o.File, origin)
		if err == nil {
			return project, warnings, nil
		} else if first == nil {
			first = err
		}
	}
	return nil, nil, first
}

func compareScripts(project *content.Project, path string, origin save.Origin) (warnings []string, missing error) {
	var faults []error
	for _, want := range origin.Scripts {
		got, err := project.ReadScript(want.Path)
		if want.Path == origin.GameFile && isGameFile(want.Path) {
			got.File, err = content.ReadFile(filepath.Join(project.Dir, want.Path))
			got.OnDisk = true
		}
		switch same := scriptDigest(got.Text) == want.Digest; {
		case err != nil || want.Own && !got.OnDisk && !same:
			faults = append(faults, fault.Place{File: path}.Errorf("its script %s is missing from %s", want.Path, folderName(project.Dir)).
				Fix("Put it back, or name the project's folder with --dir."))
		case !same:
			warnings = append(warnings, fmt.Sprintf("%s has changed since %s was saved.", got.Name, filepath.Base(path)))
		}
	}
	return warnings, fault.Join(faults...)
}

func folderName(dir string) string {
	if dir == "." {
		return "the current folder"
	}
	return dir
}
