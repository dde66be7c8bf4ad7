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

// Misplaced returns the project's files with that extension that lie in or just below its folder, or in a folder, but not on the one given.
func (p *Project) Misplaced(s Folder) (paths []string) {
	if paths, known := p.misplaced[s]; known || !p.layers[0].onDisk {
		return paths
	}
	files := p.Disk.Sub(p.Dir)
	for _, pattern := range []string{"*", "*/*", "scripts/*/*", "races/*/*"} {
		found, _ := fs.Glob(files, pattern+s.Extension)
		paths = append(paths, slices.DeleteFunc(found, func(file string) bool { return strings.EqualFold(path.Dir(file), s.Dir) || IsScratch(file) })...)
	}
	p.misplaced[s] = paths
	return paths
}

func (p *Project) MoveAdvice(file string, to Folder) string {
	return fmt.Sprintf("Move %s into %s.", filepath.Join(p.Dir, file), filepath.Join(p.Dir, to.Dir)+string(filepath.Separator))
}

// Unknown explains why a folder has no file of that name.
func (p *Project) Unknown(s Folder, name string, known []string) *fault.Error {
	err := fault.Place{}.Unknown(s.Sort, name, known)
	for _, file := range p.layers[0].listFiles(s.Dir) {
		if text.Fold(path.Base(file)) == name+".txt" {
			return err.Fix("Rename %s to %s.", filepath.Join(p.Dir, file), name+s.Extension)
		}
	}
	for _, other := range known {
		if s == Modules && path.Base(other) == name {
			return err.Fix("Did you mean '%s'? A module's name starts at %s.", RequiredAs(other), s.Dir)
		}
	}
	for _, file := range p.Misplaced(s) {
		if !strings.HasSuffix("/"+text.Fold(file), "/"+name+s.Extension) {
			continue
		}
		if s == Modules {
			s.Dir = path.Join(s.Dir, path.Dir(name))
		}
		return err.Fix("%s", p.MoveAdvice(file, s))
	}
	if fault.Nearest(name, known) == "" {
		err.Remedy += " Or write " + s.Path(name) + "."
	}
	return err
}
