package content

import (
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
)

// folderModule is the module that stands for the folder that it is in.
const folderModule = "init"

// ModuleFor is the name in the folder of the module that a mind requires. mind is "" for a game or a test.
// A guest's own module comes before the project's, and the project's before a built-in one.
// If there is none, it is the name that the module should have.
func (p *Project) ModuleFor(mind, required string) string {
	names, modules := moduleNames(required), p.index(Modules)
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
		if found && (best.Name == "" || entry.Rank < best.Rank) {
			best = entry
		}
	}
	if best.Name != "" {
		return best.Name
	}
	short := withoutLib(Modules.NameOf(required))
	if strings.Contains(short, "/") {
		return short
	}
	return dotsAsFolders(short)
}

// moduleNames are the names in the folder that require's argument may mean, the likeliest first.
// The argument may start at the project's folder, at scripts or at lib.
func moduleNames(required string) []string {
	given := text.Fold(filepath.ToSlash(required))
	asFolders := dotsAsFolders(given)
	names := []string{
		Modules.NameOf(withoutLib(given)),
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
