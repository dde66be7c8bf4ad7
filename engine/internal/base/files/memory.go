package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"syscall"

	"github.com/spf13/afero"
	"github.com/spf13/afero/mem"
)

// memorySystem is a disk in memory. It has no links, and its current folder and its home are its root.
type memorySystem struct {
	afero.Fs
	locks *sync.Map // has the absolute path of each lock that is held
}

const root = string(filepath.Separator)

// InMemory returns a new disk that lives in memory, with some text files on it by their paths.
func InMemory(texts map[string]string) Disk {
	m := memorySystem{Fs: afero.NewBasePathFs(afero.NewMemMapFs(), root), locks: &sync.Map{}}
	for path, text := range texts {
		_ = afero.WriteFile(m.Fs, path, []byte(text), 0o666) // It makes the folders too, and cannot run out of room.
	}
	return Disk{m}
}

// afero's disk makes any folder that a path needs, even over a file, and removes a folder with all that is in it.
// These methods refuse what a real disk refuses.

func (m memorySystem) OpenFile(path string, flag int, mode fs.FileMode) (File, error) {
	if err := m.needFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	overwrites := flag&(os.O_WRONLY|os.O_RDWR) != 0 && flag&os.O_EXCL == 0
	if overwrites && m.needFolder(path) == nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: syscall.EISDIR}
	}
	return m.Fs.OpenFile(path, flag, mode)
}

func (m memorySystem) MkdirAll(dir string, mode fs.FileMode) error {
	for above := m.Abs(dir); above != root; above = filepath.Dir(above) {
		if err := m.needFolder(above); errors.Is(err, errNotFolder) {
			return err
		}
	}
	return m.Fs.MkdirAll(dir, mode)
}

func (m memorySystem) Rename(from, to string) error {
	if err := m.needFolder(filepath.Dir(to)); err != nil {
		return err
	}
	return m.Fs.Rename(from, to)
}

func (m memorySystem) Remove(path string) error {
	if inside, _ := afero.ReadDir(m.Fs, path); len(inside) > 0 {
		return &fs.PathError{Op: "remove", Path: path, Err: syscall.ENOTEMPTY}
	}
	return m.Fs.Remove(path)
}

// errNotFolder is not syscall.ENOTDIR, which on Windows also means that the path is not there.
var errNotFolder = errors.New("not a directory")

// needFolder returns an error unless dir is a folder.
func (m memorySystem) needFolder(dir string) error {
	info, err := m.Stat(dir)
	if err == nil && !info.IsDir() {
		return &fs.PathError{Op: "open", Path: dir, Err: errNotFolder}
	}
	return err
}

func (m memorySystem) Create(path string) (File, error) {
	return m.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o666)
}

func (m memorySystem) Stat(path string) (fs.FileInfo, error) { return m.Fs.Stat(m.Abs(path)) }

func (memorySystem) Abs(path string) string { return filepath.Join(root, path) }

func (memorySystem) Home() string { return root }

func (memorySystem) Resolve(path string) string { return path }

func (m memorySystem) Sub(dir string) fs.FS {
	return memoryFolder{afero.NewIOFS(afero.NewBasePathFs(m.Fs, m.Abs(dir)))}
}

// memoryFolder refuses to read a folder as a file, which to afero is an empty one.
type memoryFolder struct{ afero.IOFS }

func (f memoryFolder) ReadFile(name string) ([]byte, error) {
	if info, err := f.Stat(name); err == nil && info.IsDir() {
		return nil, &fs.PathError{Op: "read", Path: name, Err: syscall.EISDIR}
	}
	return f.IOFS.ReadFile(name)
}

func (m memorySystem) Confined(dir string) (fs.FS, func(), error) {
	if err := m.needFolder(dir); err != nil {
		return nil, nil, err
	}
	return m.Sub(dir), func() {}, nil
}

func (m memorySystem) SameFile(a, b string) bool {
	_, err := m.Stat(a)
	return err == nil && m.Abs(a) == m.Abs(b)
}

func (m memorySystem) TryLock(path string) (unlock func(), ok bool) {
	if _, held := m.locks.LoadOrStore(m.Abs(path), true); held {
		return nil, false
	}
	_ = afero.WriteFile(m.Fs, path, nil, 0o666)
	return func() {
		_ = m.Remove(path)
		m.locks.Delete(m.Abs(path))
	}, true
}

func (memorySystem) Temporary() (File, error) { return mem.NewFileHandle(mem.CreateFile("")), nil }
