package tutor

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"monsterm/engine/internal/base/files"
)

// Every later release must read this.
func TestProgressOfVersion1(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, progressFile), `{"format": "monsterm progress", "version": 1, "current": "pursuit",
		"chapters": {"screen": {"passed": true, "hints": 0}, "pursuit": {"passed": false, "hints": 2}}}`)
	c, err := Open(files.Disk{}, "", dir)
	must(t, err)
	first := course(t, DefaultCourse).Chapters[0]
	ch := c.Current()
	if ch.Folder != "05-pursuit" || c.Record(ch).Hints != 2 || !c.Record(first).Before {
		t.Errorf("%+v", c.progress)
	}
	put(t, c, first, "scripts/games/lesson.lua", first.solution["scripts/games/lesson.lua"])
	if !c.Record(first).Passed {
		t.Error("the stored pass is lost, although the work passes")
	}
}

func TestAStoredPassCountsOnlyWhileTheWorkPasses(t *testing.T) {
	eachChapterOf(t, DefaultCourse, func(t *testing.T, ch *Chapter) {
		honest := solved(t, ch)
		judge(t, honest, ch)
		stored, err := os.ReadFile(filepath.Join(honest.Dir, progressFile))
		must(t, err)
		dir := t.TempDir()
		write(t, filepath.Join(dir, progressFile), string(stored))
		c, err := Open(files.Disk{}, "", dir)
		must(t, err)
		expect := func(work string, passed bool) {
			t.Helper()
			if got := c.Records()[ch.Number-1]; got != (Record{Passed: passed, Before: true}) {
				t.Errorf("with %s: %+v", work, got)
			}
		}
		expect("no work", false)
		if (files.Disk{}).Exists(c.Project(ch)) {
			t.Error("looking at the record laid the chapter out")
		}
		v, err := c.Check(ch)
		must(t, err)
		if !strings.HasPrefix(v.Headline(), "Not yet") {
			t.Error(v.Headline())
		}
		expect("the starter", false)
		for _, name := range ch.answerPaths() {
			put(t, c, ch, name, ch.solution[name])
		}
		expect("the solution", true)
	})
}

func TestAFoldersNameIsNoPattern(t *testing.T) {
	class, ch := t.TempDir(), course(t, DefaultCourse).Chapters[0]
	must(t, os.MkdirAll(filepath.Join(class, "ann2", ch.Folder), 0o777))
	c, err := Open(files.Disk{}, "", filepath.Join(class, "ann[2]"))
	must(t, err)
	if got := c.Project(ch); got != filepath.Join(c.Dir, ch.Folder) {
		t.Error(got)
	}
}
