package files

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"monsterm/engine/internal/base/fault"
)

// Replace writes a file beside the old one, and then renames it, so that the old is never half gone.
func (d Disk) Replace(path string, contents []byte) error {
	if len(contents) > MaxBytes {
		return fault.Place{File: path}.
			Errorf("the file would be larger than the limit of 256 MB, and could not be opened again").
			Fix("Keep a shorter run, or a smaller world.")
	}
	return d.Stream(path, func(out io.Writer) error {
		_, err := out.Write(contents)
		return err
	})
}

// Stream is Replace for what is too large to hold.
func (d Disk) Stream(path string, write func(io.Writer) error) error {
	draft, err := d.NewDraft(path)
	if err != nil {
		return err
	}
	return draft.Keep(write(draft))
}

// Draft is a file that is being written, and that takes its place only when it is whole.
type Draft struct {
	*bufio.Writer
	system System
	file   File
	path   string // as the user gave it
	target string // what that leads to
	hidden string // the draft's own name
}

// NewDraft makes a hidden file with the permissions of the one that path leads to.
func (d Disk) NewDraft(path string) (*Draft, error) {
	target := d.system().Resolve(path)
	mode := fs.FileMode(0o666)
	info, err := d.Stat(target)
	exists := err == nil
	if exists {
		mode = info.Mode().Perm()
		if !info.Mode().IsRegular() || mode&0o200 == 0 {
			return nil, fault.Unwritable(path, errors.New("it is read-only, or no ordinary file"))
		}
	}
	hidden := filepath.Join(filepath.Dir(target), fmt.Sprintf(".monsterm-%x.tmp", rand.Uint64()))
	file, err := d.system().OpenFile(hidden, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fault.Unwritable(path, err)
	}
	if exists {
		_ = d.system().Chmod(hidden, mode) // The umask may have taken some away. Not every disk has permissions.
	}
	return &Draft{
		Writer: bufio.NewWriter(file),
		system: d.system(),
		file:   file,
		path:   path,
		target: target,
		hidden: hidden,
	}, nil
}

// Keep puts the draft in its place, unless there has been an error in making it.
func (d *Draft) Keep(err error) error {
	err = cmp.Or(err, d.Flush(), d.file.Sync(), d.file.Close())
	if err == nil {
		err = d.system.Rename(d.hidden, d.target)
	}
	if err != nil {
		d.Discard()
		return fault.Unwritable(d.path, err)
	}
	return nil
}

// Discard leaves the old file as it is. After Keep it does nothing.
func (d *Draft) Discard() {
	d.file.Close()
	d.system.Remove(d.hidden)
}
