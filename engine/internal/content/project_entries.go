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
	guest   bool
	Rank    int // 0 for the project's own; the built-in ones have the highest
	files   fs.FS
	path    string
	nameErr error // why it cannot be used under its present name
}

// HasFile reports false for an entry that is only a name, such as that of a kind that came in a save.
func (e Entry) HasFile() bool { return e.files != nil }

func (p *Project) index(s Folder) map[string]Entry {
	if entries, ok := p.indexes[s]; ok {
		return entries
	}
	entries := map[string]Entry{}
	for rank, l := range slices.Backward(p.layers) {
		for _, found := range l.filesOf(s) {
			file := found.path
			base, asText := strings.CutSuffix(text.Fold(found.relative), ".txt") // which Notepad adds, and Windows hides
			name, ok := s.stem(base)
			if !ok || IsScratch(path.Base(file)) || IsTest(file) {
				continue
			}
			entry := Entry{Name: l.guest + name, OnDisk: l.onDisk, BuiltIn: l.prefix != "" && l.guest == "", guest: l.guest != "", Rank: rank, files: l.files, path: file}
			if entry.File = l.prefix + entry.path; l.onDisk {
				entry.File = filepath.Join(p.Dir, entry.path)
			} else if entry.guest {
				entry.File = filepath.Join(l.dir, entry.path)
			}
			switch other, taken := entries[entry.Name]; {
			case asText && taken && other.Rank == rank:
				continue // a stray copy; the real one sorts first
			case asText:
				entry.nameErr = fault.Place{File: entry.File}.Errorf("its name ends in .txt").
					Fix("Rename it to %s.", path.Base(base))
			case taken && other.Rank == rank:
				entry.nameErr = fault.Place{File: entry.File}.Errorf("this and %s are both called '%s'", other.File, name).Fix("Rename one of them; letter case does not count.")
			}
			entries[entry.Name] = entry
		}
	}
	p.indexes[s] = entries
	return entries
}

// HasOwnFiles reports whether the project's folder has anything in its folders.
func (p *Project) HasOwnFiles() bool {
	return slices.ContainsFunc(Folders, func(s Folder) bool { return slices.ContainsFunc(p.List(s), func(e Entry) bool { return e.OnDisk }) })
}

// Names lists a folder in alphabetical order.
func (p *Project) Names(s Folder) []string { return slices.Sorted(maps.Keys(p.index(s))) }

// List returns the files of a folder in alphabetical order.
func (p *Project) List(s Folder) []Entry {
	return slices.SortedFunc(maps.Values(p.index(s)), func(a, b Entry) int { return cmp.Compare(a.Name, b.Name) })
}

// Lookup finds a name in a folder. It may be given with its folder and its extension.
func (p *Project) Lookup(s Folder, name string) (Entry, bool) {
	entry, ok := p.index(s)[s.NameOf(name)]
	return entry, ok
}

// Exact is Lookup for a name that is spelt as Entry.Name is. It returns the zero Entry if there is none.
func (p *Project) Exact(s Folder, name string) Entry { return p.index(s)[name] }

// Find is Lookup for a name that must be there. Its error takes a search of the project's folder.
func (p *Project) Find(s Folder, name string) (Entry, error) {
	if entry, ok := p.Lookup(s, name); ok {
		return entry, nil
	}
	return Entry{}, p.Unknown(s, s.NameOf(name), p.Names(s))
}
