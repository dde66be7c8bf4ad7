package content

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/text"
)

// Folder is a folder of a project that holds one sort of file.
type Folder struct {
	Sort      string // what messages call one of its files
	Dir       string
	Extension string
}

// The folders of a project.
var (
	Maps     = Folder{"map", "maps", ".map"}
	Races    = Folder{"race", "races", ".toml"}
	Items    = Folder{"item", "races/items", ".toml"}
	Terrains = Folder{"terrain", "races/terrain", ".toml"}
	Minds    = Folder{"script", "scripts", ".lua"}
	Games    = Folder{"game", "scripts/games", ".lua"}
	Actions  = Folder{"action", "scripts/actions", ".lua"}
	Effects  = Folder{"effect", "scripts/effects", ".lua"}
	Modules  = Folder{"module", "scripts/lib", ".lua"}
)

// DefaultMap is the map that is played when none is named.
const DefaultMap = "classic"

// Folders lists every folder of a project.
var Folders = []Folder{Maps, Races, Items, Terrains, Minds, Games, Actions, Effects, Modules}

// Path is where the file of that name belongs, within a project.
func (f Folder) Path(name string) string { return f.Dir + "/" + name + f.Extension }

// stem is a file's name without its extension, if that is one of the folder's.
func (f Folder) stem(name string) (string, bool) {
	if extension := path.Ext(name); f == Maps && slices.Contains(CollectionExtensions, extension) {
		return strings.TrimSuffix(name, extension), true
	}
	return strings.CutSuffix(name, f.Extension)
}

// NameOf returns the Entry.Name for a name that may have its folder, its extension and capital letters.
func (f Folder) NameOf(name string) string {
	short, _ := f.stem(strings.TrimPrefix(text.Fold(filepath.ToSlash(name)), f.Dir+"/"))
	return short
}

// Holds reports whether a file's name has one of the folder's extensions.
func (f Folder) Holds(name string) bool {
	_, ok := f.stem(text.Fold(name))
	return ok
}

// IsScratch reports whether a file's name is that of an editor's lock or swap file.
func IsScratch(name string) bool { return strings.IndexAny(name, ".#~") == 0 }

// IsLitter reports whether a file's name is that of one which an editor or the system has left in a folder.
func IsLitter(name string) bool {
	bySystem := strings.EqualFold(name, "Thumbs.db") || strings.EqualFold(name, "desktop.ini")
	return bySystem || IsScratch(name) || strings.HasSuffix(name, "~")
}

// CollectionExtensions are those of files of Sokoban levels, which count as maps.
var CollectionExtensions = []string{".xsb", ".sok", ".slc"}
