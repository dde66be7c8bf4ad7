package tutor

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"monsterm/engine/internal/base/fault"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/content/mapfile"
	"monsterm/engine/internal/learn/starter"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
)

// DefaultDir is the reader's folder, unless they name another.
const DefaultDir = "tutorial"

// Work is one reader's work on one course.
type Work struct {
	*Course
	Disk files.Disk
	Dir  string       // has the progress, and the chapters' folders
	Poll session.Poll // can stop the checks, unless it is nil

	progress progress
}

// Open reads the progress of a course in a reader's folder, and writes nothing. The course is as for Load.
// For the folder "" it takes the one that the reader is in, if it has progress, and otherwise DefaultDir.
// For the course "" it takes the one that that progress is of.
func Open(disk files.Disk, course, dir string) (*Work, error) {
	for _, near := range []string{".", "..", filepath.Join("..", ".."), filepath.Join("..", "..", "..")} {
		if _, found := courseIn(disk, near); dir == "" && found {
			dir = near
		}
	}
	dir = cmp.Or(dir, DefaultDir)
	if name, _ := courseIn(disk, dir); course == "" && name != "" {
		if !slices.Contains(BuiltIn, name) {
			return nil, fault.Place{File: dir}.Errorf("this is work on the course '%s', which is not built in", name).
				Fix("Give that course's folder with --course.")
		}
		course = name
	}
	c, err := Load(disk, course)
	if err != nil {
		return nil, err
	}
	w := c.WorkIn(disk, dir)
	if c.Dir != "" && disk.SameFile(w.Dir, c.Dir) {
		return nil, fault.Place{File: w.Dir}.Errorf("the work would go into the course's own folder").
			Fix("Choose another with --dir.")
	}
	return w, w.load()
}

// WorkIn finds the course's place in a reader's folder, which may also be given as that of any one course in it.
// It does not read the progress.
func (c *Course) WorkIn(disk files.Disk, dir string) *Work {
	if name, _ := courseIn(disk, dir); name == c.Name {
		return &Work{Course: c, Disk: disk, Dir: dir}
	} else if name != "" {
		dir = filepath.Join(dir, "..")
	}
	return &Work{Course: c, Disk: disk, Dir: filepath.Join(dir, subfolderOf(c.Name))}
}

// folder is where the reader's copies of a chapter's text and checks are. The chapter may have had another number.
func (w *Work) folder(ch *Chapter) string {
	for _, entry := range w.Disk.List(w.Dir) {
		isRenumbered := leadingNumber.MatchString(entry.Name()) && leadingNumber.Split(entry.Name(), 2)[1] == ch.key()
		if isRenumbered && !w.Disk.Exists(filepath.Join(w.Dir, ch.Folder)) {
			return filepath.Join(w.Dir, entry.Name())
		}
	}
	return filepath.Join(w.Dir, ch.Folder)
}

// Project is the folder of the reader's project for a chapter.
func (w *Work) Project(ch *Chapter) string {
	if w.Grows() {
		return filepath.Join(w.Dir, w.Course.Project)
	}
	return w.folder(ch)
}

// ToEdit are the reader's files that the task is about. If the reader chooses the names, it is the project's folder.
func (w *Work) ToEdit(ch *Chapter) (paths []string) {
	if w.Grows() || len(ch.solution) == 0 {
		return []string{w.Project(ch)}
	}
	for _, name := range ch.answerPaths() {
		paths = append(paths, filepath.Join(w.Project(ch), name))
	}
	return paths
}

// MapOf is the path of the map that shows the reader's work, or "" if there is none yet.
func (w *Work) MapOf(ch *Chapter) string {
	project, err := content.Open(w.Disk, w.Project(ch))
	if err != nil {
		return ""
	}
	if entry, _ := project.Lookup(content.Maps, Map); entry.OnDisk {
		return entry.File
	}
	if own := mapfile.Own(project); len(own) > 0 {
		return own[0].File
	}
	return ""
}

// handout is the text of each file that the reader is given, by its path.
func (w *Work) handout(ch *Chapter) map[string]string {
	folder, project := w.folder(ch), w.Project(ch)
	texts := map[string]string{
		filepath.Join(folder, textFile):   ch.Text,
		filepath.Join(folder, checksFile): ch.allChecks(),
	}
	for name, text := range ch.given {
		texts[filepath.Join(project, name)] = text
	}
	return texts
}

// Prepare writes those of a chapter's files that are missing, and returns their paths.
func (w *Work) Prepare(ch *Chapter) ([]string, error) {
	if err := w.Disk.MkdirAll(w.Project(ch), 0o777); err != nil {
		return nil, fault.Unwritable(w.Project(ch), err)
	}
	files, err := starter.WriteMissing(w.Disk, "", w.handout(ch))
	if err != nil {
		return nil, err
	}
	laidOut := []string{} // JSON shows it as a list even when it is empty
	for _, file := range files {
		if !file.Kept {
			laidOut = append(laidOut, file.Path)
		}
	}
	_, err = starter.WriteMissing(w.Disk, w.Dir, script.EditorFiles())
	return laidOut, err
}

// Announce says in whole lines what Prepare has laid out. For nothing it returns "".
func (w *Work) Announce(ch *Chapter, laidOut []string) string {
	if len(laidOut) == len(w.handout(ch)) && !w.Grows() {
		return fmt.Sprintf("There was no work in %s, so the starter has been laid out there.\n", w.Project(ch))
	}
	var words strings.Builder
	for _, path := range laidOut {
		if !w.Grows() {
			fmt.Fprintf(&words, "%s was missing, so the starter's has been laid out.\n", path)
		} else if _, inProject := w.Disk.Within(path, w.Project(ch)); inProject {
			fmt.Fprintf(&words, "%s has been added to your project.\n", path)
		}
	}
	return words.String()
}

// Reset puts the project as it is at the start of a chapter. It returns the folder that the reader's work has been
// copied to, or "" if there was none.
func (w *Work) Reset(ch *Chapter) (backup string, err error) {
	if backup, err = w.replaceProject(ch, ch.starter); err != nil {
		return backup, err
	}
	return backup, w.updateRecord(ch, func(r *storedRecord) { *r = storedRecord{SolutionSeen: r.SolutionSeen} })
}

// TakeCheckpoint is Reset for the project as it is when the chapter is solved.
func (w *Work) TakeCheckpoint(ch *Chapter) (backup string, err error) {
	if backup, err = w.replaceProject(ch, ch.Checkpoint()); err != nil {
		return backup, err
	}
	_, err = w.Solution(ch)
	return backup, err
}

func (w *Work) replaceProject(ch *Chapter, texts map[string]string) (backup string, err error) {
	project := w.Project(ch)
	for n := 1; backup == "" && len(w.Disk.List(project)) > 0; n++ {
		if name := fmt.Sprintf("%s.backup-%d", project, n); !w.Disk.Exists(name) {
			backup = name
		}
	}
	if backup != "" {
		if err := w.Disk.Copy(project, backup); err != nil {
			return "", fault.Unwritable(backup, err)
		}
	}
	// The folders themselves stay, since the reader's shell and editor may be in them.
	for _, path := range w.inTheWay(ch, texts) {
		if err := w.Disk.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return backup, fault.Unwritable(path, err)
		}
	}
	if _, err := starter.WriteMissing(w.Disk, project, texts); err != nil {
		return backup, err
	}
	_, err = w.Prepare(ch)
	return backup, err
}

// inTheWay are the files that must go before a project gets some texts. Where the reader chooses the names, those
// are all its maps, kinds, scripts and tests, or it would be half one game and half another.
func (w *Work) inTheWay(ch *Chapter, texts map[string]string) []string {
	paths := slices.Collect(maps.Keys(w.handout(ch)))
	for name := range texts {
		paths = append(paths, filepath.Join(w.Project(ch), name))
	}
	if project, err := content.Open(w.Disk, w.Project(ch)); err == nil && w.Grows() {
		paths = append(paths, project.OwnPaths()...)
	}
	return paths
}

// Hint returns the hints that the reader has had, with one more.
func (w *Work) Hint(ch *Chapter) ([]string, error) {
	err := w.updateRecord(ch, func(r *storedRecord) { r.Hints = min(max(0, r.Hints)+1, len(ch.Hints)) })
	return ch.Hints[:min(max(1, w.stored(ch).Hints), len(ch.Hints))], err
}

// Solution returns the text of each file that the solution changes, under its name. The progress notes that it has
// been seen, unless the reader had passed by then.
func (w *Work) Solution(ch *Chapter) (string, error) {
	err := w.updateRecord(ch, func(r *storedRecord) { r.SolutionSeen = r.SolutionSeen || !r.Passed })
	return ch.solutionText(), err
}

// Find is the course's, but for "" it returns the chapter that was last worked on.
func (w *Work) Find(name string) (*Chapter, error) {
	if name == "" {
		return w.Current(), nil
	}
	return w.Course.Find(name)
}
