package files

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/afero"

	"monsterm/engine/internal/base/text"
)

// Mirror is a disk in memory that tells what has been written to it, so that somebody can store that elsewhere.
type Mirror struct {
	Disk
	memory System

	lock    sync.Mutex
	touched map[string]bool   // since the last call of Changes
	digests map[string]string // of each file, as the store last heard of it or told of it
}

// Change is a file that has been written or removed. Its path is from the root, with slashes.
type Change struct {
	Path     string
	Bytes    []byte
	Modified time.Time
	// Digest is "" if the file has been removed. Before is that of the version which this one replaces, so that a
	// store can tell whether somebody else has changed the file meanwhile.
	Digest, Before string
}

// NewMirror returns an empty one.
func NewMirror() *Mirror {
	m := &Mirror{memory: InMemory(nil).other, touched: map[string]bool{}, digests: map[string]string{}}
	m.Disk = Disk{notingSystem{m.memory, m}}
	return m
}

// Receive makes a change that the store has already, and so is none to tell of.
func (m *Mirror) Receive(c Change) {
	m.lock.Lock()
	defer m.lock.Unlock()
	if c.Digest == "" {
		_ = m.memory.Remove(c.Path) // It may never have been here.
		delete(m.digests, c.Path)
		return
	}
	_ = m.memory.MkdirAll(filepath.Dir(c.Path), 0o777) // If a file is in the way, the writing fails too.
	if afero.WriteFile(m.memory, c.Path, c.Bytes, 0o666) == nil {
		_ = m.memory.Chtimes(c.Path, c.Modified, c.Modified) // The file has just been written.
		m.digests[c.Path] = c.Digest
	}
}

// Changes returns those since it was last called, in order of path.
func (m *Mirror) Changes() (changes []Change) {
	m.lock.Lock()
	defer m.lock.Unlock()
	for _, path := range slices.Sorted(maps.Keys(m.touched)) {
		c := Change{Path: path, Before: m.digests[path]}
		if info, err := m.memory.Stat(path); err == nil && !info.IsDir() {
			c.Bytes, _ = afero.ReadFile(m.memory, path) // It is in memory.
			c.Digest, c.Modified = text.Digest(string(c.Bytes)), info.ModTime()
		}
		if c.Digest != c.Before {
			m.digests[path] = c.Digest
			changes = append(changes, c)
		}
	}
	clear(m.touched)
	return changes
}

// notingSystem tells a Mirror of each path that may have changed.
type notingSystem struct {
	System
	mirror *Mirror
}

func (n notingSystem) note(paths ...string) {
	n.mirror.lock.Lock()
	defer n.mirror.lock.Unlock()
	for _, path := range paths {
		n.mirror.touched[strings.TrimPrefix(filepath.ToSlash(n.Abs(path)), "/")] = true
	}
}

func (n notingSystem) Create(path string) (File, error) {
	n.note(path)
	return n.System.Create(path)
}

func (n notingSystem) OpenFile(path string, flag int, mode fs.FileMode) (File, error) {
	if flag&(os.O_WRONLY|os.O_RDWR) != 0 {
		n.note(path)
	}
	return n.System.OpenFile(path, flag, mode)
}

func (n notingSystem) Remove(path string) error {
	n.note(path)
	return n.System.Remove(path)
}

func (n notingSystem) Rename(from, to string) error {
	n.note(from, to)
	return n.System.Rename(from, to)
}
