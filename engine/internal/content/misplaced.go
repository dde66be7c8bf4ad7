package content

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
)

// Misplaced returns the project's files that have a folder's extension, but lie elsewhere. It looks only where
// such a file is likely to be put by mistake.
func (p *Project) Misplaced(folder Folder) (paths []string) {
	if paths, known := p.misplaced[folder]; known || !p.layers[0].onDisk {
		return paths
	}
	files := p.Disk.Sub(p.Dir)
	isFine := func(file string) bool { return strings.EqualFold(path.Dir(file), folder.Dir) || IsScratch(file) }
	for _, pattern := range []string{"*", "*/*", "scripts/*/*", "races/*/*"} {
		found, _ := fs.Glob(files, pattern+folder.Extension)
		paths = append(paths, slices.DeleteFunc(found, isFine)...)
	}
	p.misplaced[folder] = paths
	return paths
}

// MoveAdvice is the remedy for a file that Misplaced has found.
func (p *Project) MoveAdvice(file string, to Folder) string {
	dir := filepath.Join(p.Dir, to.Dir) + string(filepath.Separator)
	return fmt.Sprintf("Move %s into %s.", filepath.Join(p.Dir, file), dir)
}

// Unknown explains why a folder has no file of that name.
func (p *Project) Unknown(folder Folder, name string, known []string) *fault.Error {
	err := fault.Place{}.Unknown(folder.Sort, name, known)
	for _, file := range p.layers[0].listFiles(folder.Dir) {
		if text.Fold(path.Base(file)) == name+".txt" {
			return err.Fix("Rename %s to %s.", filepath.Join(p.Dir, file), name+folder.Extension)
		}
	}
	for _, other := range known {
		if folder == Modules && path.Base(other) == name {
			return err.Fix("Did you mean '%s'? A module's name starts at %s.", RequiredAs(other), folder.Dir)
		}
	}
	for _, file := range p.Misplaced(folder) {
		if !strings.HasSuffix("/"+text.Fold(file), "/"+name+folder.Extension) {
			continue
		}
		if folder == Modules {
			folder.Dir = path.Join(folder.Dir, path.Dir(name))
		}
		return err.Fix("%s", p.MoveAdvice(file, folder))
	}
	if fault.Nearest(name, known) == "" {
		err.Remedy += " Or write " + folder.Path(name) + "."
	}
	return err
}
