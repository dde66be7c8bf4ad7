package content

import (
	"path"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// Read returns the text of the file of that name.
func (p *Project) Read(s Folder, name string) (File, error) {
	entry, err := p.Find(s, name)
	if err != nil {
		return File{}, err
	}
	if script, ok := p.scripts[s.Path(entry.Name)]; ok {
		return script.File, nil
	}
	file, err := entry.Read()
	if err == nil && s.Extension == Minds.Extension {
		p.scripts[s.Path(entry.Name)] = Script{file, entry.OnDisk}
	}
	return file, err
}

// Script is a script that has been read. It stays as it was then, whatever becomes of its file.
type Script struct {
	File
	OnDisk bool
}

// Scripts returns those that have been read, by their paths in a project.
func (p *Project) Scripts() map[string]Script { return p.scripts }

// ReadScript is Read for a path that Scripts has given.
func (p *Project) ReadScript(scriptPath string) (Script, error) {
	for _, s := range []Folder{Minds, Games, Modules} {
		if path.Dir(scriptPath) == s.Dir || s == Modules && strings.HasPrefix(scriptPath, s.Dir+"/") {
			_, err := p.Read(s, scriptPath)
			return p.scripts[scriptPath], err
		}
	}
	return Script{}, fault.Errorf("%s is not the path of a script", scriptPath)
}

// ReadGame returns the game that --game names: a path to a Lua file, or one of the project's games.
func (p *Project) ReadGame(name string) (File, error) {
	disk := p.Disk
	_, inProject := p.Lookup(Games, name)
	if isLua := strings.EqualFold(filepath.Ext(name), Games.Extension); isLua && (disk.IsFile(name) || !inProject) {
		if file := p.pinned[name]; file.Name != "" {
			return file, nil
		}
		return ReadFile(disk, name)
	}
	return p.Read(Games, name)
}

// Pin makes ReadGame give this file for a loose game's name, whatever becomes of it on disk.
func (p *Project) Pin(name string, file File) { p.pinned = map[string]File{name: file} }
