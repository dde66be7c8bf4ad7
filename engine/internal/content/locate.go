package content

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/base/text"
)

// Locate takes a command's FILE, which is the name of a map or of an example, or a path, and returns
// that file and its project. dir is the project that --dir named, or "".
func Locate(disk files.Disk, name, dir string, embedded ...fs.FS) (*Project, File, error) {
	if err := refuseNonMap(disk, name); err != nil {
		return nil, File{}, err
	}
	if example, ok := exampleMapNamed(disk, name, dir); ok {
		return OpenExample(disk, example)
	}
	if dir == "" && !disk.IsFile(name) && disk.IsFile(name+Maps.Extension) {
		name += Maps.Extension
	}
	isPath := disk.IsFile(name) || filepath.Base(name) != name
	if isPath && dir == "" {
		file, err := ReadFile(disk, name)
		if err != nil {
			return nil, File{}, err
		}
		project, err := Open(disk, ProjectOf(disk, name, Maps), embedded...)
		return project, file, err
	}
	project, err := Open(disk, dir, embedded...)
	if err != nil {
		return nil, File{}, err
	}
	if !isPath {
		if example, ok := project.exampleNamed(name); ok {
			return OpenExample(disk, example)
		}
		file, err := project.readNamedMap(name)
		return project, file, err
	}
	if inProject := filepath.Join(dir, name); !disk.IsFile(name) && disk.IsFile(inProject) {
		name = inProject
	}
	file, err := ReadFile(disk, name)
	return project, file, err
}

// refuseNonMap returns the error for a folder or a script that is given where a map belongs.
func refuseNonMap(disk files.Disk, name string) error {
	place := fault.Place{File: name}
	if disk.IsDir(name) && (name == "." || filepath.Base(name) != name) {
		return place.Errorf("this is a folder, and no map").
			Fix("'%s' shows its maps.", shell.Line("monsterm", "list", "--dir", name))
	}
	if strings.EqualFold(filepath.Ext(name), Games.Extension) {
		return place.Errorf("this is a script, and no map").
			Fix("A mind is named by a race's ai, and a game is played on a map: monsterm play %s --game %s",
				DefaultMap, shell.Line(name))
	}
	return nil
}

// readNamedMap is Read for a map, with a remedy for those who name a game instead, or misspell an example.
func (p *Project) readNamedMap(name string) (File, error) {
	file, err := p.Read(Maps, name)
	folded := text.Fold(name)
	if err != nil && p.Exact(Games, folded).Name != "" && p.Exact(Maps, folded).Name == "" {
		err = fault.Errorf("'%s' is a game, and no map", name).
			Fix("Name a map too, as in: monsterm play %s --game %s", DefaultMap, shell.Line(name))
	} else if _, isMap := p.Lookup(Maps, name); !isMap {
		known := append(p.Names(Maps), Examples()...)
		if slices.Contains(Examples(), fault.Nearest(Maps.NameOf(name), known)) {
			err = p.Unknown(Maps, Maps.NameOf(name), known)
		}
	}
	return file, err
}

// ProjectOf returns the project that has a file in one of these folders, or else the file's own folder.
func ProjectOf(disk files.Disk, file string, folders ...Folder) string {
	dir := filepath.Dir(file)
	full := disk.Abs(dir)
	for _, folder := range folders {
		if strings.HasSuffix(strings.ToLower(filepath.ToSlash(full)), "/"+folder.Dir) {
			return filepath.Join(dir, strings.Repeat("../", 1+strings.Count(folder.Dir, "/")))
		}
	}
	return dir
}
