package files

import (
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
	"github.com/spf13/afero"
)

// realSystem is the computer's own disk.
type realSystem struct{ afero.OsFs }

// Rename waits on Windows for a reader of the old file, such as a virus scanner.
func (realSystem) Rename(from, to string) error { return robustio.Rename(from, to) }

func (realSystem) Sub(dir string) fs.FS { return os.DirFS(cmp.Or(dir, ".")) }

func (realSystem) Abs(path string) string {
	full, _ := filepath.Abs(path) // This fails only if the current folder has been removed.
	return full
}

func (realSystem) Home() string {
	home, _ := os.UserHomeDir()
	return home
}

func (realSystem) Confined(dir string) (fs.FS, func(), error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, nil, err
	}
	return root.FS(), func() { root.Close() }, nil
}

func (realSystem) SameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

func (realSystem) Resolve(path string) string {
	const maxLinks = 40
	for range maxLinks {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(dir, ".")); err == nil {
			dir = resolved
		}
		path = filepath.Join(dir, name)
		link, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = link
		if !filepath.IsAbs(link) {
			path = dir + string(filepath.Separator) + link
		}
	}
	return path
}

// TryLock takes a lock that the system frees however the program ends. A file system without locks counts as free.
func (realSystem) TryLock(path string) (unlock func(), ok bool) {
	const tries = 10
	for range tries {
		lock := flock.New(path, flock.SetPermissions(0o666))
		locked, err := lock.TryLock()
		if err == nil && !locked {
			return nil, false
		}
		if err != nil || stillNamed(lock) {
			return func() { removeLock(lock) }, true
		}
		lock.Close()
	}
	return nil, false
}

// stillNamed reports false if the lock's last holder removed its file while it was being taken.
func stillNamed(lock *flock.Flock) bool {
	held, heldErr := lock.Stat()
	named, namedErr := os.Stat(lock.Path())
	return heldErr != nil || namedErr == nil && os.SameFile(held, named)
}

// removeLock takes the name away first, so that nobody locks a file that is about to go. Windows removes no
// open file, so there it is done second.
func removeLock(lock *flock.Flock) {
	err := os.Remove(lock.Path())
	lock.Close()
	if err != nil {
		os.Remove(lock.Path())
	}
}

func (realSystem) Temporary() (File, error) {
	name := filepath.Join(os.TempDir(), fmt.Sprintf("monsterm-%x.tmp", rand.Uint64()))
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL|deleteOnClose, 0o600)
	if err != nil {
		return nil, err
	}
	if deleteOnClose == 0 {
		os.Remove(name) // The file lives on until it is closed.
	}
	return file, nil
}
