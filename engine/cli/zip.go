package cli

import (
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/shell"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/web/workspace"
)

// isZip reports whether an argument names a zip, such as the work that a page has downloaded.
func isZip(name string) bool { return bundle.IsZip(name) && !disk.IsDir(name) }

// unzip writes those of a zip's files that a folder lacks.
func unzip(zip, dir string) ([]starter.File, error) {
	packed, err := bundle.Read(disk, zip)
	if err != nil {
		return nil, err
	}
	return starter.WriteMissing(disk, dir, workspace.Unwrapped(packed))
}

// unzipBeside unpacks a zip into a new folder of its name, and returns that.
func unzipBeside(zip string) (dir string, err error) {
	dir = strings.TrimSuffix(zip, filepath.Ext(zip))
	if disk.Exists(dir) {
		return "", fault.Place{File: zip}.Errorf("this would be unpacked into %s, which is there already", dir).
			Fix("Go on in that folder, or unpack into another: %s", shell.Line("monsterm", "new", "DIR", "--from", zip))
	}
	if _, err := unzip(zip, dir); err != nil {
		return "", err
	}
	printToStderr(zip + " has been unpacked into " + dir + ". Your work goes on there.")
	return dir, nil
}
