package content

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
)

// IsTest reports whether a path is that of a file of scenario tests.
func IsTest(path string) bool { return strings.HasSuffix(strings.ToLower(path), "_test.lua") }

// FindTests returns the files of tests in a folder and below it, or the one that path names.
func FindTests(disk files.Disk, path string) (found []string, err error) {
	if disk.IsFile(path) {
		if IsTest(path) {
			found = []string{path}
		}
		return found, nil
	}
	if !disk.IsDir(path) {
		return nil, fault.Place{File: path}.Errorf("there is no such file or folder").
			Fix("Give a project's folder, or a file that ends in _test.lua.")
	}
	err = fs.WalkDir(disk.Sub(path), ".", func(within string, entry fs.DirEntry, err error) error {
		name := filepath.Join(path, within)
		hidden := within != "." && IsScratch(filepath.Base(name))
		switch {
		case err != nil:
			return fault.Unreadable(name, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case entry.IsDir() && within != "." && isChaptersSolution(disk, name):
			return fs.SkipDir
		case !hidden && !entry.IsDir() && IsTest(name):
			found = append(found, name)
		}
		return nil
	})
	return found, err
}

// isChaptersSolution reports whether a folder has the files that the task of a course's chapter changes. They are
// no whole project, so a test among them is tried only when the course is proved.
func isChaptersSolution(disk files.Disk, dir string) bool {
	return filepath.Base(dir) == "solution" && disk.IsFile(filepath.Join(dir, "..", "checks.lua"))
}

// ProjectOfTest is the nearest folder with any of races/, scripts/ and maps/, from
// the test's own up to three above it; or failing that its own.
func ProjectOfTest(disk files.Disk, file string) string {
	dir := filepath.Dir(file)
	for range 4 {
		if slices.ContainsFunc(disk.List(dir), isProjectFolder) {
			return dir
		}
		dir = filepath.Join(dir, "..")
	}
	return filepath.Dir(file)
}

func isProjectFolder(e fs.DirEntry) bool {
	hasName := func(folder Folder) bool { return strings.EqualFold(folder.Dir, e.Name()) }
	return e.IsDir() && slices.ContainsFunc(Folders, hasName)
}
