package main

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"monsterm/examples"
)

// exampleNames names the folders of examples/, but for those that are modules of their own.
func exampleNames(t *testing.T) (found []string) {
	entries, err := os.ReadDir("examples")
	for _, entry := range entries {
		if entry.IsDir() && names("examples/"+entry.Name()+"/go.mod") == nil {
			found = append(found, entry.Name())
		}
	}
	if found == nil {
		t.Fatal("there are no examples", err)
	}
	return found
}

func TestAllOfAnExampleIsEmbeddedButItsPictures(t *testing.T) {
	for _, name := range exampleNames(t) {
		err := fs.WalkDir(os.DirFS("examples"), name, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			_, missing := fs.Stat(examples.Files, file)
			isPicture := slices.Contains([]string{".png", ".gif"}, path.Ext(file))
			if isPicture && missing == nil {
				t.Errorf("examples/%s would be embedded; move it beside the README", file)
			} else if !isPicture && missing != nil {
				t.Errorf("examples/%s is not embedded; see the patterns in examples/embed.go", file)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}

func TestEveryExampleHasNoFaultsAndPassesItsScenarios(t *testing.T) {
	for _, name := range exampleNames(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			monsterm(t, "new", dir, "--from", name)
			if out := monsterm(t, "check", dir); !regexp.MustCompile(`^No faults in \d+ files\.\n$`).MatchString(out) {
				t.Errorf("check says:\n%s", out)
			}
			if out := monsterm(t, "test", dir); !regexp.MustCompile(`(?m)^[1-9]\d* tests? passed`).MatchString(out) {
				t.Errorf("test says:\n%s", out)
			}
		})
	}
}

func TestEveryExampleIsSavedAndReplayedAsItsCopyPlays(t *testing.T) {
	for _, name := range exampleNames(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			saved, recorded := filepath.Join(dir, "half.sav"), filepath.Join(dir, "half.rec")
			monsterm(t, "new", dir, "--from", name)
			monsterm(t, "run", "example:"+name, "--turns", "3", "--save", saved, "--record", recorded)
			monsterm(t, "replay", recorded, "--check")
			continued := monsterm(t, "run", saved, "--turns", "3", "--format", "json")
			copied := monsterm(t, "run", name, "--dir", dir, "--turns", "6", "--format", "json")
			if continued != copied {
				t.Errorf("the save goes on to\n%s\nand the copy to\n%s", continued, copied)
			}
		})
	}
}

func TestEveryExamplePlaysAlikeCompiledAndInterpreted(t *testing.T) {
	for _, name := range exampleNames(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			playsAlikeBothWays(t, "run", "example:"+name, "--keys", "right down left", "--turns", "15")
		})
	}
	playsAlikeBothWays(t, "run", "delve", "--set", "race.player.ai=bot", "--turns", "600")
}

func TestNoBuiltInMapHidesAnExample(t *testing.T) {
	for _, name := range exampleNames(t) {
		if slices.Contains(names("maps/*"), name) {
			t.Errorf("%s is the name of both", name)
		}
	}
}

func TestHauntStaysShort(t *testing.T) {
	scripts, _ := filepath.Glob("examples/haunt/scripts/*.lua")
	inFolders, _ := filepath.Glob("examples/haunt/scripts/*/*.lua")
	lines := 0
	for _, script := range append(scripts, inFolders...) {
		text, err := os.ReadFile(script)
		if err != nil {
			t.Fatal(err)
		}
		lines += strings.Count(string(text), "\n")
	}
	if lines == 0 || lines >= 150 {
		t.Errorf("it has %d lines of Lua; want fewer than 150", lines)
	}
}
