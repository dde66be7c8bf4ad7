package sweep

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"monsterm/engine/internal/base/files"
)

func read(path string) string {
	contents, _ := os.ReadFile(path)
	return string(contents)
}

func write(t *testing.T, path, contents string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(contents), 0o666); err != nil {
		t.Fatal(err)
	}
}

// stopAfter sweeps so many runs, and returns the configuration that resumes.
func stopAfter(t *testing.T, o Config, runs int) Config {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopping := o
	stopping.Progress = func(done, _ int) {
		if done == runs {
			stop()
		}
	}
	if rows, _, err := Run(ctx, stopping); rows != runs || !errors.Is(err, context.Canceled) {
		t.Fatal(rows, err)
	}
	o.Resume = true
	return o
}

// expectRefusal wants an error, and the files as they were.
func expectRefusal(t *testing.T, o Config, want string) {
	t.Helper()
	files := func() string { return read(o.Out) + read(o.Series) + read(NotesPath(o.Out)) }
	before := files()
	if _, _, err := Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("the error is %v, which lacks %q", err, want)
	}
	if files() != before {
		t.Error("a file has changed")
	}
}

// makeFirstRelease rewrites the notes as the first release wrote them. That had other built-in files, and
// none of the later keys.
func makeFirstRelease(t *testing.T, o Config) {
	t.Helper()
	notes := regexp.MustCompile(`"(program|series|series_crc)":[^,]*,`).ReplaceAllString(read(NotesPath(o.Out)), "")
	write(t, NotesPath(o.Out), regexp.MustCompile(`"content":"\w+"`).ReplaceAllString(notes, `"content":"old"`))
}

func TestAnotherSweepsSeriesIsRefused(t *testing.T) {
	longer, different := config(t, 9), config(t, 5)
	different.Turns = 20
	for _, other := range []Config{longer, different} {
		sweepAll(t, other)
		for _, aged := range []bool{false, true} {
			o := stopAfter(t, config(t, 5), 3)
			if aged {
				makeFirstRelease(t, o)
			}
			write(t, o.Series, read(other.Series))
			expectRefusal(t, o, "this is not the series that the sweep wrote")
		}
	}
}

func TestASeriesMayBeMovedButNotSwappedForACopy(t *testing.T) {
	o := stopAfter(t, config(t, 5), 3)
	own := o.Series
	o.Series = filepath.Join(o.Dir, "copy.csv")
	write(t, o.Series, read(own))
	expectRefusal(t, o, "That is "+own)
	os.Remove(own)
	sweepAll(t, o)
}

func TestASeriesThatACrashHasCutIsMended(t *testing.T) {
	whole := config(t, 5)
	want := sweepAll(t, whole)
	o := stopAfter(t, config(t, 5), 3)
	write(t, o.Series, read(whole.Series)[:len(read(o.Series))+30]+strings.Repeat("\x00", 5000))
	if sweepAll(t, o) != want {
		t.Error("the resumed sweep differs")
	}
}

func TestASweepInProgressCannotBeResumed(t *testing.T) {
	o := config(t, 1)
	second := o
	second.Resume = true
	o.Progress = func(int, int) { expectRefusal(t, second, "another monsterm is writing this file") }
	sweepAll(t, o)
	sweepAll(t, second)
}

func TestTheFilesMustBeDifferentOnes(t *testing.T) {
	o := config(t, 1)
	t.Chdir(o.Dir)
	for _, o.Series = range []string{"runs.csv", "runs.csv.notes"} {
		expectRefusal(t, o, "--series name the same file")
	}
}

func TestAnotherVersionsSweepGoesOnIfItsRowsComeOutTheSame(t *testing.T) {
	whole := config(t, 20)
	sweepAll(t, whole)
	o := stopAfter(t, config(t, 20), 25)
	makeFirstRelease(t, o)
	old, _ := ReadNotes(files.Disk{}, o.Out)

	changed := o
	game := &fstest.MapFile{Data: []byte(variableGame + "\nfunction start() spawn('bat') end")}
	changed.Embedded = []fs.FS{fstest.MapFS{"scripts/games/moody.lua": game}}
	expectRefusal(t, changed, "runs.csv:2: this sweep cannot be resumed, since the content or the rules have changed")

	sweepAll(t, stopAfter(t, o, 30))
	if read(o.Out) != read(whole.Out) || read(o.Series) != read(whole.Series) {
		t.Error("the resumed sweep differs")
	}
	resumed, _ := ReadNotes(files.Disk{}, o.Out)
	fresh, _ := ReadNotes(files.Disk{}, whole.Out)
	if resumed.Differs(old.Inputs)+resumed.Differs(fresh.Inputs) != "" || fresh.Differs(old.Inputs) == "" {
		t.Error("only the resumed sweep should merge with the shards of both versions")
	}
}
