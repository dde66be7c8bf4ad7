package content

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// Locate takes a command's FILE, which is a map's name or a path, and returns
// that file and its project. dir is the project that --dir named, or "".
func Locate(name, dir string, embedded ...fs.FS) (*Project, File, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() && (name == "." || filepath.Base(name) != name) {
		return nil, File{}, fault.Place{File: name}.Errorf("this is a folder, and no map").Fix("'monsterm list --dir %s' shows its maps.", name)
	}
	if strings.EqualFold(filepath.Ext(name), Games.Extension) {
		return nil, File{}, fault.Place{File: name}.Errorf("this is a script, and no map").
			Fix("A mind is named by a race's ai, and a game is played on a map: monsterm play %s --game %s", DefaultMap, name)
	}
	if dir == "" && !isFile(name) && isFile(name+Maps.Extension) {
		name += Maps.Extension
	}
	onDisk := isFile(name) || filepath.Base(name) != name
	if onDisk && dir == "" {
		file, err := ReadFile(name)
		if err != nil {
			return nil, File{}, err
		}
		project, err := Open(ProjectOf(name, Maps), embedded...)
		return project, file, err
	}
	project, err := Open(dir, embedded...)
	if err != nil {
		return nil, File{}, err
	}
	var file File
	if !onDisk {
		if file, err = project.Read(Maps, name); err != nil && project.folder(Games)[fold(name)].Name != "" && project.folder(Maps)[fold(name)].Name == "" {
			err = fault.Errorf("'%s' is a game, and no map", name).Fix("Name a map too, as in: monsterm play %s --game %s", DefaultMap, name)
		}
	} else if inProject := filepath.Join(dir, name); !isFile(name) && isFile(inProject) {
		file, err = ReadFile(inProject)
	} else {
		file, err = ReadFile(name)
	}
	return project, file, err
}

// ProjectOf is the parent of the folder that a file is on, or failing that the file's own folder.
func ProjectOf(file string, folders ...Folder) string {
	dir := filepath.Dir(file)
	full, _ := filepath.Abs(dir)
	for _, s := range folders {
		if strings.HasSuffix(strings.ToLower(filepath.ToSlash(full)), "/"+s.Dir) {
			return filepath.Join(dir, strings.Repeat("../", 1+strings.Count(s.Dir, "/")))
		}
	}
	return dir
}

// ReadGame returns the game that --game names: a path to a Lua file, or one of the project's games.
func (p *Project) ReadGame(name string) (File, error) {
	_, inProject := p.Lookup(Games, name)
	if isLua := strings.EqualFold(filepath.Ext(name), Games.Extension); isLua && (isFile(name) || !inProject) {
		if file := p.pinned[name]; file.Name != "" {
			return file, nil
		}
		return ReadFile(name)
	}
	return p.Read(Games, name)
}

// Pin makes ReadGame give this file for a loose game's name, whatever becomes of it on disk.
func (p *Project) Pin(name string, file File) { p.pinned = map[string]File{name: file} }

// Within reports whether a path is, or is inside, another, and how to get there from that.
func Within(path, outer string) (relative string, ok bool) {
	path, _ = filepath.Abs(path)
	outer, _ = filepath.Abs(outer)
	relative, err := filepath.Rel(outer, path)
	return relative, err == nil && filepath.IsLocal(relative)
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}
