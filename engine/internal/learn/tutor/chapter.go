// Package tutor is the course in tutorials/: its chapters, the reader's copies
// of their starters, the checks, and the progress. It draws nothing.
package tutor

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"monsterm/tutorials"
)

// Map is the name of the map that each chapter is played on.
const Map = "lesson"

// The parts of a chapter's folder.
const (
	textFile     = "README.md"
	hintsFile    = "hints.md"
	checksSource = "checks.lua"      // not named as a test, since it needs a starter beside it
	checksFile   = "checks_test.lua" // the reader's copy
	starterDir   = "starter"
	solutionDir  = "solution"
)

// Chapter is an entry of the manifest.
type Chapter struct {
	Number int    `toml:"-"`
	Folder string `toml:"folder"`
	Title  string `toml:"title"`
	// Keys and then Turns are what the picture and the preview play.
	Keys  string `toml:"keys"`
	Turns int    `toml:"turns"`
	// Mutants are settings, under each of which the reader's own tests must fail.
	Mutants []string `toml:"mutants"`
}

// Chapters returns them all, in order.
var Chapters = sync.OnceValue(func() []Chapter {
	var manifest struct {
		Chapter []Chapter `toml:"chapter"`
	}
	decoder := toml.NewDecoder(strings.NewReader(read("manifest.toml"))).DisallowUnknownFields()
	if err := decoder.Decode(&manifest); err != nil {
		panic(err)
	}
	for i := range manifest.Chapter {
		manifest.Chapter[i].Number = i + 1
	}
	return manifest.Chapter
})

// read returns one of the course's embedded files. It panics if that is missing, which the tests rule out.
func read(name ...string) string {
	text, err := fs.ReadFile(tutorials.Files, path.Join(name...))
	if err != nil {
		panic(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func (ch Chapter) String() string { return fmt.Sprintf("%d. %s", ch.Number, ch.Title) }

// Text is the lesson, in Markdown.
func (ch Chapter) Text() string { return read(ch.Folder, textFile) }

var hintNumber = regexp.MustCompile(`(?m)^\d+\. `)

// Hints returns the chapter's hints, from the smallest to one that is nearly the answer.
func (ch Chapter) Hints() []string {
	hints := hintNumber.Split(read(ch.Folder, hintsFile), -1)[1:]
	for i, hint := range hints {
		hints[i] = strings.Join(strings.Fields(hint), " ")
	}
	return hints
}

// files are the paths within a part of the chapter's folder.
func (ch Chapter) files(part string) (names []string) {
	root := path.Join(ch.Folder, part)
	_ = fs.WalkDir(tutorials.Files, root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, strings.TrimPrefix(name, root+"/"))
		}
		return err
	})
	return names
}

// starterFiles is the starter as a project's files.
func (ch Chapter) starterFiles() fs.FS {
	files, err := fs.Sub(tutorials.Files, path.Join(ch.Folder, starterDir))
	if err != nil {
		panic(err)
	}
	return files
}

// handout is the text of each file that the reader is given, by its path in the reader's project.
func (ch Chapter) handout() map[string]string {
	files := map[string]string{textFile: ch.Text(), checksFile: read(ch.Folder, checksSource)}
	for _, name := range ch.files(starterDir) {
		files[name] = read(ch.Folder, starterDir, name)
	}
	return files
}

// Solution is the text of each file that it changes, under its name.
func (ch Chapter) Solution() string {
	var parts []string
	for _, name := range ch.files(solutionDir) {
		parts = append(parts, "── "+name+" ──\n"+read(ch.Folder, solutionDir, name))
	}
	return strings.Join(parts, "\n")
}
