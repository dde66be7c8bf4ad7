package content

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Locate takes a command's FILE, which is a map's name or a path, and returns
// that file and its project. dir is the project that --dir named, or "".
func Locate(name, dir string, embedded ...fs.FS) (*Project, File, error) {
	onDisk := isFile(name) || filepath.Base(name) != name
	if onDisk && dir == "" {
		file, err := ReadFile(name)
		if err != nil {
			return nil, File{}, err
		}
		project, err := Open(projectOf(name), embedded...)
		return project, file, err
	}
	project, err := Open(dir, embedded...)
	if err != nil {
		return nil, File{}, err
	}
	var file File
	if !onDisk {
		file, err = project.Read(Maps, name)
	} else if inProject := filepath.Join(dir, name); !isFile(name) && isFile(inProject) {
		file, err = ReadFile(inProject)
	} else {
		file, err = ReadFile(name)
	}
	return project, file, err
}

// projectOf is the parent of a map's maps folder, or failing that the map's own folder.
func projectOf(file string) string {
	dir := filepath.Dir(file)
	if full, err := filepath.Abs(dir); err == nil && strings.EqualFold(filepath.Base(full), Maps.Dir) {
		return filepath.Join(dir, "..")
	}
	return dir
}

// ReadGame returns the game that --game names: a path to a Lua file, or one of the project's games.
func (p *Project) ReadGame(name string) (File, error) {
	_, err := p.Find(Games, name)
	if isLua := strings.EqualFold(filepath.Ext(name), Games.Extension); isLua && (isFile(name) || err != nil) {
		return ReadFile(name)
	}
	return p.Read(Games, name)
}

func isFile(name string) bool {
	info, err := os.Stat(name)
	return err == nil && !info.IsDir()
}
