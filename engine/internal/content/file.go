package content

import (
	"cmp"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
)

// maxScriptBytes is the size of the largest script.
const maxScriptBytes = 256 << 10

// File is a user's file, decoded.
type File struct {
	Name string // its path, as messages show it
	Text string

	legacyBytes string // the file as it was saved, if that is not UTF-8 and so Text may have been misread
}

// Line returns the place of one of the file's lines.
func (f File) Line(line int) fault.Place { return fault.In(f.Name, f.Text, line) }

// Read returns the entry's text.
func (e Entry) Read() (File, error) {
	file, err := read(e.File, func() (fs.File, error) { return e.files.Open(e.path) })
	return file, cmp.Or(e.nameErr, err)
}

// ReadFile returns the text of a file that the command line names.
func ReadFile(disk files.Disk, name string) (File, error) {
	return read(name, func() (fs.File, error) { return disk.Open(name) })
}

// ReadFrom returns the text of a file in a folder. shown is what messages call it.
func ReadFrom(folder fs.FS, name, shown string) (File, error) {
	return read(shown, func() (fs.File, error) { return folder.Open(name) })
}

// read reads and decodes a file. Every file that users write goes through it.
func read(name string, open func() (fs.File, error)) (File, error) {
	place := fault.Place{File: name}
	limit, limitText := int64(files.MaxBytes), "256 MB"
	if strings.EqualFold(filepath.Ext(name), Minds.Extension) {
		limit, limitText = maxScriptBytes, "256 KB"
	}
	tooLarge := place.Errorf("the file is larger than the limit of %s", limitText).
		Fix("Split it, or check that it is the right file.")
	file, err := open()
	if err != nil {
		return File{}, fault.Unreadable(name, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > limit {
		return File{}, tooLarge
	}
	raw, err := io.ReadAll(io.LimitReader(file, limit+1)) // a pipe has no size
	if err != nil {
		return File{}, fault.Unreadable(name, err)
	}
	if int64(len(raw)) > limit {
		return File{}, tooLarge
	}
	decoded, assumed, err := text.Decode(raw)
	if err != nil {
		return File{}, place.Errorf("%v", err).Fix("Save it as plain text.")
	}
	if assumed {
		return File{Name: name, Text: decoded, legacyBytes: string(raw)}, nil
	}
	return File{Name: name, Text: decoded}, nil
}

// NotUTF8 reports whether the file was read as Windows-1252, so that some characters may have been misread.
func (f File) NotUTF8() bool { return f.legacyBytes != "" }
