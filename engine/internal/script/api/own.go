package api

import (
	"monsterm/engine/data"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
)

// The types of own_files.
var (
	// FolderArg is a sort of a project's files.
	FolderArg = checkedString(
		`"map", "race", "item", "terrain", "script", "game", "action", "effect" or "module"`, folderOfSort)
	// OwnFilesResult is a list of a project's files.
	OwnFilesResult = Output[ReadOnly]{newType("{name: string, keys: table}[]"), Results.ReadOnly}
)

func folderOfSort(sort string) (content.Folder, bool) {
	for _, folder := range content.Folders {
		if folder.Sort == sort {
			return folder, true
		}
	}
	return content.Folder{}, false
}

func ownFiles(c *Context, folder content.Folder) ReadOnly {
	const stepsForEach = 20_000
	entries := c.Project.List(folder)
	if folder == content.Maps {
		entries = mapfile.Own(c.Project)
	}
	var list []data.Value
	for _, entry := range entries {
		if entry.OnDisk {
			c.Charge(stepsForEach)
			file := data.Table{}.With(data.String("name"), data.String(entry.Name)).
				With(data.String("keys"), data.Nested(keysOf(c, folder, entry)))
			list = append(list, data.Nested(file))
		}
	}
	return ReadOnly{Table: data.List(list...), Name: "the list of own_files", Remedy: "Copy what you need from it."}
}

// keysOf panics with the file's fault, if it has one.
func keysOf(c *Context, folder content.Folder, entry content.Entry) (keys data.Table) {
	switch folder.Extension {
	case content.Races.Extension:
		kind, err := c.Map.Kinds.Named(entry.Name, folder)
		if err != nil {
			panic(fault.All(err)[0])
		}
		return kind.Values()
	case content.Maps.Extension:
		file, err := entry.Read()
		level, levelErr := mapfile.Read(c.Project, file, nil)
		if err = fault.Join(err, levelErr); err != nil {
			panic(fault.All(err)[0])
		}
		return keys.With(data.String("game"), data.String(level.GameName())).
			With(data.String("title"), data.String(level.Title)).
			With(data.String("has_player"), data.Bool(level.HasPlayer())).
			With(data.String("param"), data.Nested(level.Param))
	}
	return keys
}
