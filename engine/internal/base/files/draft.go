// Package files claims, locks and writes output files. A failure or a kill leaves
// the old file whole, and a file that is not ours is spared. It knows no format.
package files

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
)

// Replace writes a file beside the old one, and then renames it, so that the old is never half gone.
func Replace(path string, contents []byte) error {
	if len(contents) > content.MaxFileBytes {
		return fault.Place{File: path}.Errorf("the file would be larger than the limit of 256 MB, and could not be opened again").Fix("Keep a shorter run, or a smaller world.")
	}
	return Stream(path, func(out io.Writer) error {
		_, err := out.Write(contents)
		return err
	})
}

// Stream is Replace for what is too large to hold.
func Stream(path string, write func(io.Writer) error) error {
	d, err := NewDraft(path)
	if err != nil {
		return err
	}
	return d.Keep(write(d))
}

// Draft is a file that is being written, and that takes its place only when it is whole.
type Draft struct {
	*bufio.Writer
	file         *os.File
	path, target string
}

// Keep puts the draft in its place, unless there has been an error in making it.
func (d *Draft) Keep(err error) error {
	if err = cmp.Or(err, d.Flush(), d.file.Sync(), d.file.Close()); err == nil {
		err = robustio.Rename(d.file.Name(), d.target) // which waits on Windows for a reader, such as a virus scanner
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
	os.Remove(d.file.Name())
}

// Writable tells before a long run whether Replace is likely to work after it.
func Writable(path string) error {
	d, err := NewDraft(path)
	if err == nil {
		d.Discard()
	}
	return err
}

// opening is the first few bytes of an ordinary file, or "".
func opening(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	start := make([]byte, 200)
	n, _ := file.Read(start)
	return strings.ReplaceAll(string(start[:n]), "\x00", "") // so that UTF-16 reads too
}

// Has reports whether a file opens with the sign.
func Has(path, sign string) bool { return strings.Contains(opening(path), sign) }

// NewDraft makes a hidden file with the permissions of the one that path leads to.
func NewDraft(path string) (*Draft, error) {
	target := targetOf(path)
	mode := os.FileMode(0o666)
	if info, err := os.Stat(target); err == nil {
		if mode = info.Mode().Perm(); !info.Mode().IsRegular() || mode&0o200 == 0 {
			return nil, fault.Unwritable(path, errors.New("it is read-only, or no ordinary file"))
		}
	}
	name := filepath.Join(filepath.Dir(target), fmt.Sprintf(".monsterm-%x.tmp", rand.Uint64()))
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fault.Unwritable(path, err)
	}
	return &Draft{bufio.NewWriter(file), file, path, target}, nil
}

// targetOf is the file that a path leads to, through links, even if that file is not there yet.
func targetOf(path string) string {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		if real, err := filepath.EvalSymlinks(cmp.Or(dir, ".")); err == nil {
			dir = real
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
