package content

import (
	"io/fs"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/base/text"
)

// Locate takes a command's FILE, which is a map's name or a path, and returns
// that file and its project. dir is the project that --dir named, or "".
func Locate(disk files.Disk, name, dir string, embedded ...fs.FS) (*Project, File, error) {
	if disk.IsDir(name) && (name == "." || filepath.Base(name) != name) {
		return nil, File{}, fault.Place{File: name}.Errorf("this is a folder, and no map").Fix("'%s' shows its maps.", shell.Line("monsterm", "list", "--dir", name))
	}
	if strings.EqualFold(filepath.Ext(name), Games.Extension) {
		return nil, File{}, fault.Place{File: name}.Errorf("this is a script, and no map").
			Fix("A mind is named by a race's ai, and a game is played on a map: monsterm play %s --game %s", DefaultMap, shell.Line(name))
	}
	if dir == "" && !disk.IsFile(name) && disk.IsFile(name+Maps.Extension) {
		name += Maps.Extension
	}
	onDisk := disk.IsFile(name) || filepath.Base(name) != name
	if onDisk && dir == "" {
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
	var file File
	if !onDisk {
		if file, err = project.Read(Maps, name); err != nil && project.index(Games)[text.Fold(name)].Name != "" && project.index(Maps)[text.Fold(name)].Name == "" {
			err = fault.Errorf("'%s' is a game, and no map", name).Fix("Name a map too, as in: monsterm play %s --game %s", DefaultMap, shell.Line(name))
		}
	} else if inProject := filepath.Join(dir, name); !disk.IsFile(name) && disk.IsFile(inProject) {
		file, err = ReadFile(disk, inProject)
	} else {
		file, err = ReadFile(disk, name)
	}
	return project, file, err
}

// ProjectOf is the parent of the folder that a file is on, or failing that the file's own folder.
func ProjectOf(disk files.Disk, file string, folders ...Folder) string {
	dir := filepath.Dir(file)
	full := disk.Abs(dir)
	for _, s := range folders {
		if strings.HasSuffix(strings.ToLower(filepath.ToSlash(full)), "/"+s.Dir) {
			return filepath.Join(dir, strings.Repeat("../", 1+strings.Count(s.Dir, "/")))
		}
	}
	return dir
}
