package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/testscript"
)

var long = flag.Bool("long", false, "play the largest map for as many turns as the others")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"monsterm": main}) }

func monsterm(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("monsterm", args...).CombinedOutput()
	if err != nil {
		t.Errorf("monsterm %s: %v\n%s", strings.Join(args, " "), err, out)
	}
	return string(out)
}

// names returns the names of the files that match, without their folders and extensions.
func names(pattern string) (found []string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		found = append(found, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	}
	return found
}

func TestShippedFilesHaveNoFaultsAndPassTheirScenarios(t *testing.T) {
	t.Parallel()
	monsterm(t, "check")
	monsterm(t, "test", "tests")
	monsterm(t, "test", "tests", "--interpret")
}

// playsAlikeBothWays compares the whole end state of a run, with its hash, compiled and interpreted.
func playsAlikeBothWays(t *testing.T, args ...string) {
	t.Helper()
	args = append(args, "--seed", "3", "--format", "json")
	if monsterm(t, args...) != monsterm(t, append(args, "--interpret")...) {
		t.Errorf("monsterm %s ends otherwise with --interpret", strings.Join(args, " "))
	}
}

func TestEveryMapPlaysAlikeCompiledAndInterpreted(t *testing.T) {
	t.Parallel()
	for _, name := range names("maps/*.map") {
		const keys = "right*9 down*5 p d e a left"
		turns := "100"
		if name == "meadow100" && !*long { // It has thousands of animals, under the same rules as meadow.
			turns = "5"
		}
		playsAlikeBothWays(t, "run", name, "--dir", t.TempDir(), "--keys", keys, "--turns", turns)
	}
}

// Each mind is broken in turn, and some scenario must notice.
func TestEveryMindHasScenarios(t *testing.T) {
	for _, mind := range names("scripts/*.lua") {
		t.Run(mind, func(t *testing.T) {
			t.Parallel()
			project := t.TempDir()
			idle := fstest.MapFS{"scripts/" + mind + ".lua": {Data: []byte("function think() end")}}
			if err := os.CopyFS(project, idle); err != nil {
				t.Fatal(err)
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

// With the rules open, a monster that needs a rule of its own still has a short mind.
func TestMindsAndRulesStayShort(t *testing.T) {
	limits := map[string]int{} // each file must have fewer lines
	for _, mind := range strings.Fields("summoner healer caster jelly mimic butler listener charmer snake") {
		limits["scripts/"+mind+".lua"] = 20
	}
	for _, folder := range []string{"scripts/actions/", "scripts/effects/"} {
		for _, rule := range names(folder + "*.lua") {
			limits[folder+rule+".lua"] = 40
		}
	}
	for path, limit := range limits {
		text, err := os.ReadFile(path)
		if lines := strings.Count(string(text), "\n"); err != nil || lines >= limit {
			t.Errorf("%s has %d lines; want fewer than %d (%v)", path, lines, limit, err)
		}
	}
}

func TestTheManualListsEveryActionAndEffect(t *testing.T) {
	page, err := os.ReadFile("docs/writing-rules.md")
	for _, folder := range []string{"scripts/actions/", "scripts/effects/"} {
		for _, rule := range names(folder + "*.lua") {
			if !strings.Contains(string(page), "(../"+folder+rule+".lua)") {
				t.Errorf("%s is missing (%v)", rule, err)
			}
		}
	}
}
