// Package bundle holds a folder's files in memory, and reads and writes them as a zip. Whoever made the folder or the
// zip is not trusted, so its size is bounded, and no path leads out of it. It knows no format of monsterm's.
package bundle

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
)

// The limits of a bundle. MaxBytes is for all its files together, and for a zip of them.
const (
	MaxBytes = 64 << 20
	maxFiles = 10_000
)

// Files has the bytes of each file, by its path with slashes.
type Files map[string]string

// IsZip goes by a file's name.
func IsZip(name string) bool { return strings.EqualFold(filepath.Ext(name), ".zip") }

// Read takes a folder or a zip from a disk.
func Read(disk files.Disk, name string) (Files, error) {
	if disk.IsDir(name) {
		return readFolder(disk, &collector{Files: Files{}, name: name})
	}
	info, err := disk.Stat(name)
	switch {
	case err != nil:
		return nil, fault.Unreadable(name, err)
	case !IsZip(name) || !info.Mode().IsRegular():
		return nil, fault.Place{File: name}.Errorf("this is neither a folder nor a zip")
	case info.Size() > MaxBytes:
		return nil, TooLarge(name)
	}
	raw, err := fs.ReadFile(disk.Sub(filepath.Dir(name)), filepath.Base(name))
	if err != nil {
		return nil, fault.Unreadable(name, err)
	}
	return Unzip(name, raw)
}

// ReadOwn takes a folder that is the user's own, and so has no limits.
func ReadOwn(disk files.Disk, dir string) (Files, error) {
	return readFolder(disk, &collector{Files: Files{}, name: dir, isUnlimited: true})
}

// TooLarge is the error for a file, a folder or a zip that is over the limits.
func TooLarge(name string) error {
	return fault.Place{File: name}.Errorf("this is too large: the limit is %d MB, in %d files", MaxBytes>>20, maxFiles).
		Fix("Leave out what the work does not need.")
}

// collector adds files to a bundle until it is too large.
type collector struct {
	Files
	name        string // of the folder or the zip
	bytes       int
	isUnlimited bool
}

func (c *collector) add(name string, open func() (io.ReadCloser, error)) error {
	file, err := open()
	if err != nil {
		return fault.Unreadable(filepath.Join(c.name, name), err)
	}
	defer file.Close()
	var source io.Reader = file
	if !c.isUnlimited {
		source = io.LimitReader(file, int64(MaxBytes-c.bytes+1))
	}
	raw, err := io.ReadAll(source)
	if err != nil {
		return fault.Unreadable(filepath.Join(c.name, name), err)
	}
	c.bytes += len(raw)
	if !c.isUnlimited && (c.bytes > MaxBytes || len(c.Files) == maxFiles) {
		return TooLarge(c.name)
	}
	c.Files[name] = string(raw)
	return nil
}

// readFolder leaves out what is hidden, what is no ordinary file, and any link that leads out of the folder.
func readFolder(disk files.Disk, c *collector) (Files, error) {
	dir := c.name
	folder, done, err := disk.Confined(dir)
	if err != nil {
		return nil, fault.Unreadable(dir, err)
	}
	defer done()
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		isHidden := name != "." && strings.HasPrefix(entry.Name(), ".")
		if isHidden && entry.IsDir() {
			return fs.SkipDir
		} else if err != nil {
			return fault.Unreadable(filepath.Join(dir, name), err)
		}
		if info, err := fs.Stat(folder, name); isHidden || err != nil || !info.Mode().IsRegular() {
			return nil
		}
		return c.add(name, func() (io.ReadCloser, error) { return folder.Open(name) })
	})
	return c.Files, err
}

// Unzip refuses the whole archive if any path in it leads outside. It leaves out what is hidden, and links.
func Unzip(name string, raw []byte) (Files, error) {
	place := fault.Place{File: name}
	archive, err := zip.NewReader(bytes.NewReader(raw), int64(len(raw)))
	if archive == nil {
		return nil, place.Errorf("this is no zip, or it is damaged: %v", err).Fix("Download it or pack it again.")
	}
	c := &collector{Files: Files{}, name: name}
	for _, file := range archive.File {
		inside := path.Clean(strings.ReplaceAll(file.Name, `\`, "/")) // Some of Windows' own tools write backslashes.
		if !fs.ValidPath(inside) || strings.Contains(inside, ":") || !filepath.IsLocal(inside) {
			return nil, place.Errorf("this zip names a path outside its folder: %q", file.Name).
				Fix("Nothing has been taken from it. Pack the folder again.")
		}
		isLitter := strings.Contains("/"+inside, "/.") || strings.HasPrefix(inside, "__MACOSX/")
		if isLitter || !file.Mode().IsRegular() || strings.HasSuffix(file.Name, `\`) {
			continue
		}
		if err := c.add(inside, file.Open); err != nil {
			return nil, err
		}
	}
	return c.Files, c.checkFolders()
}

// checkFolders refuses a name that is both a file's and a folder's, which no disk can hold.
func (c *collector) checkFolders() error {
	for _, name := range c.Paths() {
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			if _, isFile := c.Files[dir]; isFile {
				return fault.Place{File: c.name}.Errorf("this zip has %q both as a file and as a folder", dir).
					Fix("Pack the folder again.")
			}
		}
	}
	return nil
}

// Paths are in order.
func (f Files) Paths() []string { return slices.Sorted(maps.Keys(f)) }

// Under returns the files in a folder, by their paths from there.
func (f Files) Under(dir string) Files {
	inside := Files{}
	for name, text := range f {
		if rest, found := strings.CutPrefix(name, dir+"/"); found {
			inside[rest] = text
		}
	}
	return inside
}

// Zip packs the files, which get a time as their date.
func (f Files) Zip(date time.Time) []byte {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range f.Paths() {
		// Writing to memory does not fail.
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: date})
		_, _ = io.WriteString(file, f[name])
	}
	_ = archive.Close()
	return packed.Bytes()
}
