// Package content finds and reads the files that users write, on disk or built in. It knows none of their
// formats, which belong to the packages below it: kinds, mapfile and lint. It runs no Lua and draws nothing.
package content

import (
	"cmp"
	"io/fs"
	"maps"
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
	Disk files.Disk
	Dir  string // "" if it has no folder

	Example string // the name of the embedded example that it is, or ""

	layers       []layer           // the one that wins comes first
	carriedTexts map[string]string // the text files that FromFiles was given
	permitted    []string          // the paths that Permit lets games read
	sealed       bool              // Games may not read the project's folder. See Seal.
	shared       *sharedTexts      // nil unless it is a snapshot

	// Fresh forgets the rest.
	indexes   map[Folder]map[string]Entry // the entries of each folder that has been listed, by name
	misplaced map[Folder][]string         // what Misplaced has found
	scripts   map[string]Script           // those that have been read, by their paths in a project
	texts     map[string]string           // those that games have read, by the names that they used
	pinned    map[string]File             // games from outside the project, by the names that --game gave them
}

// Open returns the project in dir. A program's own embedded files lie between
// that folder and the built-in ones.
func Open(disk files.Disk, dir string, embedded ...fs.FS) (*Project, error) {
	dir = cmp.Or(dir, ".")
	if !disk.IsDir(dir) {
		return nil, fault.Place{File: dir}.Errorf("there is no such folder").
			Fix("A project is a folder with any of races/, scripts/ and maps/ in it.")
	}
	p := Embedded(embedded...)
	p.Disk = disk
	p.Dir = dir
	p.layers = slices.Insert(p.layers, 0, layer{files: disk.Sub(dir), onDisk: true})
	return p, nil
}

// Embedded returns a project that has no folder, and so never reads the disk.
func Embedded(embedded ...fs.FS) *Project {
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

// FromFiles returns a project without a folder that has these files, by their paths, over the built-in ones.
func FromFiles(carried map[string]string) *Project {
	scripts, texts := map[string]string{}, map[string]string{}
	for name, text := range carried {
		if plain, isText := strings.CutPrefix(name, textPrefix); isText {
			texts[plain] = text
		} else if fs.ValidPath(name) {
			scripts[name] = text
		}
	}
	p := Embedded(files.InMemory(scripts).Sub("."))
	p.carriedTexts = texts
	return p.Fresh()
}

// Fresh returns the same project, to be read anew.
func (p *Project) Fresh() *Project {
	fresh := &Project{
		Disk:         p.Disk,
		Dir:          p.Dir,
		Example:      p.Example,
		layers:       p.layers,
		carriedTexts: p.carriedTexts,
		permitted:    p.permitted,
		sealed:       p.sealed,
		shared:       p.shared,
		indexes:      map[Folder]map[string]Entry{},
		misplaced:    map[Folder][]string{},
		scripts:      map[string]Script{},
		texts:        map[string]string{},
	}
	maps.Copy(fresh.texts, p.carriedTexts)
	return fresh
}
