package workspace

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/store/save"
)

// Drop is a file from the visitor's computer, which has been found fit to take.
type Drop struct {
	name  string
	files bundle.Files
	Opens string // the file to play; "" for a zip
}

// topFolders are those that the workspace's own zip can have.
var topFolders = []string{
	content.Maps.Dir, content.Races.Dir, content.Minds.Dir, "tests", tutor.DefaultDir, autosavesDir, draftsDir,
}

// ReadDrop looks at a file, and changes nothing.
func ReadDrop(name string, raw []byte) (Drop, error) {
	name = path.Base(name)
	extension := strings.ToLower(path.Ext(name))
	d := Drop{name: name}
	switch {
	case len(raw) > bundle.MaxBytes:
		return d, bundle.TooLarge(name)
	case bundle.IsZip(name):
		packed, err := bundle.Unzip(name, raw)
		d.files = Unwrapped(packed)
		return d, err
	case extension == content.Maps.Extension || slices.Contains(content.CollectionExtensions, extension):
		d.Opens = path.Join(content.Maps.Dir, name)
	case save.IsRecording(name) || save.IsSave(name):
		d.Opens = name
	default:
		return d, fault.Place{File: name}.Errorf("this is no zip, map, save or recording").
			Fix("To bring scripts and races, pack their project's folder as a zip.")
	}
	d.files = bundle.Files{d.Opens: string(raw)}
	return d, nil
}

// Unwrapped takes the files out of any folder that has them all, as when somebody has packed "mygame" and not what is
// in it.
func Unwrapped(packed bundle.Files) bundle.Files {
	for name := range packed {
		top, _, _ := strings.Cut(name, "/")
		if inside := packed.Under(top); len(inside) == len(packed) && !slices.Contains(topFolders, top) {
			return Unwrapped(inside)
		}
		break
	}
	return packed
}

// Take writes the files, and says what it has done. Any that they replace go into a backup folder first.
func (d Drop) Take(disk files.Disk) (report string, err error) {
	replaced := bundle.Files{}
	for name, contents := range d.files {
		if old, err := fs.ReadFile(disk.Sub("."), name); err == nil && string(old) != contents {
			replaced[name] = string(old)
		}
	}
	report = fmt.Sprintf("Opened %s, with %s.", d.name, text.Count(len(d.files), "file"))
	if len(replaced) > 0 {
		backup := "backup-1"
		for n := 2; disk.Exists(backup); n++ {
			backup = fmt.Sprint("backup-", n)
		}
		if _, err := starter.WriteMissing(disk, backup, replaced); err != nil {
			return "", err
		}
		report += fmt.Sprintf(" The old version of %s is in %s.", text.Count(len(replaced), "file"), backup)
	}
	for name := range replaced {
		if err := disk.Replace(name, []byte(d.files[name])); err != nil {
			return "", err
		}
	}
	_, err = starter.WriteMissing(disk, ".", d.files)
	return report, err
}
