// Package assist is what the editor knows of monsterm: a file's faults, the names that could come next, the manual's
// entry for a word, and the maps that show a file at work. It knows no screen, and writes nothing.
package assist

import (
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/script/api"
)

// File is a file's place in its project.
type File struct {
	Path   string
	Dir    string         // of the project
	Folder content.Folder // the zero Folder for a test, or a file that is in none of a project's
	Env
}

// Env is what a program's commands all share.
type Env struct {
	Disk     files.Disk
	Limits   script.Limits
	Embedded []fs.FS
}

// Locate finds the project of a file, which need not be there yet.
func (env Env) Locate(name string) File {
	if content.IsTest(name) {
		dir := filepath.Dir(name)
		if strings.EqualFold(filepath.Base(dir), "tests") {
			return File{Path: name, Dir: filepath.Dir(dir), Env: env}
		}
		return File{Path: name, Dir: content.ProjectOfTest(env.Disk, name), Env: env}
	}
	f := File{Path: name, Dir: check.ProjectOf(env.Disk, name), Env: env}
	within, _ := env.Disk.Within(name, f.Dir)
	dir := strings.ToLower(path.Dir(filepath.ToSlash(within)))
	for _, folder := range content.Folders {
		inSubfolder := folder == content.Modules && strings.HasPrefix(dir, folder.Dir+"/")
		if folder.Holds(name) && (dir == folder.Dir || inSubfolder || folder == content.Maps) {
			f.Folder = folder
		}
	}
	return f
}

// Name is what the project calls the file, such as "wolf".
func (f File) Name() string { return f.Folder.NameOf(filepath.Base(f.Path)) }

// Project is the file's, read afresh. If its folder is not there yet, it has only the built-in files.
func (f File) Project() *content.Project {
	project, err := content.Open(f.Disk, f.Dir, f.Embedded...)
	if err != nil {
		return content.Embedded(f.Embedded...)
	}
	return project
}

// role is what the file is for, if it is a script. A module, or a loose script, may use all that a game may.
func (f File) role() api.Role {
	switch {
	case content.IsTest(f.Path):
		return api.Test
	case f.Folder == content.Minds:
		return api.Mind
	case f.Folder == content.Actions:
		return api.Action
	case f.Folder == content.Effects:
		return api.Effect
	}
	return api.Game
}
