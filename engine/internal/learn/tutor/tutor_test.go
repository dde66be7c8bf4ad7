package tutor

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/content"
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

// solved returns a course in which the chapter has its solution.
func solved(t *testing.T, ch Chapter) *Course {
	c, err := Open(files.Disk{}, t.TempDir())
	must(t, err)
	must(t, c.LayOut(ch))
	for _, name := range ch.files(solutionDir) {
		write(t, filepath.Join(c.Project(ch), name), read(ch.Folder, solutionDir, name))
	}
	return c
}

func judge(t *testing.T, c *Course, ch Chapter) (passed bool, words string) {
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

func eachChapter(t *testing.T, test func(*testing.T, Chapter)) {
	for _, ch := range Chapters() {
		t.Run(ch.Folder, func(t *testing.T) {
			t.Parallel()
			test(t, ch)
		})
	}
}

func picture(t *testing.T, c *Course, ch Chapter) string {
	setup, err := session.Load(session.Options{File: Map, Dir: c.Project(ch)})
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

func TestEachSolutionPassesAndNoEmptyScriptDoes(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch Chapter) {
		c := solved(t, ch)
		if passed, words := judge(t, c, ch); !passed || !c.Record(ch).Passed {
			t.Error(words)
		}
		expectNoFaults(t, c.Project(ch))
		for _, name := range ch.files(solutionDir) {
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
	archive, err := txtar.ParseFile("testdata/wrong.txtar")
	must(t, err)
	eachChapter(t, func(t *testing.T, ch Chapter) {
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
				_, err := c.Reset(ch)
				must(t, err)
				picture(t, c, ch)
			} else if solution := read(ch.Folder, solutionDir, name); !strings.Contains(solution, lines[1][2:]) {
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

var (
	block   = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	printed = regexp.MustCompile(`--> (.*)`)
)

// The commands in sh blocks are run by the tests of package cli.
func TestTheTextIsCurrent(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch Chapter) {
		c := solved(t, ch)
		blocks := block.FindAllStringSubmatch(ch.Text(), -1)
		if current := "```text\n" + picture(t, c, ch) + "```"; blocks[0][0] != current && *update {
			write(t, filepath.Join(source, ch.Folder, textFile), strings.Replace(ch.Text(), blocks[0][0], current, 1))
		} else if blocks[0][0] != current {
			t.Errorf("the picture is out of date; run go test ./engine/internal/learn/tutor -update\n%s", current)
		}
		hasBasic := false
		for _, b := range blocks {
			switch language, body := b[1], b[2]; language {
			case "basic":
				hasBasic = true
			case "lua":
				runSnippet(t, c, ch, body)
			case "toml":
				checkShownRace(t, c, body)
			}
		}
		const lastWithBasic = 7
		hasTitle := strings.HasPrefix(ch.Text(), "# "+ch.String()+"\n")
		if !hasTitle || hasBasic != (ch.Number <= lastWithBasic) || len(ch.Hints()) < 3 {
			t.Error("its title, its QBasic or its hints are missing")
		}
		for _, part := range []string{"**The goal:**", "Your task", "## Something further"} {
			if !strings.Contains(ch.Text(), part) {
				t.Errorf("%q is missing", part)
			}
		}
	})
}

// checkShownRace wants a block of TOML to be a valid race, whose first line is in the built-in bat's file.
func checkShownRace(t *testing.T, c *Course, race string) {
	write(t, filepath.Join(c.Dir, "races", "shown.toml"), race)
	expectNoFaults(t, filepath.Join(c.Dir, "races"))
	if first, _, _ := strings.Cut(race, "\n"); !strings.Contains(builtIn(t, content.Races, "bat"), first) {
		t.Errorf("the bat has no %q", first)
	}
}

// runSnippet accepts a snippet that is quoted from the chapter's files. Any other must run on the reference's map,
// and print what its --> comments say.
func runSnippet(t *testing.T, c *Course, ch Chapter, snippet string) {
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	for _, part := range []string{starterDir, solutionDir} {
		if slices.ContainsFunc(ch.files(part), func(name string) bool {
			return strings.Contains(squeeze(read(ch.Folder, part, name)), squeeze(snippet))
		}) {
			return
		}
	}
	var got, want []string
	for _, m := range printed.FindAllStringSubmatch(snippet, -1) {
		want = append(want, m[1])
	}
	dir := t.TempDir()
	file, whole := "scripts/snippet.lua", "function think(me)\n"+snippet+"end"
	write(t, filepath.Join(dir, file), "function think() end")
	if strings.Contains(snippet, "locate(") {
		file, whole = "scripts/games/classic.lua", "function draw()\n"+snippet+"end"
	} else if regexp.MustCompile(`spawn\(|hurt\(`).MatchString(snippet) {
		file, whole = "scripts/games/classic.lua", "function start()\n"+snippet+"end"
	}
	write(t, filepath.Join(dir, file), whole)
	write(t, filepath.Join(dir, "maps/example.map"), script.ExampleMap)
	setup, err := session.Load(session.Options{
		File:  "example",
		Dir:   dir,
		Set:   []string{"race.bat.ai=snippet"},
		Print: func(line string) { got = append(got, line) },
	})
	must(t, err)
	run, err := setup.Start(1)
	must(t, err)
	must(t, run.Follow(nil, 1, nil))
	if _, err = run.Draw(); err != nil || !slices.Equal(got, want) {
		t.Errorf("this printed %q, %v:\n%s", got, err, text.Dedent(snippet))
	}
}

func TestNoFileIsOrphaned(t *testing.T) {
	index, err := os.ReadFile(filepath.Join(source, textFile))
	must(t, err)
	known := map[string]bool{"manifest.toml": true}
	for _, ch := range Chapters() {
		for _, name := range []string{textFile, hintsFile, checksSource} {
			known[ch.Folder+"/"+name] = true
		}
		all := ch.Text() + read(ch.Folder, checksSource)
		for _, name := range ch.files(starterDir) {
			all += read(ch.Folder, starterDir, name)
		}
		for _, name := range ch.files(starterDir) {
			stem := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
			known[ch.Folder+"/starter/"+name] = stem == Map || strings.Contains(all, stem)
			known[ch.Folder+"/solution/"+name] = true
			if lines := strings.Count(read(ch.Folder, starterDir, name), "\n"); lines > 35 {
				t.Errorf("%s/%s has %d lines", ch.Folder, name, lines)
			}
		}
		if !strings.Contains(string(index), "["+ch.Title+"]("+ch.Folder+"/README.md)") {
			t.Errorf("the index does not lead to %s", ch.Folder)
		}
	}
	must(t, fs.WalkDir(tutorials.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !known[name] {
			t.Errorf("nothing uses %s", name)
		}
		return err
	}))
}

// Every later release must read this.
func TestProgressOfVersion1(t *testing.T) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, progressFile), `{"format": "monsterm progress", "version": 1, "current": "pursuit",
		"chapters": {"screen": {"passed": true, "hints": 0}, "pursuit": {"passed": false, "hints": 2}}}`)
	c, err := Open(files.Disk{}, dir)
	must(t, err)
	first := Chapters()[0]
	ch := c.Current()
	if ch.Folder != "05-pursuit" || c.Record(ch).Hints != 2 || !c.Record(first).Before {
		t.Errorf("%+v", c.progress)
	}
	put(t, c, first, "scripts/games/lesson.lua", read(first.Folder, solutionDir, "scripts/games/lesson.lua"))
	if !c.Record(first).Passed {
		t.Error("the stored pass is lost, although the work passes")
	}
}

func TestAStoredPassCountsOnlyWhileTheWorkPasses(t *testing.T) {
	eachChapter(t, func(t *testing.T, ch Chapter) {
		honest := solved(t, ch)
		judge(t, honest, ch)
		stored, err := os.ReadFile(filepath.Join(honest.Dir, progressFile))
		must(t, err)
		dir := t.TempDir()
		write(t, filepath.Join(dir, progressFile), string(stored))
		c, err := Open(files.Disk{}, dir)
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
		for _, name := range ch.files(solutionDir) {
			put(t, c, ch, name, read(ch.Folder, solutionDir, name))
		}
		expect("the solution", true)
	})
}

func TestAFoldersNameIsNoPattern(t *testing.T) {
	class, ch := t.TempDir(), Chapters()[0]
	must(t, os.MkdirAll(filepath.Join(class, "ann2", ch.Folder), 0o777))
	c, err := Open(files.Disk{}, filepath.Join(class, "ann[2]"))
	must(t, err)
	if got := c.Project(ch); got != filepath.Join(c.Dir, ch.Folder) {
		t.Error(got)
	}
}
