package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"monsterm/engine/internal/base/files"
)

// layer is one source of a project's files: its folder, a program's embedded files, the built-in ones or a guest's.
type layer struct {
	files  fs.FS
	prefix string // where files belongs in a project, such as "races/"; "" if it is a whole project
	onDisk bool   // It is the project's own folder.
	guest  string // what comes before the names of a guest's scripts, or ""
	dir    string // a guest's folder
}

// findDirs returns the paths that dir has in the layer, whatever the letter case of its name.
func (l layer) findDirs(dir string) []string {
	dir, ok := strings.CutPrefix(dir+"/", l.prefix)
	if !ok {
		return nil
	}
	found := []string{"."}
	for part := range strings.FieldsFuncSeq(dir, func(r rune) bool { return r == '/' }) {
		found = l.children(found, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
	}
	return found
}

// listFiles returns the paths of the files in dir.
func (l layer) listFiles(dir string) []string {
	return l.children(l.findDirs(dir), func(e fs.DirEntry) bool { return !e.IsDir() })
}

// children returns the paths of the wanted entries of some folders.
func (l layer) children(folders []string, wanted func(fs.DirEntry) bool) []string {
	var paths []string
	for _, folder := range folders {
		entries, _ := fs.ReadDir(l.files, folder) // A folder that is missing is just empty.
		for _, e := range entries {
			if wanted(e) {
				paths = append(paths, path.Join(folder, e.Name()))
			}
		}
	}
	return paths
}

// folderFile is a file of a layer. path starts at the layer, and relative at its Folder.
type folderFile struct{ path, relative string }

// filesOf returns the layer's files in a folder. Only modules may lie in folders below it.
func (l layer) filesOf(folder Folder) []folderFile {
	if l.guest != "" && (folder == Actions || folder == Effects) {
		return nil // The rules of a tournament are the host's.
	}
	var found []folderFile
	if folder == Modules {
		for _, dir := range l.findDirs(folder.Dir) {
			found = append(found, l.walk(folderFile{path: dir}, nil)...)
		}
		return found
	}
	for _, file := range l.listFiles(folder.Dir) {
		found = append(found, folderFile{file, path.Base(file)})
	}
	return found
}

// walk returns the files in a folder and below it, except hidden ones. It follows links, since a library is
// often linked in. above are the folders that lead to this one, to which a link must not lead back.
func (l layer) walk(dir folderFile, above []fs.FileInfo) []folderFile {
	const maxDepth = 16
	info, err := fs.Stat(l.files, dir.path)
	isSame := func(outer fs.FileInfo) bool { return files.SameFolder(outer, info) }
	if err != nil || slices.ContainsFunc(above, isSame) || len(above) > maxDepth {
		return nil
	}
	var found []folderFile
	entries, _ := fs.ReadDir(l.files, dir.path) // A folder that cannot be read is just empty.
	for _, e := range entries {
		inner := folderFile{path.Join(dir.path, e.Name()), path.Join(dir.relative, e.Name())}
		switch {
		case IsScratch(e.Name()):
		case e.IsDir() || e.Type() == fs.ModeSymlink && l.isFolder(inner.path):
			found = append(found, l.walk(inner, append(above, info))...)
		default:
			found = append(found, inner)
		}
	}
	return found
}

func (l layer) isFolder(name string) bool {
	info, err := fs.Stat(l.files, name)
	return err == nil && info.IsDir()
}
