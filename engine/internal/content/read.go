package content

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// Read returns the text of the file of that name.
func (p *Project) Read(folder Folder, name string) (File, error) {
	entry, err := p.Find(folder, name)
	if err != nil {
		return File{}, err
	}
	if script, ok := p.scripts[folder.Path(entry.Name)]; ok {
		return script.File, nil
	}
	file, err := entry.Read()
	if err == nil && folder.Extension == Minds.Extension {
		p.scripts[folder.Path(entry.Name)] = Script{file, entry.OnDisk}
	}
	return file, err
}

// ReadAreaMap is Read for a map that a game names. It counts as one of the Scripts from then on.
func (p *Project) ReadAreaMap(name string) (File, error) {
	file, err := p.Read(Maps, name)
	if entry, _ := p.Lookup(Maps, name); err == nil {
		p.scripts[Maps.Path(entry.Name)] = Script{file, entry.OnDisk}
	}
	return file, err
}

// namesMaps matches a call of one of the functions that take a map's name.
var namesMaps = regexp.MustCompile(`\b(enter|stamp|map_size)\s*[("'{]`)

// MayNameMaps reports whether a script seems to read maps, so that they must be kept with it.
func MayNameMaps(script string) bool { return namesMaps.MatchString(script) }

// AreaMaps are the maps that a script could name, but for the built-in ones.
func (p *Project) AreaMaps() []Entry {
	return slices.DeleteFunc(p.List(Maps), func(e Entry) bool {
		return e.BuiltIn || !strings.EqualFold(path.Ext(e.path), Maps.Extension)
	})
}

// Script is a script that has been read. It stays as it was then, whatever becomes of its file.
type Script struct {
	File
	OnDisk bool
}

// Scripts returns the scripts that have been read, by their paths in a project.
func (p *Project) Scripts() map[string]Script { return p.scripts }

// ReadScript is Read for a path that Scripts has given.
func (p *Project) ReadScript(scriptPath string) (Script, error) {
	if path.Dir(scriptPath) == Maps.Dir {
		_, err := p.ReadAreaMap(scriptPath)
		return p.scripts[scriptPath], err
	}
	for _, folder := range []Folder{Minds, Games, Actions, Effects, Modules} {
		if path.Dir(scriptPath) == folder.Dir || folder == Modules && strings.HasPrefix(scriptPath, folder.Dir+"/") {
			_, err := p.Read(folder, scriptPath)
			return p.scripts[scriptPath], err
		}
	}
	return Script{}, fault.Errorf("%s is not the path of a script", scriptPath)
}

// ReadGame returns the game that --game names: a path to a Lua file, or one of the project's games.
func (p *Project) ReadGame(name string) (File, error) {
	disk := p.Disk
	_, inProject := p.Lookup(Games, name)
	isLua := strings.EqualFold(filepath.Ext(name), Games.Extension)
	if isLua && (disk.IsFile(name) || !inProject) {
		if file := p.pinned[name]; file.Name != "" {
			return file, nil
		}
		return ReadFile(disk, name)
	}
	return p.Read(Games, name)
}

// Pin makes ReadGame give this file for the path of a game, whatever becomes of it on disk.
func (p *Project) Pin(name string, file File) { p.pinned = map[string]File{name: file} }
