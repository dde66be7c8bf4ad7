package files

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// Output is a file that a command has been asked to write.
type Output struct {
	Option string // that named it, such as "--events"
	Path   string // "" if it was not asked for
	Sort   string // what messages call such a file, such as "log of events"
	// Wrote reports whether a file is one that this option wrote. No other is replaced, unless it is empty.
	// If Wrote is nil, the caller decides what becomes of a file that is there.
	Wrote func(file io.Reader) bool
	// Streams lets the path be a pipe or a device, which is then neither checked nor locked.
	Streams bool
}

// StartsWith returns an Output.Wrote for the text files whose first 400 characters or so match a pattern.
func StartsWith(pattern string) func(io.Reader) bool {
	sign := regexp.MustCompile(pattern)
	return func(file io.Reader) bool {
		start, _ := io.ReadAll(io.LimitReader(text.Decoding(file), 400))
		return sign.Match(start)
	}
}

// Claims is the right to write some files. While it is held, no other monsterm can claim them.
type Claims struct{ held []claim }

type claim struct {
	Output
	lock *flock.Flock
}

// Claim checks and locks all of a command's outputs, and changes none of them. Call it before the work
// starts, so that a bad argument costs neither a long run nor an earlier file. Release must follow.
func Claim(outputs ...Output) (*Claims, error) {
	c := &Claims{}
	for _, output := range outputs {
		if err := c.add(output); err != nil {
			c.Release()
			return nil, err
		}
	}
	return c, nil
}

func (c *Claims) add(o Output) error {
	if o.Path == "" || o.Streams && isStream(o.Path) {
		return nil
	}
	if err := Writable(o.Path); err != nil {
		return err
	}
	// Two names of one file lead to one lock file, even if the file itself is not there yet.
	twin := slices.IndexFunc(c.held, func(other claim) bool {
		return sameFile(o.Path, other.Path) || sameFile(lockPath(o.Path), other.lock.Path())
	})
	if twin >= 0 {
		return fault.Place{File: o.Path}.Errorf("%s and %s name the same file", c.held[twin].Option, o.Option).
			Fix("Give each a file of its own.")
	}
	lock, free := tryLock(lockPath(o.Path))
	if !free {
		return fault.Place{File: o.Path}.Errorf("another monsterm is writing this file").
			Fix("Wait for it to end, or choose another name.")
	}
	c.held = append(c.held, claim{o, lock})
	return o.mayReplace()
}

// mayReplace refuses a file that is there already, and is somebody else's.
func (o Output) mayReplace() error {
	if o.Wrote == nil {
		return nil
	}
	file, err := os.Open(o.Path)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return fault.Unreadable(o.Path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() == 0 || o.Wrote(file) {
		return nil
	}
	return fault.Place{File: o.Path}.Errorf("this file is there already, and is no %s", o.Sort).
		Fix("Choose another name, or delete it first.")
}

// Release gives the files up, and removes their lock files.
func (c *Claims) Release() {
	for _, held := range c.held {
		// The name goes first, so that nobody locks a file that is about to be removed. Windows removes no open file.
		err := os.Remove(held.lock.Path())
		held.lock.Close()
		if err != nil {
			os.Remove(held.lock.Path())
		}
	}
	c.held = nil
}

// lockPath is a hidden file beside the real one. That cannot be locked itself, since it is replaced by renaming.
// Letter case does not count, as on Windows and macOS.
func lockPath(path string) string {
	dir, name := filepath.Split(targetOf(path))
	return filepath.Join(dir, ".monsterm-"+text.Digest(strings.ToLower(name))+".lock")
}

// tryLock reports false if another process holds the lock. The system frees it when that process ends, however
// it ends. A file system without locks counts as free.
func tryLock(path string) (lock *flock.Flock, free bool) {
	for range 10 {
		lock = flock.New(path, flock.SetPermissions(0o666))
		locked, err := lock.TryLock()
		if err != nil || !locked {
			return lock, err != nil
		}
		held, heldErr := lock.Stat()
		named, namedErr := os.Stat(path)
		if heldErr != nil || namedErr == nil && os.SameFile(held, named) {
			return lock, true
		}
		lock.Close() // its last holder removed it just now
	}
	return lock, false
}

func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
