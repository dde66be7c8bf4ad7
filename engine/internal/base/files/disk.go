// Package files is the one way to the disk. A Disk is the real one or one in memory, and the rest of monsterm
// cannot tell which. It also claims, locks and finishes output files, so that a failure or a kill leaves the
// old file whole, and a file that is not ours is spared. It knows no format.
package files

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/afero"
)

// MaxBytes is the size of the largest file that monsterm reads whole.
const MaxBytes = 256 << 20

// File is an open file.
type File = afero.File

// System is a place where files are kept. Paths are the operating system's, as users type them.
type System interface {
	afero.Fs
	// Abs makes a path absolute.
	Abs(path string) string
	// Home is the user's own folder, or "".
	Home() string
	// Resolve returns the path that a path leads to through links, even if no file is there yet.
	Resolve(path string) string
	// Sub is a folder and all that is in it, for reading.
	Sub(dir string) fs.FS
	// Confined is Sub, but follows no link that leads out of the folder.
	Confined(dir string) (files fs.FS, done func(), err error)
	// SameFile reports whether two paths lead to one file that exists.
	SameFile(a, b string) bool
	// TryLock makes a lock file at path, which unlock removes. It reports false if somebody else holds the lock.
	TryLock(path string) (unlock func(), ok bool)
	// Temporary returns a new file that has no name, and is gone when the program ends.
	Temporary() (File, error)
}

// Disk is a System, with what monsterm does with files. The zero Disk is the computer's own.
type Disk struct{ other System }

func (d Disk) system() System {
	if d.other == nil {
		return realSystem{}
	}
	return d.other
}

// Abs makes a path absolute.
func (d Disk) Abs(path string) string { return d.system().Abs(path) }

// Home is the user's own folder, or "".
func (d Disk) Home() string { return d.system().Home() }

// Sub is a folder and all that is in it, for reading.
func (d Disk) Sub(dir string) fs.FS { return d.system().Sub(dir) }

// Confined is Sub, but follows no link that leads out of the folder. done must be called after the reading.
func (d Disk) Confined(dir string) (files fs.FS, done func(), err error) {
	return d.system().Confined(dir)
}

// SameFile reports whether two paths lead to one file that exists.
func (d Disk) SameFile(a, b string) bool { return d.system().SameFile(a, b) }

// Stat describes the file or folder that a path leads to.
func (d Disk) Stat(path string) (fs.FileInfo, error) { return d.system().Stat(path) }

// Open opens a file for reading.
func (d Disk) Open(path string) (File, error) { return d.system().Open(path) }

// Create opens a file for writing in place, and empties it.
func (d Disk) Create(path string) (File, error) { return d.system().Create(path) }

// CreateNew is Create, but fails with fs.ErrExist if anything has that name.
func (d Disk) CreateNew(path string) (File, error) {
	return d.system().OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// Append cuts a file to a length, and opens it for writing from there on.
func (d Disk) Append(path string, length int64) (File, error) {
	file, err := d.system().OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	if err = file.Truncate(length); err == nil {
		_, err = file.Seek(length, io.SeekStart)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}

// MkdirAll makes a folder, and those above it.
func (d Disk) MkdirAll(dir string, mode fs.FileMode) error { return d.system().MkdirAll(dir, mode) }

// Remove deletes a file.
func (d Disk) Remove(path string) error { return d.system().Remove(path) }

// List returns what is in a folder, in order of name. One that cannot be read is empty.
func (d Disk) List(dir string) []fs.DirEntry {
	entries, _ := fs.ReadDir(d.Sub(dir), ".")
	return entries
}

// Exists reports whether anything has that name, even a link that leads nowhere.
func (d Disk) Exists(path string) bool {
	if links, ok := d.system().(afero.Lstater); ok {
		_, _, err := links.LstatIfPossible(path)
		return err == nil
	}
	_, err := d.Stat(path)
	return err == nil
}

// IsFile reports whether a path leads to something other than a folder.
func (d Disk) IsFile(path string) bool {
	info, err := d.Stat(path)
	return err == nil && !info.IsDir()
}

// IsWritable reports whether a file's permissions let this user change it.
func (d Disk) IsWritable(path string) bool {
	file, err := d.system().OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return false
	}
	defer file.Close()
	info, err := file.Stat()
	return err == nil && info.Mode()&0o200 != 0
}

// IsDir reports whether a path leads to a folder.
func (d Disk) IsDir(path string) bool {
	info, err := d.Stat(path)
	return err == nil && info.IsDir()
}

// Within reports whether a path is, or is inside, another, and how to get there from that.
func (d Disk) Within(path, outer string) (relative string, ok bool) {
	relative, err := filepath.Rel(d.Abs(outer), d.Abs(path))
	return relative, err == nil && filepath.IsLocal(relative)
}

// Copy makes a new folder with all that is in another.
func (d Disk) Copy(from, to string) error {
	source := d.Sub(from)
	return fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(to, name)
		switch {
		case err != nil:
			return err
		case entry.IsDir():
			return d.MkdirAll(path, 0o777)
		case entry.Type() == fs.ModeSymlink:
			return d.copyLink(source, name, path)
		}
		contents, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		return afero.WriteFile(d.system(), path, contents, 0o666)
	})
}

func (d Disk) copyLink(source fs.FS, name, to string) error {
	target, err := fs.ReadLink(source, name)
	if linker, ok := d.system().(afero.Linker); ok && err == nil {
		return linker.SymlinkIfPossible(target, to)
	}
	return err
}

// SameFolder reports whether two descriptions are of one folder, as a link can make them.
func SameFolder(a, b fs.FileInfo) bool { return os.SameFile(a, b) }
