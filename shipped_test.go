package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"monsterm": main}) }

func monsterm(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("monsterm", args...).CombinedOutput()
	if err != nil {
		t.Errorf("monsterm %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

func names(pattern string) (found []string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		found = append(found, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	}
	return found
}

func TestShippedFilesHaveNoFaultsAndPassTheirScenarios(t *testing.T) {
	monsterm(t, "check")
	monsterm(t, "test")
}

func TestEveryMapPlays(t *testing.T) {
	for _, name := range names("maps/*.map") {
		monsterm(t, "run", name, "--dir", t.TempDir(), "--seed", "3", "--keys", "right*9 down*5 p d e a left", "--turns", "300")
	}
}

// Each mind is broken in turn, and some scenario must notice.
func TestEveryMindHasScenarios(t *testing.T) {
	for _, mind := range names("scripts/*.lua") {
		t.Run(mind, func(t *testing.T) {
			t.Parallel()
			project := t.TempDir()
			if os.Mkdir(filepath.Join(project, "scripts"), 0o777) != nil || os.WriteFile(filepath.Join(project, "scripts", mind+".lua"), []byte("function think() end"), 0o666) != nil {
				t.Fatal("cannot write the project")
			}
			out, _ := exec.Command("monsterm", "test", "tests/"+mind+"_test.lua", "--dir", project).CombinedOutput()
			if !regexp.MustCompile(`passed, [1-9]\d* failed`).Match(out) {
				t.Errorf("with a mind that does nothing:\n%s", out)
			}
		})
	}
}

func TestTheBestiaryHasEveryRace(t *testing.T) {
	page, err := os.ReadFile("docs/bestiary.md")
	for _, race := range names("races/*.toml") {
		if race != "player" && !strings.Contains(string(page), " "+race+" |") {
			t.Errorf("%s is missing (%v)", race, err)
		}
	}
}
