// Package site makes the static site, or the single page, that runs monsterm in a browser.
package site

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"monsterm/engine/internal/base/bundle"
	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/learn/tutor"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/store/save"
	"monsterm/engine/internal/web/workspace"
)

// Contents is what a site has besides the program.
type Contents struct {
	Title   string
	Opening workspace.Opening
	Files   bundle.Files
}

const usualTitle = "monsterm"

// Gather reads a map, a project, a recording or a course, with only the files that it uses. For "" it gives the start
// screen. What would not open in the page is an error here.
func Gather(disk files.Disk, name string, embedded ...fs.FS) (Contents, error) {
	switch {
	case name == "":
		return gatherMaps(content.Embedded(embedded...), false)
	case tutor.IsCourse(disk, name), slices.Contains(tutor.BuiltIn, name) && !disk.Exists(name):
		return gatherCourse(disk, name)
	case disk.IsDir(name):
		project, err := content.Open(disk, name, embedded...)
		if err != nil {
			return Contents{}, err
		}
		return gatherMaps(project, true)
	case save.IsRecording(name):
		return gatherRecording(disk, name)
	case save.IsSave(name), content.IsTest(name):
		return Contents{}, fault.Place{File: name}.Errorf("this is no map, project, recording or course").
			Fix("To share a moment of a game, play it with --record, and publish the recording.")
	}
	project, file, err := content.Locate(disk, name, "", embedded...)
	if err != nil {
		return Contents{}, err
	}
	return gatherMap(project, file)
}

func gatherCourse(disk files.Disk, name string) (Contents, error) {
	if !disk.Exists(name) {
		course, err := tutor.Load(disk, name)
		return Contents{Title: course.Title, Opening: workspace.Opening{Course: name}}, err
	}
	course, err := tutor.Read(disk, name)
	if err != nil {
		return Contents{}, err
	}
	dir := path.Join(workspace.CoursesDir, course.Name)
	c := Contents{Title: course.Title, Opening: workspace.Opening{Course: dir}, Files: bundle.Files{}}
	for name, text := range course.Files() {
		c.Files[path.Join(dir, name)] = text
	}
	return c, nil
}

func gatherRecording(disk files.Disk, name string) (Contents, error) {
	run, err := session.Replay(session.Options{Disk: disk, File: name}, session.RunOptions{})
	if err != nil && !fault.InScripts(err) { // A script's error may be what it is to show.
		return Contents{}, err
	}
	base := filepath.Base(name)
	raw, err := fs.ReadFile(disk.Sub(filepath.Dir(name)), base)
	if err != nil {
		return Contents{}, fault.Unreadable(name, err)
	}
	c := Contents{Title: base, Opening: workspace.Opening{File: base}, Files: bundle.Files{base: string(raw)}}
	if run != nil && run.Setup != nil {
		c.Title = "Replay: " + run.Map.Title
	}
	return c, nil
}

func gatherMap(project *content.Project, file content.File) (Contents, error) {
	setup, err := session.LoadMap(project.Fresh(), file, session.Options{Disk: project.Disk})
	if err != nil {
		return Contents{}, err
	}
	c := Contents{Title: setup.Map.Title, Opening: workspace.Opening{File: starter.PathIn(project, file.Name)}}
	if project.Example != "" {
		c.Opening.File = path.Join(project.Example, content.Maps.NameOf(file.Name))
		return c, nil
	}
	game, _ := setup.Map.Game() // It has just been loaded.
	used, err := starter.FilesUsedBy(setup.Map, game)
	c.Files = withoutBuiltIn(used)
	if _, isCarried := c.Files[c.Opening.File]; !isCarried {
		c.Opening.File = content.Maps.NameOf(file.Name)
	}
	return c, err
}

// withoutBuiltIn leaves out the files that the program has already.
func withoutBuiltIn(used map[string]string) bundle.Files {
	builtIn := content.Embedded()
	for _, folder := range content.Folders {
		for _, entry := range builtIn.List(folder) {
			if text, isUsed := used[entry.File]; isUsed {
				if file, _ := entry.Read(); file.Text == text { // It is embedded.
					delete(used, entry.File)
				}
			}
		}
	}
	return used
}

// gatherMaps takes all of a project's maps. It opens the start screen, unless mayPlay is set and one of the maps leads
// to all the others that play the project's own games.
func gatherMaps(project *content.Project, mayPlay bool) (Contents, error) {
	all := Contents{Title: usualTitle, Files: bundle.Files{}}
	var each, games []Contents
	for _, entry := range project.List(content.Maps) {
		if entry.BuiltIn {
			continue
		}
		file, err := entry.Read()
		if err != nil {
			return all, err
		}
		c, err := gatherMap(project, file)
		if err != nil {
			return all, err
		}
		maps.Copy(all.Files, c.Files)
		each = append(each, c)
		if mapfile.PlaysOwnGame(project, entry) {
			games = append(games, c)
		}
	}
	if !mayPlay {
		return all, nil
	}
	if each == nil {
		return all, fault.Place{File: project.Dir}.Errorf("this folder has no maps, and is no course").
			Fix("A project has its maps in maps/. 'monsterm new DIR' makes one.")
	}
	if games == nil {
		games = each
	}
	for _, c := range games {
		isLeftOut := func(other Contents) bool { return c.Files[other.Opening.File] == "" }
		if !slices.ContainsFunc(games, isLeftOut) {
			all.Title, all.Opening = cmp.Or(c.Title, usualTitle), c.Opening
			break
		}
	}
	return all, nil
}
