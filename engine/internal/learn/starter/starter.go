// Package starter writes a small working project, or a copy of an embedded one, with the files that let
// editors complete and check the Lua API. It never overwrites a file.
package starter

import (
	"embed"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/script"
)

//go:embed project
var plain embed.FS

// Template is a project that is yet to be written.
type Template struct {
	Map, Script string // the paths in it of the map to play, and of the script to edit first

	texts map[string]string
}

// File is a file of the project, and whether one of that name was there already.
type File struct {
	Path string
	Kept bool
}

// Plain returns the smallest project: a map, a game, a race with its mind, and their tests.
func Plain() Template {
	folder, _ := fs.Sub(plain, "project") // It is embedded.
	texts, _ := readAll(folder)
	return Template{Map: "maps/den.map", Script: "scripts/wolf.lua", texts: texts}
}

// readAll returns the text of each file in a folder and below it, by its path.
func readAll(folder fs.FS) (map[string]string, error) {
	texts := map[string]string{}
	err := fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(folder, path)
		texts[path] = string(text)
		return err
	})
	return texts, err
}

// Write lays the project out in dir. It returns the files that it got to, even with an error.
func (t Template) Write(disk files.Disk, dir string) ([]File, error) {
	texts := script.EditorFiles()
	maps.Copy(texts, t.texts)
	return WriteMissing(disk, dir, texts)
}

// WriteMissing writes those of some files that are not in dir yet.
func WriteMissing(disk files.Disk, dir string, texts map[string]string) (written []File, err error) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		path := filepath.Join(dir, name)
		kept, err := create(disk, path, texts[name])
		if err != nil {
			return written, err
		}
		written = append(written, File{path, kept})
	}
	return written, nil
}

// create writes a file, and the folders above it, unless it exists.
func create(disk files.Disk, path, text string) (existed bool, err error) {
	if err := disk.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return false, fault.Unwritable(path, err)
	}
	file, err := disk.CreateNew(path)
	if errors.Is(err, fs.ErrExist) {
		return true, nil
	} else if err != nil {
		return false, fault.Unwritable(path, err)
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		disk.Remove(path) // half a file would be kept next time
		return false, fault.Unwritable(path, err)
	}
	return false, nil
}
