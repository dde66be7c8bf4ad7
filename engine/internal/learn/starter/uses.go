package starter

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
)

// These match a comment, or else a word that may name a file: a string, or in TOML a bare key too.
var (
	luaWord  = regexp.MustCompile(`--.*|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'`)
	tomlWord = regexp.MustCompile(`#.*|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([\w-]+)`)
)

// namedAnywhere are the folders whose files both Lua and TOML can name.
var namedAnywhere = slices.Concat(kinds.Folders, []content.Folder{content.Actions, content.Effects})

// gathering collects the files that a map uses, by following the names in each. Playing it would miss the files of
// branches that did not run. A word that only happens to be a file's name adds a spare file, which does no harm.
type gathering struct {
	project *content.Project
	texts   map[string]string
	faults  []error
}

// filesUsedBy returns the text of an embedded map and of all that it uses, by their paths in a project.
func filesUsedBy(level *mapfile.Map, game content.File) (map[string]string, error) {
	g := &gathering{project: level.Kinds.Project, texts: map[string]string{}}
	g.add(level.File)
	g.add(game)
	for _, kind := range level.Placed() {
		g.addNamed(kind.Name, kind.Folder)
	}
	// A map can use these without naming them.
	g.addNamed(engine.PlayerRace, content.Races)
	g.addNamed("floor", content.Terrains)
	g.addNamed(kinds.WallName, content.Terrains)
	return g.texts, fault.Join(g.faults...)
}

// addNamed adds the file of that name from each of the folders that has one.
func (g *gathering) addNamed(name string, folders ...content.Folder) {
	for _, folder := range folders {
		if entry, ok := g.project.Lookup(folder, name); ok {
			file, err := entry.Read()
			g.faults = append(g.faults, err)
			g.add(file)
		}
	}
}

// add adds a file, and those that it names.
func (g *gathering) add(file content.File) {
	if _, added := g.texts[file.Name]; added {
		return
	}
	g.texts[file.Name] = file.Text
	switch path.Ext(file.Name) {
	case content.Games.Extension:
		g.followLua(file.Text)
	case content.Races.Extension:
		g.followTOML(file.Text)
	case content.Maps.Extension:
		if frontMatter, _, ok := strings.Cut(file.Text, "\n+++"); ok {
			g.followTOML(frontMatter)
		}
	}
}

func (g *gathering) followLua(source string) {
	namesMaps := content.MayNameMaps(source)
	for _, word := range words(luaWord, source) {
		g.addNamed(word, namedAnywhere...)
		g.addNamed(g.project.ModuleFor("", word), content.Modules)
		g.addText(word)
		if namesMaps {
			g.addNamed(word, content.Maps)
		}
	}
}

func (g *gathering) followTOML(source string) {
	for _, word := range words(tomlWord, source) {
		g.addNamed(word, namedAnywhere...)
		g.addNamed(word, content.Minds)
		g.addText(word)
	}
}

// addText adds the text file that read_lines would find by that name, if there is one.
func (g *gathering) addText(name string) {
	for _, file := range []string{path.Join(content.Games.Dir, name), path.Clean(name)} {
		if text, err := g.project.Text(file); err == nil {
			g.add(content.File{Name: file, Text: text})
			return
		}
	}
}

func words(pattern *regexp.Regexp, source string) (found []string) {
	for _, match := range pattern.FindAllStringSubmatch(source, -1) {
		if word := strings.Join(match[1:], ""); word != "" {
			found = append(found, word)
		}
	}
	return found
}
