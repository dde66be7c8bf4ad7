package files

import (
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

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

// StartsWith returns an Output.Wrote for the text files whose first 400 bytes match a pattern.
func StartsWith(pattern string) func(io.Reader) bool {
	signature := regexp.MustCompile(pattern)
	return func(file io.Reader) bool {
		raw, _ := io.ReadAll(io.LimitReader(file, 400))
		start, _, _ := text.Decode(raw)
		return signature.MatchString(start)
	}
}

// Claims is the right to write some files. While it is held, no other monsterm can claim them.
type Claims struct {
	disk Disk
	held []claim
}

type claim struct {
	Output
	unlock func()
}

// Claim checks and locks all of a command's outputs, and changes none of them. Call it before the work
// starts, so that a bad argument costs neither a long run nor an earlier file. Release must follow.
func (d Disk) Claim(outputs ...Output) (*Claims, error) {
	c := &Claims{disk: d}
	for _, output := range outputs {
		if err := c.add(output); err != nil {
			c.Release()
			return nil, err
		}
	}
	return c, nil
}

func (c *Claims) add(o Output) error {
	d := c.disk
	if o.Path == "" || o.Streams && d.isStream(o.Path) {
		return nil
	}
	// Making a draft shows whether the file can be written.
	probe, err := d.NewDraft(o.Path)
	if err != nil {
		return err
	}
	probe.Discard()
	// Two names of one file lead to one lock file, even if the file itself is not there yet.
	same := slices.IndexFunc(c.held, func(other claim) bool {
		return d.SameFile(o.Path, other.Path) || d.SameFile(d.lockPath(o.Path), d.lockPath(other.Path))
	})
	if same >= 0 {
		return fault.Place{File: o.Path}.Errorf("%s and %s name the same file", c.held[same].Option, o.Option).
			Fix("Give each a file of its own.")
	}
	unlock, ok := d.system().TryLock(d.lockPath(o.Path))
	if !ok {
		return fault.Place{File: o.Path}.Errorf("another monsterm is writing this file").
			Fix("Wait for it to end, or choose another name.")
	}
	c.held = append(c.held, claim{o, unlock})
	return d.mayReplace(o)
}

// mayReplace refuses a file that is there already, and is somebody else's.
func (d Disk) mayReplace(o Output) error {
	info, err := d.Stat(o.Path)
	if o.Wrote == nil || err != nil || info.Size() == 0 || d.Matches(o.Path, o.Wrote) {
		return nil
	}
	return fault.Place{File: o.Path}.Errorf("this file is there already, and is no %s", o.Sort).
		Fix("Choose another name, or delete it first.")
}

// Matches reports whether path is an ordinary file that can be read, and passes a test such as StartsWith.
func (d Disk) Matches(path string, test func(io.Reader) bool) bool {
	if info, err := d.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := d.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	return test(file)
}

// Release gives the files up, and removes their lock files.
func (c *Claims) Release() {
	for _, held := range c.held {
		held.unlock()
	}
	c.held = nil
}

// lockPath is a hidden file beside the real one. That cannot be locked itself, since it is replaced by renaming.
// Letter case does not count, as on Windows and macOS.
func (d Disk) lockPath(path string) string {
	dir, name := filepath.Split(d.system().Resolve(path))
	return filepath.Join(dir, ".monsterm-"+text.Digest(strings.ToLower(name))+".lock")
}

func (d Disk) isStream(path string) bool {
	info, err := d.Stat(path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}
