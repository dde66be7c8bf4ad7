package assist

import (
	"slices"

	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
)

// OwnMaps are the paths of the project's maps, without the built-in ones.
func (f File) OwnMaps() (paths []string) {
	for _, entry := range f.Project().List(content.Maps) {
		if entry.OnDisk {
			paths = append(paths, entry.File)
		}
	}
	return paths
}

// MapToRun returns a map that shows the file at work, or "". The project's own maps come first, and then the one
// with the file's name. A built-in map is given by its name.
func (f File) MapToRun() string {
	if f.Folder == content.Maps {
		return f.Path
	}
	project := f.Project()
	entries := project.List(content.Maps)
	rank := func(e content.Entry) int {
		isNamesake := e.Name == f.Name()
		return slices.Index([]bool{e.OnDisk && isNamesake, e.OnDisk, isNamesake, true}, true)
	}
	slices.SortStableFunc(entries, func(a, b content.Entry) int { return rank(a) - rank(b) })
	_, hidesBuiltIn := content.Embedded(f.Embedded...).Lookup(f.Folder, f.Name())
	for _, entry := range entries {
		if !entry.OnDisk && !hidesBuiltIn {
			break
		}
		file, err := entry.Read()
		if err != nil {
			continue
		}
		if level, err := mapfile.Read(project, file, nil); err != nil || !f.isUsedBy(level) {
			continue
		}
		if entry.OnDisk {
			return entry.File
		}
		return entry.Name
	}
	return ""
}

func (f File) isUsedBy(level *mapfile.Map) bool {
	if game, _ := level.Game(); f.Disk.Abs(game.Name) == f.Disk.Abs(f.Path) {
		return true
	}
	name := f.Name()
	return slices.ContainsFunc(level.Placed(), func(k *kinds.Kind) bool {
		switch {
		case k.Folder == f.Folder:
			return k.Name == name
		case k.Race == nil:
			return false
		case f.Folder == content.Actions:
			return slices.Contains(k.Race.Actions, name)
		case f.Folder == content.Effects:
			return slices.Contains(k.Race.Effects, name)
		}
		return f.Folder == content.Minds && k.AI() == name
	})
}
