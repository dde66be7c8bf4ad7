package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"sync"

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
	m := memorySystem{afero.NewBasePathFs(afero.NewMemMapFs(), root), &sync.Map{}}
	for path, text := range texts {
		_ = afero.WriteFile(m.Fs, path, []byte(text), 0o666) // It makes the folders too, and cannot run out of room.
	}
	return Disk{m}
}

// OpenFile refuses a new file in a folder that is not there, as a real disk does.
func (m memorySystem) OpenFile(path string, flag int, mode fs.FileMode) (File, error) {
	if _, err := m.Stat(filepath.Dir(path)); err != nil {
		return nil, err
	}
	return m.Fs.OpenFile(path, flag, mode)
}

func (m memorySystem) Create(path string) (File, error) {
	return m.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_TRUNC, 0o666)
}

func (m memorySystem) Stat(path string) (fs.FileInfo, error) { return m.Fs.Stat(m.Abs(path)) }

func (memorySystem) Abs(path string) string { return filepath.Join(root, path) }

func (memorySystem) Home() string { return root }

func (memorySystem) Resolve(path string) string { return path }

func (m memorySystem) Sub(dir string) fs.FS {
	return afero.NewIOFS(afero.NewBasePathFs(m.Fs, m.Abs(dir)))
}

func (m memorySystem) Confined(dir string) (fs.FS, func(), error) { return m.Sub(dir), func() {}, nil }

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
