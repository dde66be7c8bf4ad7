//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// withFiles makes empty files in a new folder, and returns that folder with a slash at its end.
func withFiles(t *testing.T, names ...string) string {
	dir := t.TempDir() + "/"
	for _, name := range names {
		if os.MkdirAll(filepath.Dir(dir+name), 0o777) != nil || os.WriteFile(dir+name, nil, 0o666) != nil {
			t.Fatal("cannot write", name)
		}
	}
	return dir
}

func TestWildcardsAreExpandedByWindowsRules(t *testing.T) {
	dir := withFiles(t, "runs-2.csv", "RUNS-1.CSV", "runs-10.csv", "runs-2.csv.json", "odd*.csv", "odd1.csv",
		"[a]1.csv", "a1.csv", "class/ana/wolf.lua", "class/bo b/wolf.lua", "class/cy/fox.lua", "class/.git/wolf.lua",
		"class/notes.txt")
	for pattern, want := range map[string]string{
		"runs-*.csv":       "RUNS-1.CSV|runs-10.csv|runs-2.csv",
		"runs-?.csv":       "RUNS-1.CSV|runs-2.csv",
		"class/*":          "class/ana|class/bo b|class/cy|class/notes.txt",
		"class/*/":         "class/ana/|class/bo b/|class/cy/",
		"class/*/wolf.lua": "class/ana/wolf.lua|class/bo b/wolf.lua",
		"c*/c?/*.lua":      "class/cy/fox.lua",
		"class/.*":         "class/.git",
		"[a]*.csv":         "[a]1.csv",
		"odd*.csv":         "odd*.csv",
		"3 jackal vs bat":  "3 jackal vs bat",
	} {
		paths, err := expandWildcards([]string{dir + pattern})
		got := strings.ReplaceAll(strings.Join(paths, "|"), dir, "")
		if err != nil || got != want {
			t.Errorf("%s gives %s, not %s (%v)", pattern, got, want, err)
		}
	}
	for _, pattern := range []string{"none-*.csv", "none/*", "class/*/none", "\xff*"} {
		_, err := expandWildcards([]string{dir + pattern})
		if err == nil || !strings.Contains(err.Error(), "no file or folder matches") {
			t.Errorf("%s gives the error %v", pattern, err)
		}
	}
}

func TestOnlyWindowsExpandsAndUnescapesArguments(t *testing.T) {
	dir := withFiles(t, "a", "b")
	pattern := dir + "*"
	for system, want := range map[string]struct {
		paths []string
		set   string
	}{
		"windows": {[]string{dir + "a", dir + "b"}, `param.a="`},
		"linux":   {[]string{pattern}, "param.a=&#34;"},
	} {
		parsed := func(args ...string) *commands {
			line := &commands{}
			if _, err := parse(newParser(line), args, system); err != nil {
				t.Fatal(err)
			}
			return line
		}
		report := parsed("report", pattern, "--out", pattern).Report
		if !slices.Equal(report.Files, want.paths) || report.Out != pattern {
			t.Errorf("on %s, report gets %+v", system, report)
		}
		arena := parsed("arena", pattern, "--set", "param.a=&#34;").Arena
		if !slices.Equal(arena.Sides, want.paths) || arena.Set[0] != want.set {
			t.Errorf("on %s, arena gets %+v", system, arena)
		}
	}
}
