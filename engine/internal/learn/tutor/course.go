package tutor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/script"
)

const defaultDir = "tutorial"

// Course is one reader's working folder.
type Course struct {
	Disk     files.Disk
	Dir      string
	progress progress
}

// Open reads the progress in dir, and writes nothing. For "" that is the folder
// that the reader is in, if it is a course's, and otherwise ./tutorial.
func Open(disk files.Disk, dir string) (*Course, error) {
	for _, near := range []string{".", "..", filepath.Join("..", ".."), filepath.Join("..", "..", "..")} {
		if dir == "" && disk.Matches(filepath.Join(near, progressFile), files.StartsWith(progressFormat)) {
			dir = near
		}
	}
	c := &Course{Disk: disk, Dir: cmp.Or(dir, defaultDir)}
	return c, c.load()
}

// Project is the reader's folder for a chapter.
func (c *Course) Project(ch Chapter) string {
	// The pattern leaves c.Dir out, so that a name such as "ann[2]" cannot match another reader's folder.
	earlier, _ := fs.Glob(c.Disk.Sub(c.Dir), "[0-9][0-9]-"+ch.key())
	if len(earlier) == 1 {
		return filepath.Join(c.Dir, earlier[0])
	}
	return filepath.Join(c.Dir, ch.Folder)
}

// ToEdit are the reader's files that the task is about.
func (c *Course) ToEdit(ch Chapter) (paths []string) {
	for _, name := range ch.files(solutionDir) {
		paths = append(paths, filepath.Join(c.Project(ch), name))
	}
	return paths
}

// LayOut writes those of a chapter's files that are missing.
func (c *Course) LayOut(ch Chapter) error {
	_, err := c.Prepare(ch)
	return err
}

// Prepare is LayOut for a caller that tells the reader. It returns the paths of the chapter's files that it wrote.
func (c *Course) Prepare(ch Chapter) ([]string, error) {
	files, err := starter.WriteMissing(c.Disk, c.Project(ch), ch.handout())
	if err != nil {
		return nil, err
	}
	laidOut := []string{} // JSON shows it as a list even when it is empty
	for _, file := range files {
		if !file.Kept {
			laidOut = append(laidOut, file.Path)
		}
	}
	_, err = starter.WriteMissing(c.Disk, c.Dir, script.EditorFiles())
	return laidOut, err
}

// Announce says in whole lines what Prepare has laid out. For nothing it returns "".
func (c *Course) Announce(ch Chapter, laidOut []string) string {
	if len(laidOut) == len(ch.handout()) {
		return fmt.Sprintf("There was no work in %s, so the starter has been laid out there.\n", c.Project(ch))
	}
	var words strings.Builder
	for _, path := range laidOut {
		fmt.Fprintf(&words, "%s was missing, so the starter's has been laid out.\n", path)
	}
	return words.String()
}

// Reset lays a chapter out anew. It returns the folder that the reader's work has been copied to,
// or "" if there was none.
func (c *Course) Reset(ch Chapter) (backup string, err error) {
	project := c.Project(ch)
	for n := 1; backup == "" && c.Disk.Exists(project); n++ {
		if name := fmt.Sprintf("%s.backup-%d", project, n); !c.Disk.Exists(name) {
			backup = name
		}
	}
	if backup != "" {
		if err := c.Disk.Copy(project, backup); err != nil {
			return "", fault.Unwritable(backup, err)
		}
	}
	// The folder itself stays, since the reader's shell and editor may be in it.
	for _, name := range append(ch.files(starterDir), textFile, checksFile) {
		if err := c.Disk.Remove(filepath.Join(project, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return backup, fault.Unwritable(filepath.Join(project, name), err)
		}
	}
	return backup, cmp.Or(c.LayOut(ch), c.updateRecord(ch, func(r *storedRecord) { *r = storedRecord{} }))
}

// Hint returns the hints that the reader has had, with one more.
func (c *Course) Hint(ch Chapter) ([]string, error) {
	hints := ch.Hints()
	err := c.updateRecord(ch, func(r *storedRecord) { r.Hints = max(1, min(r.Hints+1, len(hints))) })
	return hints[:max(1, min(c.stored(ch).Hints, len(hints)))], err
}

// Find returns the chapter that a number or a name stands for, or for "" the current one.
func (c *Course) Find(name string) (Chapter, error) {
	if name == "" {
		return c.Current(), nil
	}
	number, _ := strconv.Atoi(name)
	for _, ch := range Chapters() {
		if ch.Number == number || ch.Folder == filepath.Base(name) || strings.EqualFold(ch.key(), name) {
			return ch, nil
		}
	}
	return Chapter{}, fault.Errorf("there is no chapter %q", name).
		Fix("They are 1 to %d; 'monsterm learn list' shows them.", len(Chapters()))
}
