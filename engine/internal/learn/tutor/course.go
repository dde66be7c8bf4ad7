// Package tutor is the courses: their chapters, the reader's copies of their starters, the checks, and the progress.
// A teacher's course is read just as those in tutorials/ are. It draws nothing.
package tutor

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/tutorials"
)

// DefaultCourse lies at the top of tutorials/, and of a reader's folder. The others have a folder there.
const DefaultCourse = "monsters"

// BuiltIn names the courses of tutorials/, in the order in which to follow them.
var BuiltIn = []string{"lua", DefaultCourse, "roguelike"}

// Course is a manifest with its chapters. It never changes once it has been read.
type Course struct {
	Name  string `toml:"-"`
	Dir   string `toml:"-"` // of a teacher's course; "" for a built-in one
	Title string `toml:"title"`
	About string `toml:"about"`
	// Project is the folder of the one project that all the chapters add to. If it is "", each has its own.
	Project string `toml:"project"`
	// Ending is what the reader is told when the last chapter passes.
	Ending   string     `toml:"ending"`
	Chapters []*Chapter `toml:"chapter"`

	files  fs.FS
	common string // the Lua that comes before each chapter's checks
}

var builtInCourses = func() map[string]func() (*Course, error) {
	courses := map[string]func() (*Course, error){}
	for _, name := range BuiltIn {
		courses[name] = sync.OnceValues(func() (*Course, error) {
			folder, _ := fs.Sub(tutorials.Files, subfolderOf(name)) // The name is sound.
			return readCourse(&Course{Name: name, files: folder})
		})
	}
	return courses
}()

// subfolderOf is where a course lies, among the courses or in a reader's folder.
func subfolderOf(name string) string {
	if name == DefaultCourse {
		return "."
	}
	return name
}

// Load reads a built-in course, or the one in a folder. "" is DefaultCourse.
func Load(disk files.Disk, nameOrDir string) (*Course, error) {
	if nameOrDir == "" {
		nameOrDir = DefaultCourse
	}
	if read := builtInCourses[text.Fold(nameOrDir)]; read != nil {
		return read()
	}
	if filepath.Base(nameOrDir) == manifestFile {
		nameOrDir = filepath.Dir(nameOrDir)
	}
	switch {
	case IsCourse(disk, nameOrDir):
		return Read(disk, nameOrDir)
	case disk.IsDir(nameOrDir):
		return nil, fault.Place{File: nameOrDir}.Errorf("this folder has no %s, so it is no course", manifestFile).
			Fix("'monsterm new DIR --course' starts one.")
	}
	e := fault.Errorf("there is no course %q", nameOrDir).
		Fix("Give a course's folder, or one of: %s.", strings.Join(BuiltIn, ", "))
	if near := fault.Nearest(nameOrDir, BuiltIn); near != "" {
		e.Fix("Did you mean '%s'?", near)
	}
	return nil, e
}

// Read reads the course in a folder, even if a built-in one has that name.
func Read(disk files.Disk, dir string) (*Course, error) {
	return readCourse(&Course{Name: filepath.Base(disk.Abs(dir)), Dir: dir, files: disk.Sub(dir)})
}

// IsCourse reports whether a folder has a manifest.
func IsCourse(disk files.Disk, dir string) bool { return disk.IsFile(filepath.Join(dir, manifestFile)) }

// Grows reports whether all the chapters add to one project.
func (c *Course) Grows() bool { return c.Project != "" }

// Flags are what a command needs to mean this course.
func (c *Course) Flags() []string {
	switch {
	case c.Dir == "" && c.Name == DefaultCourse:
		return nil
	case c.Dir == "":
		return []string{"--course", c.Name}
	case slices.Contains(BuiltIn, text.Fold(c.Dir)):
		return []string{"--course", "." + string(filepath.Separator) + c.Dir}
	}
	return []string{"--course", c.Dir}
}

// Find returns the chapter that a number or a name stands for.
func (c *Course) Find(name string) (*Chapter, error) {
	number, _ := strconv.Atoi(name)
	for _, ch := range c.Chapters {
		if ch.Number == number || ch.Folder == filepath.Base(name) || strings.EqualFold(ch.key(), name) {
			return ch, nil
		}
	}
	list := strings.Join(append([]string{"monsterm learn list"}, c.Flags()...), " ")
	return nil, fault.Errorf("there is no chapter %q", name).
		Fix("They are 1 to %d; '%s' shows them.", len(c.Chapters), list)
}
