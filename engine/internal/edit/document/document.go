// Package document is a file that is open in the editor: its text, how that is stored, and whether the disk agrees.
// It knows no screen and no project.
package document

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/syntax"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
)

// MaxBytes is the size of the largest file that can be edited.
const MaxBytes = 4 << 20

// The errors of Save that the user can overrule.
var (
	ErrChangedOnDisk = errors.New("the file has changed on disk")
	ErrEncoding      = errors.New("the file's encoding lacks a character of the text")
)

// Document is a file's text, with its cursor and its undo.
type Document struct {
	*syntax.Source
	Path     string
	Encoding text.Encoding
	ReadOnly bool

	disk       files.Disk
	stored     []byte // the file as it was last read or written; nil if there was none
	savedState int
	draftBase  string // the hash of an earlier file that the text is an edit of, or ""
}

// neverSaved is a state that no buffer has.
const neverSaved = -1

// Open reads a file. If there is none, the document starts with a text, and is first written when it is saved.
func Open(disk files.Disk, path, otherwise string) (*Document, error) {
	d := &Document{Path: path, disk: disk}
	raw, err := read(disk, path)
	if err != nil {
		return nil, err
	}
	if raw != nil {
		if otherwise, err = d.decode(raw); err != nil {
			return nil, err
		}
	}
	d.Source = syntax.NewSource(otherwise, languageOf(path))
	return d, nil
}

func languageOf(path string) syntax.Language {
	if content.Maps.Holds(path) {
		return syntax.Map
	}
	return syntax.Named(strings.TrimPrefix(filepath.Ext(path), "."))
}

// read returns nil if there is no such file.
func read(disk files.Disk, path string) ([]byte, error) {
	place := fault.Place{File: path}
	info, err := disk.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, fault.Unreadable(path, err)
	case !info.Mode().IsRegular():
		return nil, place.Errorf("this is no ordinary file").Fix("Name a script, a race or a map.")
	case info.Size() > MaxBytes:
		return nil, place.Errorf("the file has %.1f MB, and the editor takes at most %d", float64(info.Size())/(1<<20),
			MaxBytes>>20).Fix("Use another editor for it.")
	}
	file, err := disk.Open(path)
	if err != nil {
		return nil, fault.Unreadable(path, err)
	}
	defer file.Close()
	raw, err := io.ReadAll(file)
	if err != nil {
		return nil, fault.Unreadable(path, err)
	}
	return raw, nil
}

// decode returns the text of a file's bytes, and notes how they are stored.
func (d *Document) decode(raw []byte) (string, error) {
	place := fault.Place{File: d.Path}
	decoded, encoding, err := text.DecodeExactly(raw)
	if err != nil {
		return "", place.Errorf("%v", err).Fix("The editor opens scripts, races, maps and other plain text.")
	}
	if again, _ := encoding.Encode(decoded); !bytes.Equal(again, raw) {
		return "", place.Errorf("this is damaged %v, or no text at all, so saving would change it", encoding).
			Fix("Save it as UTF-8 in another editor first.")
	}
	d.Encoding, d.stored, d.ReadOnly = encoding, raw, !d.disk.IsWritable(d.Path)
	return decoded, nil
}

// Modified reports whether closing the document would lose anything.
func (d *Document) Modified() bool { return d.State() != d.savedState }

// OnDisk reports whether the file was there when it was last looked at.
func (d *Document) OnDisk() bool { return d.stored != nil }

// Is reports whether a path leads to the document's file.
func (d *Document) Is(path string) bool {
	return d.disk.Abs(path) == d.disk.Abs(d.Path) || d.disk.SameFile(path, d.Path)
}

// ChangedOnDisk reports whether another program has written the file since it was last read or saved.
// If one has removed it, the text counts as unsaved from then on.
func (d *Document) ChangedOnDisk() bool {
	raw, err := read(d.disk, d.Path)
	if raw == nil && err == nil {
		if d.OnDisk() {
			d.stored, d.savedState, d.ReadOnly = nil, neverSaved, false
		}
		return false
	}
	return !d.OnDisk() || !bytes.Equal(raw, d.stored)
}

// base is the hash of the file that the text is an edit of.
func (d *Document) base() string {
	return cmp.Or(d.draftBase, fmt.Sprintf("%x", sha256.Sum256(d.stored)))
}

// Reload takes the text that is on disk, as an edit that can be undone.
func (d *Document) Reload() error {
	raw, err := read(d.disk, d.Path)
	if err != nil || raw == nil {
		return err
	}
	decoded, err := d.decode(raw)
	if err == nil {
		d.Reset(decoded)
		d.savedState, d.draftBase = d.State(), ""
	}
	return err
}

// Save is SaveAnyway, unless that would lose what another program has written.
func (d *Document) Save() error {
	if d.ChangedOnDisk() || d.draftBase != "" {
		return ErrChangedOnDisk
	}
	return d.SaveAnyway()
}

// SaveAnyway writes the file whole, or not at all. All that has not been edited keeps its bytes.
func (d *Document) SaveAnyway() error { return d.SaveAs(d.Path) }

// SaveAs is SaveAnyway for another file, which is the document's from then on.
func (d *Document) SaveAs(path string) error {
	raw, fits := d.Encoding.Encode(d.String())
	if !fits {
		return ErrEncoding
	}
	if err := d.disk.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return fault.Unwritable(path, err)
	}
	if err := d.disk.Replace(path, raw); err != nil {
		return err
	}
	d.Path, d.stored, d.savedState, d.ReadOnly = path, append([]byte{}, raw...), d.State(), false
	d.draftBase = ""
	d.SetLanguage(languageOf(path))
	d.EndStep()
	return nil
}
