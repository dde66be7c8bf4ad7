// Package content finds and reads what users write: races, terrain, maps and
// the text of scripts, on disk or embedded. It runs no Lua and draws nothing.
package content

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	builtinMaps "monsterm/maps"
	"monsterm/races"
	"monsterm/scripts"
)

// Project is a user's folder, laid over the embedded files.
type Project struct {
	Disk      files.Disk
	Dir       string  // "" if it has no folder
	layers    []layer // the one that wins comes first
	folders   map[Folder]map[string]Entry
	scripts   map[string]Script   // those that have been read, by their paths in a project
	texts     map[string]string   // that games have read, by the names that they used
	held      map[string]string   // the texts that Holding was given
	misplaced map[Folder][]string // what astray has found
	permitted []string
	sealed    bool
	pinned    map[string]File // loose games, by the names that --game gave them
	shared    *sharedTexts    // nil unless it is a snapshot
}

type layer struct {
	files  fs.FS
	prefix string // the folder of a project that files is the content of, with its slash
	onDisk bool
	// Another folder's scripts have guest before their names, and are in dir.
	guest, dir string
}

// Entry is a file in a folder.
type Entry struct {
	Name     string // in lower case, without the extension; a module's may have folders, as in "ai/util"
	File     string // its path, as messages show it
	OnDisk   bool   // not embedded
	BuiltIn  bool   // neither the user's nor a program's own
	guest    bool
	rank     int // 0 for the project's own; the built-in ones have the highest
	files    fs.FS
	path     string
	misnamed error // why it cannot be used under its present name
}

// Open returns the project in dir. A program's own embedded files lie between
// that folder and the built-in ones.
func Open(disk files.Disk, dir string, embedded ...fs.FS) (*Project, error) {
	dir = cmp.Or(dir, ".")
	if !disk.IsDir(dir) {
		return nil, fault.Place{File: dir}.Errorf("there is no such folder").
			Fix("A project is a folder with any of races/, scripts/ and maps/ in it.")
	}
	p := Offline(embedded...)
	p.Disk, p.Dir = disk, dir
	p.layers = slices.Insert(p.layers, 0, layer{files: disk.Sub(dir), onDisk: true})
	return p, nil
}

// Offline returns a project that has no folder, and so never reads the disk.
func Offline(embedded ...fs.FS) *Project {
	p := (&Project{Disk: files.InMemory(nil)}).Fresh()
	for _, own := range embedded {
		p.layers = append(p.layers, layer{files: own})
	}
	p.layers = append(p.layers,
		layer{files: races.Files, prefix: "races/"},
		layer{files: scripts.Files, prefix: "scripts/"},
		layer{files: builtinMaps.Files, prefix: "maps/"})
	return p
}

// Holding returns a project without a folder that has these files, by their paths, over the built-in ones.
func Holding(carried map[string]string) *Project {
	scripts, texts := map[string]string{}, map[string]string{}
	for name, text := range carried {
		if plain, isText := strings.CutPrefix(name, textPrefix); isText {
			texts[plain] = text
		} else if fs.ValidPath(name) {
			scripts[name] = text
		}
	}
	p := Offline(files.InMemory(scripts).Sub("."))
	p.held = texts
	return p.Fresh()
}

// Fresh returns the same project, to be read anew.
func (p *Project) Fresh() *Project {
	fresh := &Project{
		Disk: p.Disk, Dir: p.Dir, layers: p.layers, held: p.held, permitted: p.permitted, sealed: p.sealed, shared: p.shared,
		folders: map[Folder]map[string]Entry{}, misplaced: map[Folder][]string{}, scripts: map[string]Script{}, texts: map[string]string{},
	}
	maps.Copy(fresh.texts, p.held)
	return fresh
}

// findDirs returns the paths that dir has in the layer, whatever the letter case of its name.
func (l layer) findDirs(dir string) []string {
	dir, ok := strings.CutPrefix(dir+"/", l.prefix)
	if !ok {
		return nil
	}
	found := []string{"."}
	for part := range strings.FieldsFuncSeq(dir, func(r rune) bool { return r == '/' }) {
		found = l.inside(found, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
	}
	return found
}

// listFiles returns the paths of the files in dir.
func (l layer) listFiles(dir string) []string {
	return l.inside(l.findDirs(dir), func(e fs.DirEntry) bool { return !e.IsDir() })
}

// inside returns the paths of the wanted entries of some folders.
func (l layer) inside(folders []string, wanted func(fs.DirEntry) bool) []string {
	var paths []string
	for _, folder := range folders {
		entries, _ := fs.ReadDir(l.files, folder) // A folder that is missing is just empty.
		for _, e := range entries {
			if wanted(e) {
				paths = append(paths, path.Join(folder, e.Name()))
			}
		}
	}
	return paths
}

func (p *Project) folder(s Folder) map[string]Entry {
	if entries, ok := p.folders[s]; ok {
		return entries
	}
	entries := map[string]Entry{}
	for rank, l := range slices.Backward(p.layers) {
		for _, found := range l.inFolder(s) {
			file := found.path
			base, asText := strings.CutSuffix(fold(found.within), ".txt") // which Notepad adds, and Windows hides
			name, ok := s.stem(base)
			if !ok || IsScratch(path.Base(file)) || IsTest(file) {
				continue
			}
			entry := Entry{Name: l.guest + name, OnDisk: l.onDisk, BuiltIn: l.prefix != "" && l.guest == "", guest: l.guest != "", rank: rank, files: l.files, path: file}
			if entry.File = l.prefix + entry.path; l.onDisk {
				entry.File = filepath.Join(p.Dir, entry.path)
			} else if entry.guest {
				entry.File = filepath.Join(l.dir, entry.path)
			}
			switch other, taken := entries[entry.Name]; {
			case asText && taken && other.rank == rank:
				continue // a stray copy; the real one sorts first
			case asText:
				entry.misnamed = fault.Place{File: entry.File}.Errorf("its name ends in .txt").
					Fix("Rename it to %s.", path.Base(base))
			case taken && other.rank == rank:
				entry.misnamed = fault.Place{File: entry.File}.Errorf("this and %s are both called '%s'", other.File, name).Fix("Rename one of them; letter case does not count.")
			}
			entries[entry.Name] = entry
		}
	}
	p.folders[s] = entries
	return entries
}

// HasOwnFiles reports whether the project's folder has anything in its folders.
func (p *Project) HasOwnFiles() bool {
	return slices.ContainsFunc(Folders, func(s Folder) bool { return slices.ContainsFunc(p.List(s), func(e Entry) bool { return e.OnDisk }) })
}

// Names lists a folder in alphabetical order.
func (p *Project) Names(s Folder) []string { return slices.Sorted(maps.Keys(p.folder(s))) }

// List returns the files of a folder in alphabetical order.
func (p *Project) List(s Folder) []Entry {
	return slices.SortedFunc(maps.Values(p.folder(s)), func(a, b Entry) int { return cmp.Compare(a.Name, b.Name) })
}

// Lookup finds a name in a folder. It may be given with its folder and its extension.
func (p *Project) Lookup(s Folder, name string) (Entry, bool) {
	entry, ok := p.folder(s)[s.short(name)]
	return entry, ok
}

// find is Lookup for a name that must be there. Its error takes a search of the project's folder.
func (p *Project) find(s Folder, name string) (Entry, error) {
	if entry, ok := p.Lookup(s, name); ok {
		return entry, nil
	}
	return Entry{}, p.unknown(s, s.short(name), p.Names(s))
}

// Read returns the text of the file of that name.
func (p *Project) Read(s Folder, name string) (File, error) {
	entry, err := p.find(s, name)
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
