package content

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/files"
)

// folderModule is the module that stands for the folder that it is in.
const folderModule = "init"

// folderFile is a file of a layer, with its path from its folder's folder.
type folderFile struct{ path, within string }

// inFolder returns the layer's files in a folder's folder. Modules alone may lie in folders below that.
func (l layer) inFolder(s Folder) []folderFile {
	var found []folderFile
	if s == Modules {
		for _, dir := range l.findDirs(s.Dir) {
			found = append(found, l.below(folderFile{path: dir}, nil)...)
		}
		return found
	}
	for _, file := range l.listFiles(s.Dir) {
		found = append(found, folderFile{file, path.Base(file)})
	}
	return found
}

// below returns the files in a folder and below it, but for hidden ones. It follows links, since a library is
// often linked in. above are the folders that lead to this one, to which a link must not lead back.
func (l layer) below(dir folderFile, above []fs.FileInfo) []folderFile {
	const deepest = 16
	info, err := fs.Stat(l.files, dir.path)
	isLoop := err == nil && slices.ContainsFunc(above, func(outer fs.FileInfo) bool { return files.SameFolder(outer, info) })
	if err != nil || isLoop || len(above) > deepest {
		return nil
	}
	var found []folderFile
	entries, _ := fs.ReadDir(l.files, dir.path) // A folder that cannot be read is just empty.
	for _, e := range entries {
		inner := folderFile{path.Join(dir.path, e.Name()), path.Join(dir.within, e.Name())}
		switch {
		case IsScratch(e.Name()):
		case e.IsDir() || e.Type() == fs.ModeSymlink && l.isFolder(inner.path):
			found = append(found, l.below(inner, append(above, info))...)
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

// ModuleFor is the name in the folder of the module that a mind requires. mind is "" for a game or a test.
// A guest's own module comes before the project's, and the project's before a built-in one.
// If there is none, it is the name that the module should have.
func (p *Project) ModuleFor(mind, required string) string {
	names, modules := moduleNames(required), p.folder(Modules)
	if guest, _, ok := strings.Cut(mind, guestMark); ok {
		for _, name := range names {
			if entry, own := modules[guest+guestMark+name]; own {
				return entry.Name
			}
		}
	}
	var best Entry
	for _, name := range names {
		entry, found := modules[name]
		if found && (best.Name == "" || entry.rank < best.rank) {
			best = entry
		}
	}
	if best.Name != "" {
		return best.Name
	}
	short := withoutLib(Modules.short(required))
	if strings.Contains(short, "/") {
		return short
	}
	return dotsAsFolders(short)
}

// moduleNames are the names in the folder that require's argument may mean, the likeliest first.
// The argument may start at the project's folder, at scripts or at lib.
func moduleNames(required string) []string {
	given := fold(filepath.ToSlash(required))
	asFolders := dotsAsFolders(given)
	names := []string{
		Modules.short(withoutLib(given)),
		withoutLib(asFolders),
		strings.TrimPrefix(asFolders, Modules.Dir+"/"),
	}
	for _, name := range slices.Clone(names) {
		names = append(names, name+"/"+folderModule)
	}
	return names
}

func withoutLib(name string) string {
	return strings.TrimPrefix(strings.TrimPrefix(name, "lib."), "lib/")
}

func dotsAsFolders(name string) string { return strings.ReplaceAll(name, ".", "/") }

// RequiredAs is the name by which a module in the folder is usually required: "ai.util", or "ai" for ai/init.
func RequiredAs(module string) string {
	return strings.ReplaceAll(strings.TrimSuffix(module, "/"+folderModule), "/", ".")
}

// ProjectOfModule returns the project that has a path in or below its folder of modules, if there is one.
func ProjectOfModule(disk files.Disk, name string) (dir string, ok bool) {
	full := disk.Abs(name)
	slashed := strings.ToLower(filepath.ToSlash(full))
	at := strings.LastIndex(slashed, "/"+Modules.Dir+"/")
	if at < 0 {
		return "", false
	}
	return filepath.Join(name, strings.Repeat("../", strings.Count(slashed[at:], "/"))), true
}
