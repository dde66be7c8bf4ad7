package starter

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"monsterm/engine"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/mapfile"
)

// These match a comment, or else a word that may name a file: a string, or in TOML a bare key too.
var (
	luaWord  = regexp.MustCompile(`--.*|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'`)
	tomlWord = regexp.MustCompile(`#.*|"((?:[^"\\\n]|\\.)*)"|'([^'\n]*)'|([\w-]+)`)
)

// luaPrefix matches the start of a name that is put together, as in "level" .. n or ("level%d"):format(n).
var luaPrefix = regexp.MustCompile(`["']([\pL\d_/-]+)(?:["']\s*\.\.|%)`)

// namedAnywhere are the folders whose files both Lua and TOML can name.
var namedAnywhere = slices.Concat(kinds.Folders, []content.Folder{content.Actions, content.Effects})

// gathering collects the files that a map uses, by following the names in each. Playing it would miss the files of
// branches that did not run. A word that only happens to be a file's name adds a spare file, which does no harm.
type gathering struct {
	project *content.Project
	texts   map[string]string
	faults  []error
}

// FilesUsedBy returns the text of a map and of all that it uses, by their paths in its project.
func FilesUsedBy(level *mapfile.Map, game content.File) (map[string]string, error) {
	g := &gathering{project: level.Kinds.Project, texts: map[string]string{}}
	g.addFound(level.File)
	g.addFound(game)
	g.addPlaced(level)
	// A map can use these without naming them.
	g.addNamed(engine.PlayerRace, content.Races)
	g.addNamed("floor", content.Terrains)
	g.addNamed(kinds.WallName, content.Terrains)
	return g.texts, fault.Join(g.faults...)
}

// PathIn is the path, with slashes, of one of a project's files. An embedded file has no other.
func PathIn(project *content.Project, name string) string {
	if within, ok := project.Disk.Within(name, project.Dir); ok && project.Dir != "" {
		return filepath.ToSlash(within)
	}
	return name
}

// addFound adds a file that has the name by which the project found it.
func (g *gathering) addFound(file content.File) (isNew bool) {
	file.Name = PathIn(g.project, file.Name)
	_, wasThere := g.texts[file.Name]
	g.add(file)
	return !wasThere
}

func (g *gathering) addPlaced(level *mapfile.Map) {
	for _, kind := range level.Placed() {
		g.addNamed(kind.Name, kind.Folder)
	}
}

// addStartingWith adds the project's own files whose names a script may put together from a prefix.
func (g *gathering) addStartingWith(prefix string, folders ...content.Folder) {
	for _, folder := range folders {
		for _, entry := range g.project.List(folder) {
			if !entry.BuiltIn && strings.HasPrefix(entry.Name, text.Fold(prefix)) {
				g.addNamed(entry.Name, folder)
			}
		}
	}
}

// addNamed adds the file of that name from each of the folders that has one.
func (g *gathering) addNamed(name string, folders ...content.Folder) {
	for _, folder := range folders {
		if entry, ok := g.project.Lookup(folder, name); ok {
			file, err := entry.Read()
			g.faults = append(g.faults, err)
			if !g.addFound(file) || folder != content.Maps {
				continue
			}
			if level, _ := mapfile.Read(g.project, file, nil); level != nil { // Whoever enters it is told of a fault.
				g.addPlaced(level)
			}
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
		// One of the user's scripts may list the maps that another enters.
		if entry, _ := g.project.Lookup(content.Maps, word); namesMaps || entry.OnDisk {
			g.addNamed(word, content.Maps)
		}
	}
	for _, prefix := range words(luaPrefix, source) {
		g.addStartingWith(prefix, slices.Concat(namedAnywhere, []content.Folder{content.Maps, content.Modules})...)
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
		if lines, err := g.project.Text(file); err == nil {
			g.add(content.File{Name: file, Text: lines})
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
