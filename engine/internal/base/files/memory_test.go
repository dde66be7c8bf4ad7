package files

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"testing"
)

func closed(file File, err error) error {
	if err == nil {
		file.Close()
	}
	return err
}

func listing(d Disk) (lines []string) {
	_ = fs.WalkDir(d.Sub("."), ".", func(name string, _ fs.DirEntry, err error) error {
		text, _ := fs.ReadFile(d.Sub("."), name)
		lines = append(lines, fmt.Sprintf("%s %v %q", name, d.IsDir(name), text))
		return err
	})
	return lines
}

func TestTheDiskInMemoryActsAsTheRealOne(t *testing.T) {
	for name, act := range map[string]func(Disk) error{
		"replace a file":           func(d Disk) error { return d.Replace("dir/file", []byte("new")) },
		"replace a folder":         func(d Disk) error { return d.Replace("dir", nil) },
		"write in no folder":       func(d Disk) error { return d.Replace("none/file", nil) },
		"write under a file":       func(d Disk) error { return d.Replace("dir/file/below", nil) },
		"create over a folder":     func(d Disk) error { return closed(d.Create("dir")) },
		"create a file again":      func(d Disk) error { return closed(d.CreateNew("dir/file")) },
		"create a folder again":    func(d Disk) error { return closed(d.CreateNew("dir")) },
		"cut a file short":         func(d Disk) error { return closed(d.Append("dir/file", 1)) },
		"open by another path":     func(d Disk) error { return closed(d.Open("./dir/../dir/file")) },
		"open by a full path":      func(d Disk) error { return closed(d.Open(d.Abs("dir/file"))) },
		"make folders":             func(d Disk) error { return d.MkdirAll("dir/a/b", 0o777) },
		"make a folder of a file":  func(d Disk) error { return d.MkdirAll("dir/file", 0o777) },
		"make a folder in a file":  func(d Disk) error { return d.MkdirAll("dir/file/below", 0o777) },
		"remove a file":            func(d Disk) error { return d.Remove("dir/file") },
		"remove a folder in use":   func(d Disk) error { return d.Remove("dir") },
		"copy a folder":            func(d Disk) error { return d.Copy("dir", "copy") },
		"rename a folder":          func(d Disk) error { return d.system().Rename("dir", "moved") },
		"rename into no folder":    func(d Disk) error { return d.system().Rename("dir/file", "none/file") },
		"read a folder as a file":  func(d Disk) error { _, err := fs.ReadFile(d.Sub("."), "dir"); return err },
		"list a file as a folder":  func(d Disk) error { _, err := fs.ReadDir(d.Sub("dir/file"), "."); return err },
		"confine to a lost folder": func(d Disk) error { return confined(d, "none") },
		"confine to a folder":      func(d Disk) error { return confined(d, "dir") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			var results []string
			for _, d := range []Disk{{}, InMemory(nil)} {
				err := errors.Join(d.MkdirAll("dir", 0o777), d.Replace(filepath.Join("dir", "file"), []byte("old")))
				if err != nil {
					t.Fatal(err)
				}
				err = act(d)
				results = append(results, fmt.Sprintf("it failed: %v; the disk has %v", err != nil, listing(d)))
			}
			if results[0] != results[1] {
				t.Errorf("\nthe real one: %s\nin memory:    %s", results[0], results[1])
			}
		})
	}
}

func confined(d Disk, dir string) error {
	_, done, err := d.Confined(dir)
	if err == nil {
		done()
	}
	return err
}
