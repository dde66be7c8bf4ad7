package content

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"monsterm/engine/internal/base/files"
)

type layer struct {
	files  fs.FS
	prefix string // the folder of a project that files is the content of, with its slash
	onDisk bool
	// Another folder's scripts have guest before their names, and are in dir.
	guest, dir string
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

// folderFile is a file of a layer, with its path from its folder's folder.
type folderFile struct{ path, relative string }

// filesOf returns the layer's files in a folder's folder. Modules alone may lie in folders below that.
func (l layer) filesOf(s Folder) []folderFile {
	var found []folderFile
	if s == Modules {
		for _, dir := range l.findDirs(s.Dir) {
			found = append(found, l.walk(folderFile{path: dir}, nil)...)
		}
		return found
	}
	for _, file := range l.listFiles(s.Dir) {
		found = append(found, folderFile{file, path.Base(file)})
	}
	return found
}

// walk returns the files in a folder and below it, but for hidden ones. It follows links, since a library is
// often linked in. above are the folders that lead to this one, to which a link must not lead back.
func (l layer) walk(dir folderFile, above []fs.FileInfo) []folderFile {
	const deepest = 16
	info, err := fs.Stat(l.files, dir.path)
	isLoop := err == nil && slices.ContainsFunc(above, func(outer fs.FileInfo) bool { return files.SameFolder(outer, info) })
	if err != nil || isLoop || len(above) > deepest {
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
