package content

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/shell"
	"monsterm/examples"
)

// exampleMark comes before a name that means an example, even where a map has that name too.
const exampleMark = "example:"

// Examples names the embedded examples, in alphabetical order.
func Examples() (names []string) {
	entries, _ := examples.Files.ReadDir(".") // It is embedded.
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// ExampleFiles returns all of an example's folder, and reports whether there is one of that name.
func ExampleFiles(name string) (fs.FS, bool) {
	folder, err := fs.Sub(examples.Files, name)
	return folder, err == nil && slices.Contains(Examples(), name)
}

// OpenExample takes NAME or NAME/MAP, and returns that example and its map. The project has no folder, so no file of
// the user's shadows one of its own. The disk is for the files that --game and --set name.
func OpenExample(disk files.Disk, name string) (*Project, File, error) {
	name, mapName, _ := strings.Cut(name, "/")
	folder, ok := ExampleFiles(name)
	if !ok {
		return nil, File{}, fault.Place{}.Unknown("example", name, Examples())
	}
	p := Embedded(folder)
	p.Disk = disk
	p.Example = name
	file, err := p.Read(Maps, cmp.Or(mapName, name))
	return p, file, err
}

// FromExample is FromFiles for those that the save of an example carries. The example supplies what they lack, such
// as a text file that had not been read yet. For a name that is no example's it is just FromFiles.
func FromExample(name string, carried map[string]string) *Project {
	p := FromFiles(carried)
	if folder, ok := ExampleFiles(name); ok {
		p.layers = slices.Insert(p.layers, 1, layer{files: folder})
		p.Example = name
	}
	return p
}

// ExampleArgument is a FILE for which Locate finds a map of an example, whatever else has that name.
func ExampleArgument(disk files.Disk, example, mapName, dir string, embedded ...fs.FS) string {
	name := example
	if mapName = Maps.NameOf(mapName); mapName != example {
		name += "/" + mapName
	}
	if p, _, err := Locate(disk, name, dir, embedded...); err == nil && p.Example == example {
		return name
	}
	return exampleMark + name
}

// exampleNamed returns the example that a FILE which is no path means in this project, and reports whether it is one.
func (p *Project) exampleNamed(file string) (string, bool) {
	name, isMarked := strings.CutPrefix(Maps.NameOf(file), exampleMark)
	_, isMap := p.Lookup(Maps, name)
	return name, isMarked || !isMap && slices.Contains(Examples(), name)
}

// exampleMapNamed returns a FILE as NAME/MAP, and reports whether it means a map of an example.
// A folder that has the example's name comes first.
func exampleMapNamed(disk files.Disk, file, dir string) (string, bool) {
	name, isMarked := strings.CutPrefix(filepath.ToSlash(file), exampleMark)
	example, _, hasMap := strings.Cut(name, "/")
	if !hasMap || isMarked {
		return name, hasMap
	}
	isFolder := disk.IsDir(example) || disk.IsDir(filepath.Join(dir, example))
	return name, !isFolder && slices.Contains(Examples(), example)
}

// CopyAdvice is the remedy for one who wants to change an example.
func (p *Project) CopyAdvice() string {
	return "Make a copy of your own: " + shell.Line("monsterm", "new", "my"+p.Example, "--from", p.Example)
}

// NotEditable is the error for one who tries to edit an example.
func (p *Project) NotEditable() error {
	return fault.Errorf("%s is an example inside the program, so it cannot be edited", p.Example).
		Fix("%s", p.CopyAdvice())
}
