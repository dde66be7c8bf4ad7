// Package check finds the faults of a project that show without playing it. It prints nothing, and writes no file.
package check

import (
	"cmp"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/kinds"
	"monsterm/engine/internal/content/lint"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

// Findings is what Project found.
type Findings struct {
	Files    int
	Faults   []*fault.Error // by file and line
	Warnings []string
}

type checker struct {
	project       *content.Project
	limits        script.Limits
	embedded      []fs.FS
	files         int
	faults        []error
	warnings      []string
	gamesWithMaps map[string]bool // the files of the games that were reviewed with a map
}

// Project finds every fault of a project, or of one of its files, that shows without playing.
func Project(disk files.Disk, path string, limits script.Limits, embedded ...fs.FS) (Findings, error) {
	info, err := disk.Stat(path)
	if err != nil {
		return Findings{}, fault.Place{File: path}.Errorf("there is no such file or folder").
			Fix("Give a project's folder, or a file in it.")
	}
	project, err := content.Open(disk, ProjectOf(disk, path), embedded...)
	if err != nil {
		return Findings{}, err
	}
	c := &checker{project: project, limits: limits, embedded: embedded, gamesWithMaps: map[string]bool{}}
	c.checkFolders(func(file string) bool {
		_, ok := disk.Within(file, path)
		return ok
	})
	c.checkTests(path)
	c.checkLooseFiles(path, info.IsDir())
	if c.files == 0 {
		return Findings{}, fault.Place{File: path}.Errorf("there is nothing to check here").
			Fix("A project has races/*.toml, scripts/*.lua or maps/*.map; 'monsterm new DIR' makes one.")
	}
	warnings := slices.Compact(slices.Sorted(slices.Values(c.warnings)))
	return Findings{Files: c.files, Faults: c.sortedFaults(), Warnings: warnings}, nil
}

// ProjectOf is the folder of the project that a path is, or is part of.
func ProjectOf(disk files.Disk, path string) string {
	file, isDir := path, disk.IsDir(path)
	if isDir {
		file = filepath.Join(path, "file") // The folder may be one folder of a project.
	}
	dir := content.ProjectOf(disk, file, content.Folders...)
	outer, amongModules := content.ProjectOfModule(disk, dir)
	if !amongModules || !isDir && !content.Modules.Holds(path) {
		return dir
	}
	if own, err := content.Open(disk, dir); err == nil && own.HasOwnFiles() {
		return dir
	}
	return outer
}

// addFault keeps a fault. err may be nil.
func (c *checker) addFault(err error) { c.faults = append(c.faults, err) }

func (c *checker) checkKind(kind *kinds.Kind, err error) {
	if err != nil {
		c.addFault(err)
	} else if warning := kind.EncodingWarning(); warning != "" {
		c.warnings = append(c.warnings, warning)
	}
}

func (c *checker) checkFolders(wanted func(file string) bool) {
	registry := kinds.Read(c.project)
	for _, folder := range content.Folders {
		for _, entry := range c.project.List(folder) {
			if !entry.OnDisk || !wanted(entry.File) {
				continue
			}
			c.files++
			switch folder {
			case content.Maps:
				c.withFile(entry.Read, c.checkMap)
			case content.Minds:
				c.withBlankMap(func(rt *script.Runtime) error { return rt.ReviewMind(entry.Name) })
			case content.Modules:
				c.withBlankMap(func(rt *script.Runtime) error { return rt.ReviewModule(entry.Name) })
			case content.Actions, content.Effects:
				c.withBlankMap(func(rt *script.Runtime) error { return rt.ReviewRule(folder, entry.Name) })
			case content.Games:
				c.withFile(entry.Read, c.checkGame)
			default:
				c.checkKind(registry.Named(entry.Name, folder))
			}
		}
	}
}

func (c *checker) checkTests(path string) {
	tests, err := content.FindTests(c.project.Disk, path)
	c.addFault(err)
	for _, name := range tests {
		c.checkPath(name, func(file content.File) { c.checkTestFile(name, file) })
	}
}

// checkPath counts, reads and checks a file that is not one of the project's entries.
func (c *checker) checkPath(path string, check func(content.File)) {
	c.files++
	c.withFile(func() (content.File, error) { return content.ReadFile(c.project.Disk, path) }, check)
}

func (c *checker) checkTestFile(name string, file content.File) {
	disk := c.project.Disk
	project, err := content.Open(disk, content.ProjectOfTest(disk, name), c.embedded...)
	if err == nil {
		err = script.ReviewScenarios(project, file, c.limits)
	}
	if err != nil {
		c.addFault(err)
		return
	}
	c.checkScenarios(name)
}

func (c *checker) checkScenarios(name string) {
	o := session.Options{Disk: c.project.Disk, File: name, Limits: c.limits, Embedded: c.embedded}
	suite, err := session.ReadSuite(o)
	if err != nil {
		c.addFault(err)
		return
	}
	for _, sc := range suite.Scenarios {
		_, err := suite.Load(sc)
		c.addFault(err)
		_, err = session.ParseKeys(sc.Keys)
		c.addFault(sc.Place.Or(err))
	}
}

// checkLooseFiles checks the files that are in none of the project's folders: the one that was named, or the maps
// at the project's top.
func (c *checker) checkLooseFiles(path string, isDir bool) {
	extension := filepath.Ext(path)
	switch {
	case isDir && filepath.Clean(path) == filepath.Clean(c.project.Dir):
		for _, entry := range c.project.Disk.List(path) {
			if !entry.IsDir() && !content.IsScratch(entry.Name()) && content.Maps.Holds(entry.Name()) {
				c.checkPath(filepath.Join(path, entry.Name()), c.checkMap)
			}
		}
	case isDir || c.files > 0: // There is no loose file, or it has been checked already.
	case strings.EqualFold(extension, content.Games.Extension):
		c.checkPath(path, c.checkGame)
	case !strings.EqualFold(extension, content.Races.Extension):
		c.checkPath(path, c.checkMap)
	}
}

func (c *checker) withFile(read func() (content.File, error), check func(content.File)) {
	if file, err := read(); err != nil {
		c.addFault(err)
	} else {
		check(file)
	}
}

func (c *checker) checkMap(file content.File) {
	for number := range max(1, len(mapfile.Levels(file))) {
		c.checkLevel(file, number+1)
	}
}

func (c *checker) checkLevel(file content.File, number int) {
	level, err := mapfile.ReadLevel(c.project, file, number, nil)
	if err != nil {
		c.addFault(err)
		return
	}
	w, err := level.Build(1)
	c.addFault(err)
	rt := script.New(c.project, level, c.limits, func(string) {})
	c.addFault(rt.LoadMinds(level.Cast()))
	rules, err := level.Game()
	if err != nil {
		c.addFault(err)
		return
	}
	c.gamesWithMaps[rules.Name] = true
	c.warnings = append(c.warnings, lint.Warnings(level, rules, nil, true)...)
	c.addFault(rt.ReviewGame(rules))
	c.warnings = append(c.warnings, rt.Warnings()...)
	game, err := rt.Game(rules)
	if err != nil || w == nil {
		return
	}
	err = w.Start(game) // A game looks at the map's parameters when it starts.
	if err == nil {
		_, err = game.Draw(w)
	}
	c.addFault(err)
}

// checkGame leaves a game to its maps if it has any, since its top level may need their parameters.
func (c *checker) checkGame(file content.File) {
	if c.gamesWithMaps[file.Name] {
		return
	}
	review := func(rt *script.Runtime) error { return rt.ReviewGame(file) }
	if level := c.uncheckedMapOf(file); level != nil {
		c.withMap(level, review)
	} else {
		c.withBlankMap(review)
	}
}

// uncheckedMapOf returns a map of the project that plays a game, for when the game is checked alone; or nil.
func (c *checker) uncheckedMapOf(game content.File) *mapfile.Map {
	for _, entry := range c.project.List(content.Maps) {
		file, err := entry.Read()
		if err != nil || !entry.OnDisk {
			continue
		}
		if level, err := mapfile.Read(c.project, file, nil); err == nil {
			if rules, _ := level.Game(); rules.Name == game.Name {
				return level
			}
		}
	}
	return nil
}

func (c *checker) withBlankMap(review func(*script.Runtime) error) {
	const header = "+++\n[legend]\n\"-\" = \"floor\"\n+++\n"
	row := strings.Repeat("-", 80) + "\n"
	blank := content.File{Name: "a blank map", Text: header + strings.Repeat(row, 20)}
	level, err := mapfile.Read(c.project, blank, nil)
	c.addFault(err)
	if err == nil {
		c.withMap(level, review)
	}
}

func (c *checker) withMap(level *mapfile.Map, review func(*script.Runtime) error) {
	rt := script.New(c.project, level, c.limits, func(string) {})
	c.addFault(review(rt))
	c.warnings = append(c.warnings, rt.Warnings()...)
}

// sortedFaults returns the faults by file and line. A fault that several checks found is there once.
func (c *checker) sortedFaults() []*fault.Error {
	faults := fault.All(errors.Join(c.faults...))
	order := func(a, b *fault.Error) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Cause, b.Cause))
	}
	slices.SortStableFunc(faults, order)
	return slices.CompactFunc(faults, func(a, b *fault.Error) bool { return order(a, b) == 0 })
}
