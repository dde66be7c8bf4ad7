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
	"monsterm/engine/internal/base/text"
)

// Entry is a file in a folder.
type Entry struct {
	Name    string // in lower case, without the extension; a module's may have folders, as in "ai/util"
	File    string // its path, as messages show it
	OnDisk  bool   // not embedded
	BuiltIn bool   // neither the user's nor a program's own
	Rank    int    // 0 for the project's own; the built-in ones have the highest

	guest   bool
	files   fs.FS
	path    string // within files
	nameErr error  // why it cannot be used under its present name
}

// HasFile reports false for an entry that is only a name, such as that of a kind that came in a save.
func (e Entry) HasFile() bool { return e.files != nil }

// index returns a folder's entries by name. Of two with one name, that of the earlier layer wins.
func (p *Project) index(folder Folder) map[string]Entry {
	if entries, ok := p.indexes[folder]; ok {
		return entries
	}
	entries := map[string]Entry{}
	for rank, l := range slices.Backward(p.layers) {
		for _, file := range l.filesOf(folder) {
			// Notepad adds .txt to a name, and Windows hides it.
			base, endsInTxt := strings.CutSuffix(text.Fold(file.relative), ".txt")
			name, ok := folder.stem(base)
			if !ok || IsScratch(path.Base(file.path)) || IsTest(file.path) {
				continue
			}
			entry := p.newEntry(rank, name, file.path)
			other, taken := entries[entry.Name]
			takenInLayer := taken && other.Rank == rank
			place := fault.Place{File: entry.File}
			switch {
			case endsInTxt && takenInLayer:
				continue // This is a spare copy, since the real file sorts first.
			case endsInTxt:
				entry.nameErr = place.Errorf("its name ends in .txt").Fix("Rename it to %s.", path.Base(base))
			case takenInLayer:
				entry.nameErr = place.Errorf("this and %s are both called '%s'", other.File, name).
					Fix("Rename one of them; letter case does not count.")
			}
			entries[entry.Name] = entry
		}
	}
	p.indexes[folder] = entries
	return entries
}

// newEntry describes a file of the layer that has that rank.
func (p *Project) newEntry(rank int, name, file string) Entry {
	l := p.layers[rank]
	isGuest := l.guest != ""
	shown := l.prefix + file
	if l.onDisk {
		shown = filepath.Join(p.Dir, file)
	} else if isGuest {
		shown = filepath.Join(l.dir, file)
	}
	return Entry{
		Name:    l.guest + name,
		File:    shown,
		OnDisk:  l.onDisk,
		BuiltIn: l.prefix != "" && !isGuest,
		Rank:    rank,
		guest:   isGuest,
		files:   l.files,
		path:    file,
	}
}

// HasOwnFiles reports whether the user has any map, kind or script on disk.
func (p *Project) HasOwnFiles() bool {
	for _, folder := range Folders {
		if slices.ContainsFunc(p.List(folder), func(e Entry) bool { return e.OnDisk }) {
			return true
		}
	}
	return false
}

// OwnPaths are those of the user's maps, kinds and scripts, and of the tests in tests/.
func (p *Project) OwnPaths() (paths []string) {
	for _, folder := range Folders {
		for _, entry := range p.List(folder) {
			if entry.OnDisk {
				paths = append(paths, entry.File)
			}
		}
	}
	tests, _ := FindTests(p.Disk, filepath.Join(p.Dir, "tests")) // There may be no such folder.
	return append(paths, tests...)
}

// Names lists a folder in alphabetical order.
func (p *Project) Names(folder Folder) []string { return slices.Sorted(maps.Keys(p.index(folder))) }

// List returns the files of a folder in alphabetical order.
func (p *Project) List(folder Folder) []Entry {
	byName := func(a, b Entry) int { return cmp.Compare(a.Name, b.Name) }
	return slices.SortedFunc(maps.Values(p.index(folder)), byName)
}

// Lookup finds a name in a folder. It may be given with its folder and its extension.
func (p *Project) Lookup(folder Folder, name string) (Entry, bool) {
	entry, ok := p.index(folder)[folder.NameOf(name)]
	return entry, ok
}

// Exact is Lookup for a name that is spelt as Entry.Name is. It returns the zero Entry if there is none.
func (p *Project) Exact(folder Folder, name string) Entry { return p.index(folder)[name] }

// Find is Lookup for a name that must be there. Its error is costly, since it searches the project.
func (p *Project) Find(folder Folder, name string) (Entry, error) {
	if entry, ok := p.Lookup(folder, name); ok {
		return entry, nil
	}
	return Entry{}, p.Unknown(folder, folder.NameOf(name), p.Names(folder))
}
