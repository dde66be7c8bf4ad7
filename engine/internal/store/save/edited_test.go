package save_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"monsterm/engine/internal/session"
	"monsterm/engine/internal/ui/view"
)

var (
	checksumKey = regexp.MustCompile(`,\n"checksum": .*`)
	wholeNumber = regexp.MustCompile(`"(\w+)": ?(-?\d+)[,}]`)
)

func golden(t *testing.T, name string) string {
	contents, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return string(contents)
}

// written puts a file in a new folder, and returns the options that open it.
func written(t *testing.T, name, contents string) session.Options {
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(contents), 0o666))
	return session.Options{File: path}
}

func TestASaveWithAnyNumberChangedPlaysOrNamesTheKey(t *testing.T) {
	save := checksumKey.ReplaceAllString(golden(t, "v1-warren.json"), "")
	tried := map[string]int{} // by key
	refused := 0
	stateStart := strings.Index(save, `"width"`)
	for _, at := range wholeNumber.FindAllStringSubmatchIndex(save, -1) {
		key := save[at[2]:at[3]]
		tried[key]++
		sampled := tried[key]%16 <= 3 // A key that every monster has is tried in a quarter of them.
		if at[0] < stateStart || !sampled {
			continue
		}
		for _, value := range []string{"-1", "0", "2147483647", "1.5"} {
			setup, err := session.Load(written(t, "a.json", save[:at[4]]+value+save[at[5]:]))
			var run *session.Run
			if err == nil {
				run, err = setup.Start(0)
			}
			if err == nil {
				view.Scene{World: run.World}.Whole(false)
				_ = run.Follow(nil, 3, nil) // A script may fail on its changed memory, but nothing may panic.
				continue
			}
			refused++
			if !regexp.MustCompile(key + `|rows|cells long|messages|monsters\[`).MatchString(err.Error()) {
				t.Errorf("%s = %s gave: %v", key, value, err)
			}
		}
	}
	if refused < 20 {
		t.Error("only", refused, "were refused")
	}
	early := regexp.MustCompile(`\{"turn":\d+`).ReplaceAllString(save, `{"turn":-1`)
	_, err := session.Load(written(t, "a.json", early))
	if err == nil || !strings.Contains(err.Error(), "messages[0].turn is -1") {
		t.Error("a message from before the start gave:", err)
	}
}

func TestWholeNumbersMayHaveAPoint(t *testing.T) {
	withPoints := func(name string) session.Options {
		contents := regexp.MustCompile(`("\w+": ?-?\d+)([,}])`).ReplaceAllString(golden(t, name), "$1.0$2")
		return written(t, name, contents)
	}
	got := facts(open(t, withPoints("v1-warren.json"), session.RunOptions{}).World)
	if got != golden(t, "v1-warren.facts") {
		t.Error("the save holds", got)
	}
	if verdict, err := session.Verify(withPoints("v1-sky.rec")); err != nil || verdict.Turns != 10 {
		t.Error("the recording gave", verdict, err)
	}
}

func TestABuiltInScriptThatALaterReleaseRewordedGivesNoWarning(t *testing.T) {
	save := checksumKey.ReplaceAllString(golden(t, "v1-warren.json"), "")
	save = regexp.MustCompile(`"digest":"\w+"`).ReplaceAllString(save, `"digest":"0"`)
	if warnings := open(t, written(t, "a.json", save), session.RunOptions{}).Warnings; warnings != nil {
		t.Error(warnings)
	}
}
