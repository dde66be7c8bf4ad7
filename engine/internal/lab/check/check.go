// Package check finds the faults of a project that show without playing it.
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
	project  *content.Project
	limits   script.Limits
	embedded []fs.FS
	files    int
	faults   []error
	warnings []string
	played   map[string]bool // the files of the games that were reviewed with a map
}

// Project finds every fault of a project, or of one of its files, that shows without playing.
func Project(disk files.Disk, path string, limits script.Limits, embedded ...fs.FS) (Findings, error) {
	info, err := disk.Stat(path)
	if err != nil {
		return Findings{}, fault.Place{File: path}.Errorf("there is no such file or folder").Fix("Give a project's folder, or a file in it.")
	}
	project, err := content.Open(disk, projectToCheck(disk, path, info.IsDir()), embedded...)
	if err != nil {
		return Findings{}, err
	}
	c := &checker{project: project, limits: limits, embedded: embedded, played: map[string]bool{}}
	c.checkFolders(func(file string) bool {
		_, ok := disk.Within(file, path)
		return ok
	})
	c.checkTests(path)
	c.checkLoose(path, info.IsDir())
	if c.files == 0 {
		return Findings{}, fault.Place{File: path}.Errorf("there is nothing to check here").
			Fix("A project has races/*.toml, scripts/*.lua or maps/*.map; 'monsterm new DIR' makes one.")
	}
	return Findings{c.files, c.sorted(), slices.Compact(slices.Sorted(slices.Values(c.warnings)))}, nil
}

// projectToCheck is the folder of the project that a path is, or is part of.
func projectToCheck(disk files.Disk, path string, isDir bool) string {
	file := path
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

func (c *checker) note(err error) { c.faults = append(c.faults, err) }

func (c *checker) checkFolders(wanted func(file string) bool) {
	kinds := c.project.Registry()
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
			case content.Games:
				c.withFile(entry.Read, c.checkGame)
			default:
				_, err := kinds.Named(entry.Name, folder)
				c.note(err)
			}
		}
	}
}

func (c *checker) checkTests(path string) {
	tests, err := content.FindTests(c.project.Disk, path)
	c.note(err)
	for _, name := range tests {
		c.files++
		c.withFile(func() (content.File, error) { return content.ReadFile(c.project.Disk, name) }, func(file content.File) {
			project, err := content.Open(c.project.Disk, content.ProjectOfTest(c.project.Disk, name), c.embedded...)
			if err == nil {
				err = script.ReviewScenarios(project, file, c.limits)
			}
			if c.note(err); err == nil {
				c.checkScenarios(name)
			}
		})
	}
}

func (c *checker) checkScenarios(name string) {
	suite, err := session.ReadSuite(session.Options{Disk: c.project.Disk, File: name, Limits: c.limits, Embedded: c.embedded})
	if c.note(err); err != nil {
		return
	}
	for _, sc := range suite.Scenarios {
		_, err := suite.Load(sc)
		c.note(err)
		_, err = session.ParseKeys(sc.Keys)
		c.note(sc.Place.Or(err))
	}
}

// checkLoose takes the files that are in no folder: the one that was named, or the maps beside the folders.
func (c *checker) checkLoose(path string, isDir bool) {
	check := func(name, extension string, with func(content.File)) {
		if strings.EqualFold(filepath.Ext(name), extension) || extension == "" {
			c.files++
			c.withFile(func() (content.File, error) { return content.ReadFile(c.project.Disk, name) }, with)
		}
	}
	if isDir && filepath.Clean(path) == filepath.Clean(c.project.Dir) {
		entries := c.project.Disk.List(path)
		for _, entry := range entries {
			if !entry.IsDir() && !content.IsScratch(entry.Name()) && content.Maps.Holds(entry.Name()) {
				check(filepath.Join(path, entry.Name()), "", c.checkMap)
			}
		}
	}
	if !isDir && c.files == 0 {
		check(path, content.Games.Extension, c.checkGame)
	}
	if !isDir && c.files == 0 && !strings.EqualFold(filepath.Ext(path), content.Races.Extension) {
		check(path, "", c.checkMap)
	}
}

func (c *checker) withFile(read func() (content.File, error), check func(content.File)) {
	if file, err := read(); err != nil {
		c.note(err)
	} else {
		check(file)
	}
}

func (c *checker) checkMap(file content.File) {
	for number := range max(1, len(content.Levels(file))) {
		c.checkLevel(file, number+1)
	}
}

func (c *checker) checkLevel(file content.File, number int) {
	level, err := c.project.ReadLevel(file, number, nil)
	if c.note(err); err != nil {
		return
	}
	w, err := level.Build(1)
	c.note(err)
	rt := script.New(c.project, level, c.limits, func(string) {})
	c.note(rt.LoadMinds(level.Cast()))
	rules, err := level.Game()
	if c.note(err); err == nil {
		c.played[rules.Name] = true
		c.warnings = append(c.warnings, level.Warnings(rules, nil, true)...)
		c.note(rt.ReviewGame(rules))
		c.warnings = append(c.warnings, rt.Warnings()...)
		if game, err := rt.Game(rules); err == nil && w != nil {
			if err = w.Start(game); err == nil { // which is where a game looks at the map's parameters
				_, err = game.Draw(w)
			}
			c.note(err)
		}
	}
}

// checkGame leaves a game to its maps if it has any, since its top level may need their parameters.
func (c *checker) checkGame(file content.File) {
	if !c.played[file.Name] {
		c.withBlankMap(func(rt *script.Runtime) error { return rt.ReviewGame(file) })
	}
}

func (c *checker) withBlankMap(review func(*script.Runtime) error) {
	blank := content.File{Name: "a blank map", Text: "+++\n[legend]\n\"-\" = \"floor\"\n+++\n" + strings.Repeat(strings.Repeat("-", 80)+"\n", 20)}
	level, err := c.project.ReadMap(blank, nil)
	if err == nil {
		rt := script.New(c.project, level, c.limits, func(string) {})
		err = review(rt)
		c.warnings = append(c.warnings, rt.Warnings()...)
	}
	c.note(err)
}

// sorted has each fault once, however many ways led to it.
func (c *checker) sorted() []*fault.Error {
	faults := fault.All(errors.Join(c.faults...))
	order := func(a, b *fault.Error) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Cause, b.Cause))
	}
	slices.SortStableFunc(faults, order)
	return slices.CompactFunc(faults, func(a, b *fault.Error) bool { return order(a, b) == 0 })
}
