package content

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// IsTest reports whether a path is that of a file of scenario tests.
func IsTest(path string) bool { return strings.HasSuffix(strings.ToLower(path), "_test.lua") }

// FindTests returns the files of tests in a folder and below it, or the one that path names.
func FindTests(path string) (files []string, err error) {
	if _, err := os.Stat(path); err != nil {
		return nil, fault.Place{File: path}.Errorf("there is no such file or folder").Fix("Give a project's folder, or a file that ends in _test.lua.")
	}
	err = filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != path && IsScratch(filepath.Base(name)); {
		case err != nil:
			return fault.Unreadable(name, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && IsTest(name):
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

// ProjectOfTest is the nearest folder with any of races/, scripts/ and maps/, from
// the test's own up to three above it; or failing that its own.
func ProjectOfTest(file string) string {
	dir := filepath.Dir(file)
	for range 4 {
		entries, _ := os.ReadDir(dir)
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
			return e.IsDir() && slices.ContainsFunc(Folders, func(s Folder) bool { return strings.EqualFold(s.Dir, e.Name()) })
		}) {
			return dir
		}
		dir = filepath.Join(dir, "..")
	}
	return filepath.Dir(file)
}
