package tutor

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/settings"
	"monsterm/engine/internal/session"
)

// The files of a course, and of each chapter's folder.
const (
	manifestFile = "manifest.toml"
	commonFile   = "common.lua"
	textFile     = "README.md"
	hintsFile    = "hints.md"
	checksSource = "checks.lua"      // not named as a test, since it needs a starter beside it
	checksFile   = "checks_test.lua" // the reader's copy
	starterDir   = "starter"
	solutionDir  = "solution"
)

// manifestKeys are for the spelling of one that is unknown.
var manifestKeys = strings.Fields("title about project ending chapter folder keys turns set mutants")

// shown is the path by which messages call one of the course's files.
func (c *Course) shown(name ...string) string {
	return filepath.Join(cmp.Or(c.Dir, c.Name), path.Join(name...))
}

func (c *Course) read(name ...string) (content.File, error) {
	return content.ReadFrom(c.files, path.Join(name...), c.shown(name...))
}

// readOptional returns "" for a file that is not there.
func (c *Course) readOptional(name ...string) (string, error) {
	if _, err := fs.Stat(c.files, path.Join(name...)); errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	file, err := c.read(name...)
	return file.Text, err
}

// readCourse fills in a course from its files.
func readCourse(c *Course) (*Course, error) {
	manifest, err := c.read(manifestFile)
	if err != nil {
		return nil, err
	}
	if _, err := settings.Parse(manifest.Name, manifest.Text); err != nil { // It explains mistakes of syntax.
		return nil, err
	}
	if err := toml.NewDecoder(strings.NewReader(manifest.Text)).DisallowUnknownFields().Decode(c); err != nil {
		return nil, manifestFault(manifest, err)
	}
	c.Title = cmp.Or(c.Title, c.Name)
	c.common, err = c.readOptional(commonFile)
	faults := []error{err}
	if len(c.Chapters) == 0 {
		faults = append(faults, manifest.Line(0).Errorf("this course has no chapters").
			Fix(`Add a line [[chapter]], and below it: folder = "01-first"`))
	}
	if c.Grows() && !isFolderName(c.Project) {
		faults = append(faults, lineWith(manifest, "project", 1).Errorf("the project is no plain name of a folder").
			Fix(`For example: project = "game"`))
	}
	for i, ch := range c.Chapters {
		ch.course, ch.Number = c, i+1
		faults = append(faults, lineWith(manifest, "[[chapter]]", i+1).Or(ch.read()))
	}
	return c, fault.Join(faults...)
}

func isFolderName(name string) bool {
	return filepath.IsLocal(name) && !strings.ContainsAny(name, `/\`) && name != "."
}

// lineWith is the place of one of the lines that start with some text, counted from 1.
func lineWith(file content.File, start string, which int) fault.Place {
	for i, line := range strings.Split(file.Text, "\n") {
		if strings.HasPrefix(strings.TrimSpace(line), start) {
			if which--; which == 0 {
				return file.Line(i + 1)
			}
		}
	}
	return file.Line(0)
}

func manifestFault(manifest content.File, err error) error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := strict.Errors[0].Position()
		key := strict.Errors[0].Key()
		if name := key[len(key)-1]; !slices.Contains(manifestKeys, name) {
			return manifest.Line(line).Unknown("key", name, manifestKeys)
		}
		return manifest.Line(line).Errorf("this key is in the wrong part of the manifest").
			Fix("about, project and ending go at the top. The others go below a [[chapter]].")
	}
	place, cause := manifest.Line(0), strings.TrimPrefix(err.Error(), "toml: ")
	if decoding, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := decoding.Position()
		place = manifest.Line(line)
	}
	if strings.HasPrefix(cause, "cannot ") { // The library goes on to name Go's types.
		cause = "this value is of the wrong sort"
	}
	return place.Errorf("%s", cause).
		Fix(`Text goes in straight quotes, turns is a number, and each chapter starts with [[chapter]].`)
}

// read fills in a chapter from its folder. The chapters before it have been read.
func (ch *Chapter) read() error {
	c := ch.course
	earlier := c.Chapters[:ch.Number-1]
	if info, err := fs.Stat(c.files, ch.Folder); !isFolderName(ch.Folder) || err != nil || !info.IsDir() {
		return fault.Errorf("there is no folder %q beside the manifest", ch.Folder).
			Fix(`Each chapter names one, as in: folder = "01-first"`)
	}
	if slices.ContainsFunc(earlier, func(other *Chapter) bool { return strings.EqualFold(other.key(), ch.key()) }) {
		return fault.Errorf("two chapters are called '%s'", ch.key()).
			Fix("Progress goes by a folder's name without its number, so rename one of them.")
	}
	_, keysErr := session.ParseKeys(ch.Keys)
	lesson, textErr := c.read(ch.Folder, textFile)
	checks, checksErr := c.read(ch.Folder, checksSource)
	hints, hintsErr := c.readOptional(ch.Folder, hintsFile)
	given, starterErr := c.readFolder(ch.Folder, starterDir)
	solution, solutionErr := c.readFolder(ch.Folder, solutionDir)
	ch.Title = cmp.Or(ch.Title, ch.key())
	ch.Text, ch.checks, ch.Hints = lesson.Text, checks.Text, splitHints(hints)
	ch.given, ch.solution = given, solution
	ch.starter = map[string]string{}
	if c.Grows() && len(earlier) > 0 {
		ch.starter = earlier[len(earlier)-1].Checkpoint()
	}
	maps.Copy(ch.starter, given)
	return errors.Join(keysErr, textErr, checksErr, hintsErr, starterErr, solutionErr)
}

// readFolder returns the text of each file in a folder and below it, by its path there. The folder may be missing.
func (c *Course) readFolder(name ...string) (map[string]string, error) {
	root := path.Join(name...)
	texts := map[string]string{}
	err := fs.WalkDir(c.files, root, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return fault.Unreadable(c.shown(name), err)
		case entry.IsDir() && content.IsScratch(entry.Name()):
			return fs.SkipDir
		case entry.IsDir() || content.IsLitter(entry.Name()):
			return nil
		}
		file, err := c.read(name)
		texts[strings.TrimPrefix(name, root+"/")] = file.Text
		return err
	})
	return texts, err
}
