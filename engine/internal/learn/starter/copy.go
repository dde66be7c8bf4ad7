package starter

import (
	"io/fs"
	"regexp"
	"slices"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
)

const readme = "README.md"

// picture matches a line of Markdown that shows a picture. An example's pictures are not embedded, so a copy has none.
var picture = regexp.MustCompile(`(?m)^!\[.*\]\(.*\)\n+`)

// Originals names all that Copy takes, in alphabetical order.
func Originals(embedded ...fs.FS) []string {
	builtIn := content.Embedded(embedded...)
	names := slices.Concat(builtIn.Names(content.Maps), builtIn.Names(content.Games), content.Examples())
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// Copy returns a project that plays as a built-in map, an example or a built-in game does.
// A game comes with one of the maps that play it.
func Copy(name string, embedded ...fs.FS) (Template, error) {
	builtIn := content.Embedded(embedded...)
	name = content.Maps.NameOf(name)
	if entry, ok := builtIn.Lookup(content.Maps, name); ok {
		return copyMap(builtIn, entry)
	}
	if folder, ok := content.ExampleFiles(name); ok {
		return copyExample(name, folder)
	}
	if game, ok := builtIn.Lookup(content.Games, name); ok {
		return copyGame(builtIn, game)
	}
	return Template{}, fault.Place{}.Unknown("example, map or game", name, Originals(embedded...))
}

func copyExample(name string, folder fs.FS) (Template, error) {
	project, _, err := content.OpenExample(files.InMemory(nil), name)
	if err != nil {
		return Template{}, err
	}
	entry := project.Exact(content.Maps, name)
	_, game, err := readMap(project, entry)
	if err != nil {
		return Template{}, err
	}
	texts, err := readAll(folder)
	if page, ok := texts[readme]; ok {
		texts[readme] = picture.ReplaceAllString(page, "")
	}
	return Template{Map: entry.File, Script: game.Name, texts: texts}, err
}

// copyGame copies the map that shows most of a game: the one with the most kinds on it.
func copyGame(project *content.Project, game content.Entry) (Template, error) {
	var best content.Entry
	most := -1
	for _, entry := range project.List(content.Maps) {
		level, played, err := readMap(project, entry)
		if err == nil && played.Name == game.File && len(level.Placed()) > most {
			best, most = entry, len(level.Placed())
		}
	}
	if most < 0 {
		return Template{}, fault.Errorf("no map plays the game '%s'", game.Name).Fix("Name a map or an example.")
	}
	return copyMap(project, best)
}

func copyMap(project *content.Project, entry content.Entry) (Template, error) {
	level, game, err := readMap(project, entry)
	if err != nil {
		return Template{}, err
	}
	texts, err := FilesUsedBy(level, game)
	return Template{Map: entry.File, Script: game.Name, texts: texts}, err
}

// readMap returns a map and the script of its game.
func readMap(project *content.Project, entry content.Entry) (*mapfile.Map, content.File, error) {
	file, err := entry.Read()
	if err != nil {
		return nil, content.File{}, err
	}
	level, err := mapfile.Read(project, file, nil)
	if err != nil {
		return nil, content.File{}, err
	}
	game, err := level.Game()
	return level, game, err
}
