package tutor

import (
	"bytes"
	"flag"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/lab/check"
	"monsterm/engine/internal/script"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
	"monsterm/tutorials"
)

var update = flag.Bool("update", false, "redraw the picture in each chapter")

const source = "../../../../tutorials"

func TestMain(m *testing.M) {
	pool.GrowBallast(runtime.GOMAXPROCS(0)) // as the program does, since these tests build thousands of small worlds
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func course(t *testing.T, name string) *Course {
	c, err := Load(files.Disk{}, name)
	must(t, err)
	return c
}

// untouched returns a new reader's work, as it is at the start of a chapter.
func untouched(t *testing.T, ch *Chapter) *Work {
	w := ch.course.WorkIn(files.Disk{}, t.TempDir())
	_, err := w.Reset(ch)
	must(t, err)
	return w
}

// solved is untouched with the chapter's solution.
func solved(t *testing.T, ch *Chapter) *Work {
	w := untouched(t, ch)
	for name, text := range ch.solution {
		put(t, w, ch, name, text)
	}
	return w
}

func judge(t *testing.T, c *Work, ch *Chapter) (passed bool, words string) {
	v, err := c.Check(ch)
	must(t, err)
	return v.Passed, v.Check + "\n" + v.Detail()
}

func expectNoFaults(t *testing.T, path string) {
	t.Helper()
	if found, err := check.Project(files.Disk{}, path, script.Limits{}); err != nil || len(found.Faults) > 0 {
		t.Error(found.Faults, err)
	}
}

func eachChapterOf(t *testing.T, name string, test func(*testing.T, *Chapter)) {
	for _, ch := range course(t, name).Chapters {
		t.Run(name+"/"+ch.Folder, func(t *testing.T) {
			t.Parallel()
			test(t, ch)
		})
	}
}

func eachChapter(t *testing.T, test func(*testing.T, *Chapter)) {
	for _, name := range BuiltIn {
		eachChapterOf(t, name, test)
	}
}

// eachChapterWithAStarter leaves out the courses in which the reader makes the files.
func eachChapterWithAStarter(t *testing.T, test func(*testing.T, *Chapter)) {
	for _, name := range BuiltIn {
		if !course(t, name).Grows() {
			eachChapterOf(t, name, test)
		}
	}
}

func picture(t *testing.T, c *Work, ch *Chapter) string {
	setup, err := session.Load(session.Options{File: c.MapOf(ch), Set: ch.Set, Print: func(string) {}})
	must(t, err)
	run, err := setup.Start(1)
	must(t, err)
	keys, err := session.ParseKeys(ch.Keys)
	must(t, err)
	must(t, run.Follow(keys, ch.Turns, nil))
	drawing, err := run.Draw()
	must(t, err)
	const messagesShown = 2
	scene := view.Scene{World: run.World, Canvas: drawing, Title: run.Map.Title}
	scene.Read = run.World.MessageCount() - messagesShown
	return scene.Whole(true).String()
}

func TestEachStarterFailsAndEachSolutionPasses(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch *Chapter) {
		for _, e := range ch.prove() {
			t.Error(e)
		}
	})
}

func TestNoEmptyScriptPasses(t *testing.T) {
	eachChapterWithAStarter(t, func(t *testing.T, ch *Chapter) {
		for _, name := range ch.answerPaths() {
			for _, empty := range []string{"", "function think() end"} {
				c := solved(t, ch)
				write(t, filepath.Join(c.Project(ch), name), empty)
				if passed, _ := judge(t, c, ch); passed {
					t.Errorf("it passes with %q in %s", empty, name)
				}
			}
		}
	})
}

func TestEachStarterRunsAndEachWrongAnswerFailsForItsReason(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch *Chapter) {
		archive, err := txtar.ParseFile("testdata/wrong-" + ch.course.Name + ".txtar")
		must(t, err)
		ofOtherChapter := func(f txtar.File) bool { return !strings.HasPrefix(f.Name, ch.Folder+" ") }
		cases := slices.DeleteFunc(slices.Clone(archive.Files), ofOtherChapter)
		if len(cases) < 2 || cases[0].Name != ch.Folder+" starter" {
			t.Fatal("it needs a reason for its starter, and a wrong answer")
		}
		for i, wrong := range cases {
			c := solved(t, ch)
			name := strings.Fields(wrong.Name)[1]
			// The lines are the expected reason, "- " with a text of the solution, and "+ " with its replacement.
			lines := strings.Split(string(wrong.Data), "\n")
			if i == 0 {
				c = untouched(t, ch)
				// A starter must run, unless the task is to mend the fault that its reason quotes.
				if v := c.judge(ch); v.Failure != nil && v.Failure.Fault == nil && c.MapOf(ch) != "" {
					picture(t, c, ch)
				}
			} else if solution := ch.Checkpoint()[name]; !strings.Contains(solution, lines[1][2:]) {
				t.Errorf("the solution has no %q", lines[1])
			} else {
				put(t, c, ch, name, strings.Replace(solution, lines[1][2:], strings.TrimPrefix(lines[2][1:], " "), 1))
			}
			if passed, words := judge(t, c, ch); passed || !strings.Contains(words, lines[0]) {
				t.Errorf("%s should fail with %q:\n%s", name, lines[0], words)
			}
		}
	})
}

func TestNoFileIsOrphaned(t *testing.T) {
	index, err := os.ReadFile(filepath.Join(source, textFile))
	must(t, err)
	known := map[string]bool{}
	for _, name := range BuiltIn {
		for file := range course(t, name).Files() {
			known[path.Join(subfolderOf(name), file)] = true
		}
		for _, ch := range course(t, name).Chapters {
			expectEachGivenFileToBeUsed(t, ch)
			if page := path.Join(subfolderOf(name), ch.Folder, textFile); !bytes.Contains(index, link(ch.Title, page)) {
				t.Errorf("the index does not lead to %s", page)
			}
		}
	}
	must(t, fs.WalkDir(tutorials.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !known[name] {
			t.Errorf("nothing uses %s", name)
		}
		return err
	}))
}

func link(words, target string) []byte { return []byte("[" + words + "](" + target + ")") }

func expectEachGivenFileToBeUsed(t *testing.T, ch *Chapter) {
	const longestStarter = 40
	all := ch.Text + ch.checks + strings.Join(slices.Collect(maps.Values(ch.given)), "")
	for name, text := range ch.given {
		if stem := strings.TrimSuffix(path.Base(name), path.Ext(name)); stem != Map && !strings.Contains(all, stem) {
			t.Errorf("nothing uses %s/%s", ch.Folder, name)
		}
		if lines := strings.Count(text, "\n"); lines > longestStarter {
			t.Errorf("%s/%s has %d lines", ch.Folder, name, lines)
		}
	}
}
