package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/edit/template"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/ui/view"
)

// otherTextFiles are the extensions of the files at a project's top that the editor offers.
var otherTextFiles = []string{".md", ".txt", ".lua", ".toml", ".map"}

// askToOpen lists the files that are open, then the project's others, and then the built-in ones.
func askToOpen(e *editorScreen, typed string) {
	place := e.file().place
	var choices []pickerChoice
	listed := map[string]bool{}
	add := func(path, note string) {
		label, inProject := place.Disk.Within(path, place.Dir)
		if !inProject {
			label = path
		}
		if !listed[label] {
			listed[label] = true
			item := view.Hint{Label: label, Key: note}
			choices = append(choices, pickerChoice{item, func() { openFileOrCopy(e, path) }})
		}
	}
	// The file on screen is left out, so that Ctrl-O and Enter go back to the one before. So are the files of other
	// chapters, since they have the same names as this chapter's.
	_, inLesson := e.runner.below().(*lessonScreen)
	for _, f := range e.files.open {
		_, inProject := place.Disk.Within(f.Path, place.Dir)
		isOfOtherChapter := inLesson && !inProject && !f.Modified()
		if f != e.file() && !isOfOtherChapter {
			add(f.Path, map[bool]string{false: "open", true: "changed"}[f.Modified()])
		}
	}
	project := place.Project()
	for _, path := range ownFiles(project) {
		add(path, "")
	}
	newFile := view.Hint{Label: "New...", Key: "Ctrl-N"}
	choices = append(choices, pickerChoice{newFile, func() { askForNewFile(e) }})
	for _, folder := range content.Folders {
		for _, entry := range project.List(folder) {
			if !entry.OnDisk {
				add(filepath.Join(place.Dir, entry.File), "built in")
			}
		}
	}
	p := openPicker(e.app, "Open", "Choose a file, or type a part of its name.", choices, func(typed string) {
		path := homePath(place.Disk, typed)
		if !filepath.IsAbs(path) {
			path = filepath.Join(place.Dir, path)
		}
		openFileOrCopy(e, path)
	})
	p.insert(typed)
}

func ownFiles(project *content.Project) (paths []string) {
	if project.Dir == "" {
		return nil
	}
	paths = project.OwnPaths()
	for _, entry := range project.Disk.List(project.Dir) {
		name := entry.Name()
		if !entry.IsDir() && !content.IsScratch(name) && slices.Contains(otherTextFiles, filepath.Ext(name)) {
			paths = append(paths, filepath.Join(project.Dir, name))
		}
	}
	return paths
}

func openFileOrCopy(e *editorScreen, path string) {
	if err := e.showOrCopy(path); err != nil {
		e.app.showError("Not opened", err)
	}
}

// showOrCopy shows a file. One that is not there starts as a copy of the built-in file of that path, if there is one.
func (e *editorScreen) showOrCopy(path string) error {
	place := e.files.env.Locate(path)
	var original content.File
	if entry, found := place.Project().Lookup(place.Folder, place.Name()); found && !entry.OnDisk {
		original, _ = entry.Read() // It is embedded.
	}
	err := e.files.show(path, original.Text)
	if err == nil && !e.file().OnDisk() && original.Text != "" {
		e.notify("This is a copy of a built-in file. Once you save it, your project uses it in place of the original.")
	}
	return err
}

func askForNewFile(e *editorScreen) {
	var choices commandTable
	for _, sort := range template.Sorts {
		label := fmt.Sprintf("%-8s %s", capitalize(sort.Name), sort.About)
		choices = append(choices, choice(label, func() { askForName(e, sort) }))
	}
	choices = append(choices, choice(fmt.Sprintf("%-8s %s", "Empty", "a file of any name, with nothing in it"), func() {
		openPrompt(e.app, "New file", "What is its path? For example: scripts/imp.lua", "", func(typed string) {
			if err := e.files.show(filepath.Join(e.file().place.Dir, typed), ""); err != nil {
				e.app.showError("Not made", err)
			}
		})
	}))
	openDialog(e.app, "New", "", choices...)
}

func askForName(e *editorScreen, sort template.Sort) {
	openPrompt(e.app, "New "+sort.Name, "What is the "+sort.Name+" called?", "", func(name string) {
		if err := makeFiles(e, sort, name); err != nil {
			again := choice("Try another name", func() { askForName(e, sort) })
			e.app.showError("Not made", err, again, closeChoice("Stop"))
		}
	})
}

// makeFiles writes a sort's files, and shows the first. If they include a map, F5 runs that next.
func makeFiles(e *editorScreen, sort template.Sort, name string) error {
	place := e.file().place
	made, err := sort.Files(place.Project(), name)
	if err != nil {
		return err
	}
	first := filepath.Join(place.Dir, made[0].Path)
	if open := e.files.find(first); place.Disk.Exists(first) || open != nil && open.Modified() {
		return fault.Place{File: first}.Errorf("this file is there already").Fix("Ctrl-O opens it.")
	}
	written, err := writeMissing(e, made)
	if err == nil {
		e.files.takeEdits()
		err = e.files.show(first, "")
	}
	if err == nil {
		e.notify("Made " + strings.Join(written, ", ") + ". F5 runs it.")
	}
	return err
}

// writeMissing returns the paths in the project of the files that it wrote.
func writeMissing(e *editorScreen, made []template.File) (written []string, err error) {
	place := e.file().place
	for _, file := range made {
		files, err := starter.WriteMissing(place.Disk, place.Dir, map[string]string{file.Path: file.Text})
		if err != nil {
			return written, err
		}
		if files[0].Kept {
			continue
		}
		written = append(written, file.Path)
		if content.Maps.Holds(file.Path) {
			e.runner.next = files[0].Path
		}
	}
	return written, nil
}
