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
	Modules  = Folder{"module", "scripts/lib", ".lua"}
)

// DefaultMap is the one to start with.
const DefaultMap = "classic"

// Folders lists them all.
var Folders = []Folder{Maps, Races, Items, Terrains, Minds, Games, Modules}

// Path is where the file of that name belongs, within a project.
func (s Folder) Path(name string) string { return s.Dir + "/" + name + s.Extension }

// stem is a file's name without its extension, if that is one of the folder's.
func (s Folder) stem(name string) (string, bool) {
	if extension := path.Ext(name); s == Maps && slices.Contains(CollectionExtensions, extension) {
		return strings.TrimSuffix(name, extension), true
	}
	return strings.CutSuffix(name, s.Extension)
}

// NameOf is a file's name as the folder knows it, though it was given with its folder and its extension.
func (s Folder) NameOf(name string) string {
	short, _ := s.stem(strings.TrimPrefix(text.Fold(filepath.ToSlash(name)), s.Dir+"/"))
	return short
}

// Holds reports whether a file's name has one of the folder's extensions.
func (s Folder) Holds(name string) bool {
	_, ok := s.stem(text.Fold(name))
	return ok
}

// IsScratch reports whether a file's name is that of an editor's lock or swap file.
func IsScratch(name string) bool { return strings.IndexAny(name, ".#~") == 0 }

// CollectionExtensions are those of files of Sokoban levels, which count as maps.
var CollectionExtensions = []string{".xsb", ".sok", ".slc"}
