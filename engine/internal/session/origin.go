package session

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/store/save"
)

// origin tells a save at that path how to find the scripts again.
func (s *Setup) origin(path string) save.Origin {
	o := save.Origin{Example: s.Project.Example}
	scripts := s.Project.Scripts()
	for _, name := range slices.Sorted(maps.Keys(scripts)) {
		used := scripts[name]
		o.Scripts = append(o.Scripts, save.Script{Path: name, Own: used.OnDisk, Digest: scriptDigest(used.Text)})
	}
	if s.gameScript.name == "" {
		o.GameText = strings.TrimSuffix(s.gameScript.Text, "\n") + "\n" // An empty text would mean that there is none.
		o.Texts = s.Project.Texts()
	}
	if s.Project.Dir == "" || s.Project.Guests() != nil {
		o.Carried, o.Texts = s.carried(), nil
	} else if s.Project.HasOwnFiles() {
		relative, _ := s.Disk.Within(s.Project.Dir, filepath.Dir(path))
		o.Project = filepath.ToSlash(relative)
		o.Absolute = s.Disk.Abs(s.Project.Dir)
	}
	return o
}

// scriptDigest does not count the white space that editors add and take away.
func scriptDigest(source string) string {
	var tidy strings.Builder
	for line := range strings.Lines(strings.TrimSpace(source)) {
		tidy.WriteString(strings.TrimRight(line, " \t\n") + "\n")
	}
	return text.Digest(tidy.String())
}

// findProject returns the first folder that has a save's own scripts,
// with a warning for each script that is not as it was.
func findProject(o Options, g *save.Game) (*content.Project, []string, error) {
	origin := g.Origin
	if origin.Carried != nil && o.Dir == "" {
		project := content.FromExample(origin.Example, withMissingMinds(origin.Carried, g.Rulebook))
		project.Disk = o.Disk // for the files that --set and --game name
		return project, nil, nil
	}
	folders := []string{o.Dir}
	if o.Dir == "" {
		relative := filepath.Join(filepath.Dir(o.File), origin.Project)
		folders = []string{relative, origin.Absolute, content.ProjectOfTest(o.Disk, o.File), "."}
	}
	var first error
	for i, dir := range folders {
		project, err := content.Open(o.Disk, dir, o.Embedded...)
		if o.Dir != "" && err != nil {
			return nil, nil, err
		}
		// A save may be a stranger's, so a folder that it names must really be a project.
		namedBySave := o.Dir == "" && i < 2
		if namedBySave && (dir == "" || err != nil || !project.HasOwnFiles()) {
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
		same := scriptDigest(got.Text) == want.Digest
		switch {
		case err != nil || want.Own && !got.OnDisk && !same:
			faults = append(faults, fault.Place{File: path}.
				Errorf("its script %s is missing from %s", want.Path, folderName(project.Dir)).
				Fix("Put it back, or name the project's folder with --dir."))
		case !same && !want.Own && !got.OnDisk: // A later release has reworded or corrected a built-in script.
		case !same:
			warning := fmt.Sprintf("%s has changed since %s was saved.", got.Name, filepath.Base(path))
			warnings = append(warnings, warning)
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
