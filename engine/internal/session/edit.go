package session

import (
	"cmp"
	"path/filepath"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
)

// Sources are what an editor may change under a run: a project's folder, which is "" if
// there is none, loose scripts, and the map. run is nil if the map has not loaded.
func Sources(o Options, run *Run) (dir string, loose, maps []string) {
	if run == nil {
		dir = o.Dir
		if _, err := o.Disk.Stat(o.File); err == nil {
			dir = cmp.Or(dir, content.ProjectOfTest(o.Disk, o.File))
		}
		return cmp.Or(dir, "."), []string{o.Game}, []string{o.File, filepath.Join(dir, content.Maps.Path(o.File))}
	}
	if !run.FromSave() && run.Project.Example == "" {
		name := run.Map.File.Name
		maps = []string{name, filepath.Join(run.Project.Dir, content.Maps.Dir, filepath.Base(name))}
	}
	return run.Project.Dir, append(run.Project.Guests(), run.gameScript.path), maps
}

// scriptNamed returns the script that messages call by that name, and its path in a project.
func (s *Setup) scriptNamed(name string) (path string, script content.Script) {
	for path, script := range s.Project.Scripts() {
		if script.Name == name {
			return path, script
		}
	}
	return "", content.Script{}
}

// MindOf is the top of a monster's script, or the zero Place if it has none.
func (r *Run) MindOf(id int) fault.Place {
	all := r.Map.Kinds.All()
	i := slices.IndexFunc(all, func(k *kinds.Kind) bool { return k.Race == r.World.Monster(id).Race() })
	if i < 0 { // The player has become one of another race.
		return fault.Place{}
	}
	file, err := r.Project.Read(content.Minds, all[i].AI())
	if err != nil {
		return fault.Place{}
	}
	return file.Line(1)
}

// Editable returns a place in a script as one in a file on disk. A built-in script is
// first copied into the project, where it shadows the original. The zero Place is the game's script.
func (s *Setup) Editable(place fault.Place) (fault.Place, error) {
	place.File = cmp.Or(place.File, s.gameScript.Name)
	path, script := s.scriptNamed(place.File)
	switch {
	case script.OnDisk || place.File == s.gameScript.path || slices.Contains(s.Project.Guests(), place.File):
		return place, nil
	case s.Project.Example != "":
		return place, s.Project.NotEditable()
	case s.Project.Dir == "" || path == "":
		return place, fault.Place{File: place.File}.
			Errorf("this script is inside the file that is being played, and in no project").
			Fix("To edit scripts after taking over a recording, give replay a project with --dir.")
	}
	place.File = filepath.Join(s.Project.Dir, path)
	if s.Disk.Exists(place.File) {
		return place, nil
	}
	if err := s.Disk.MkdirAll(filepath.Dir(place.File), 0o777); err != nil {
		return place, fault.Unwritable(place.File, err)
	}
	return place, s.Disk.Replace(place.File, []byte(script.Text))
}

// StartsIn reports whether a file is the game's script, and has a start, which a reload does not run again.
func (s *Setup) StartsIn(file string) bool {
	return filepath.Clean(file) == filepath.Clean(s.gameScript.Name) && s.game.Starts()
}
