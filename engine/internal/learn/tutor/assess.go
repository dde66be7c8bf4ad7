package tutor

import (
	"cmp"
	"path/filepath"
	"slices"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

// Assessment is a chapter of someone else's work, judged whatever their progress says.
type Assessment struct {
	Entry
	Started bool   `json:"started"` // The work is not the starter's, or help has been asked for.
	Done    int    `json:"done"`    // the checks that passed, before the first that failed
	Checks  int    `json:"checks"`
	Check   string `json:"check,omitzero"` // the name of that one
	Cause   string `json:"cause,omitzero"` // why it failed
	IsError bool   `json:"is_error"`       // A fault in a file has stopped it.
}

// WorkAt takes a folder for the one that has the chapters' folders. It reports whether any work is there.
func (c *Course) WorkAt(disk files.Disk, dir string) (*Work, bool) {
	w := &Work{Course: c, Disk: disk, Dir: dir}
	name, found := courseIn(disk, dir)
	// A teacher may have renamed the folder of their own course.
	if name = cmp.Or(name, DefaultCourse); found && name != c.Name && slices.Contains(BuiltIn, name) {
		return w, false
	}
	hasProject := func(ch *Chapter) bool { return disk.IsDir(w.Project(ch)) }
	return w, found || slices.ContainsFunc(c.Chapters, hasProject)
}

// ReadProgress is for a Work that WorkIn or WorkAt has returned.
// After an error the work counts as having no progress.
func (w *Work) ReadProgress() error { return w.load() }

// Assess judges a chapter, and writes nothing.
func (w *Work) Assess(ch *Chapter) Assessment {
	a := Assessment{Entry: w.entry(ch, w.stored(ch).record(false))}
	hasHadHelp := a.Hints > 0 || a.SolutionSeen
	if !w.Disk.IsDir(w.Project(ch)) || !hasHadHelp && !w.isChanged(ch) {
		a.Started = hasHadHelp
		return a
	}
	v := w.judge(ch)
	a.Passed = v.Passed
	a.Started = v.Passed || !w.Grows() || w.Disk.IsDir(w.folder(ch))
	if a.Started {
		a.Done, a.Checks, a.Check = v.Done, v.Checks, v.Check
	}
	if a.Started && v.Failure != nil {
		a.Cause, a.IsError = v.Failure.Cause, v.Failure.Fault != nil
	}
	return a
}

// isChanged reports whether the project has a file that the reader was not handed.
func (w *Work) isChanged(ch *Chapter) bool {
	project, err := content.Open(w.Disk, w.Project(ch))
	if err != nil {
		return false
	}
	for _, path := range project.OwnPaths() {
		within, _ := w.Disk.Within(path, project.Dir)
		given, wasGiven := ch.given[filepath.ToSlash(within)]
		if file, err := content.ReadFile(w.Disk, path); err != nil || !wasGiven || file.Text != given {
			return true
		}
	}
	return false
}
