package save_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/data"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/text"
	"monsterm/engine/internal/session"
	"monsterm/engine/internal/state"
	"monsterm/engine/internal/store/save"
)

var addGolden = flag.String("add-golden", "", "write a new set of golden files under this name, such as v2")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, o session.Options, options session.RunOptions) *session.Run {
	t.Helper()
	setup, err := session.Load(o)
	must(t, err)
	run, err := setup.Begin(7, options)
	must(t, err)
	return run
}

// goldenRuns are the keys that -add-golden presses, by map.
var goldenRuns = map[string]string{
	"warren":  "up right*3 a up right*9 down p d wait*40",
	"market":  "right*4 p wait*30",
	"mine":    "wait*40",
	"sky":     "wait*10",
	"meadow":  "wait*4",
	"mansion": "right*20 up*3 wait*20",
	"sokoban": "down right up",
	"hangman": "e a z",
}

// facts are what a stored file must still hold in any later release, whatever becomes of the hash.
func facts(w *engine.World) string {
	stored := w.Inside(state.Access).State()
	digest := text.Digest(fmt.Sprint(placesOf(w), stored.Ground, messagesOf(stored), stored.Streams))
	all, _ := json.Marshal(struct {
		Turn     int
		Monsters int
		Items    int
		Digest   string
	}{Turn: stored.Turn, Monsters: len(stored.Monsters), Items: len(stored.Items), Digest: digest})
	return string(all) + "\n"
}

// messagesOf leaves out a colour that is not there, as the facts of version 1 do.
func messagesOf(stored state.World) (messages []string) {
	for _, m := range stored.Messages {
		messages = append(messages, fmt.Sprintf("{%d %s%s}", m.Turn, m.Text, m.Color))
	}
	return messages
}

func placesOf(w *engine.World) (places []string) {
	for _, m := range w.Inside(state.Access).State().Monsters {
		mem, _ := m.Mem.MarshalJSON()
		places = append(places, fmt.Sprint(m.ID, m.Race, m.X, m.Y, m.HP, string(mem)))
	}
	for it := range w.Items() {
		places = append(places, fmt.Sprint(it, it.Pos()))
	}
	return places
}

// writeGoldenFiles stores each of the goldenRuns in every format, under the name of a release.
func writeGoldenFiles(t *testing.T, release string) {
	for name, keyNames := range goldenRuns {
		keys, _ := session.ParseKeys(keyNames)
		run := open(t, session.Options{File: name}, session.RunOptions{Recording: true})
		must(t, run.Follow(keys, 0, nil))
		base := filepath.Join("testdata", release+"-"+name)
		must(t, errors.Join(run.Save(base+".sav"), run.Save(base+".json"), run.Record(base+".rec")))
		must(t, os.WriteFile(base+".facts", []byte(facts(run.World)), 0o666))
	}
}

// The files in testdata were written by earlier releases. Add to them, and never change one.
func TestGoldenFilesStillOpen(t *testing.T) {
	if *addGolden != "" {
		writeGoldenFiles(t, *addGolden)
	}
	sets, _ := filepath.Glob("testdata/*.facts")
	if len(sets) < len(goldenRuns) {
		t.Fatal("golden files are missing")
	}
	for _, path := range sets {
		want, _ := os.ReadFile(path)
		base := strings.TrimSuffix(path, ".facts")
		replayed, err := session.Replay(session.Options{File: base + ".rec"}, session.RunOptions{})
		must(t, err)
		must(t, replayed.Finish(nil))
		if got := facts(replayed.World); got != string(want) {
			t.Errorf("%s.rec holds %s and not %s", base, got, want)
		}
		for _, name := range []string{base + ".sav", base + ".json"} {
			run := open(t, session.Options{File: name}, session.RunOptions{})
			if got := facts(run.World); got != string(want) {
				t.Errorf("%s holds %s and not %s", name, got, want)
			}
			must(t, run.Follow(nil, 20, nil))
		}
		rec, _ := save.ReadRecording(files.Disk{}, base+".rec")
		verdict, err := session.Verify(session.Options{File: base + ".rec"})
		if err != nil || verdict.Difference != "" && rec.RulesVersion == engine.RulesVersion {
			const advice = "If the rules or the hash have changed on purpose, raise their version."
			t.Errorf("%s: %s %v\n%s", base, verdict.Difference, err, advice)
		}
	}
}

// A later release with a better path_to is like a recording whose mind has been swapped.
func TestARecordingPlaysAsItWasUnderOtherRules(t *testing.T) {
	rec, err := save.ReadRecording(files.Disk{}, "testdata/v1-mine.rec")
	must(t, err)
	rec.Editions[0].Scripts["scripts/digger.lua"] = "function think() return flee(player) end"
	rec.RulesVersion = 0
	path := filepath.Join(t.TempDir(), "old.rec")
	must(t, save.WriteRecording(files.Disk{}, path, rec))
	run, err := session.Replay(session.Options{File: path}, session.RunOptions{})
	must(t, err)
	must(t, run.Finish(nil))
	verdict, _ := session.Verify(session.Options{File: path})
	got := facts(run.World)
	namesTheVersion := strings.Contains(verdict.Difference, "version 0 of the rules")
	if got != golden(t, "v1-mine.facts") || run.Drift() != 2 || !namesTheVersion {
		t.Errorf("it holds %s, drifts in turn %d, and the check says %q", got, run.Drift(), verdict.Difference)
	}
}

func TestAnyMemoryIsStoredWhole(t *testing.T) {
	odd := data.List(
		data.Number(math.Inf(-1)), data.Number(math.NaN()), data.Number(math.Copysign(0, -1)), data.Number(0.1+0.2),
		data.Handle(3), data.Bool(false), data.String("\xff\x00\n\"=é \u2028\x1b"),
		data.Nested(data.Table{}), data.Nested(data.List(data.Number(1))),
	)
	for _, key := range []data.Value{
		data.String("1"), data.String("id"), data.String(""), data.String("\xfe"), data.String("$"),
		data.Number(1.5), data.Number(-7), data.Number(40),
	} {
		odd = odd.With(key, data.Nested(data.Table{}.With(key, key)))
	}
	run := open(t, session.Options{File: "classic"}, session.RunOptions{})
	run.World.SetGameMem(odd)
	for _, name := range []string{"odd.sav", "odd.json"} {
		path := filepath.Join(t.TempDir(), name)
		must(t, run.Save(path))
		if open(t, session.Options{File: path}, session.RunOptions{}).World.Hash() != run.World.Hash() {
			t.Errorf("%s has lost something", name)
		}
	}
}

func TestCutAndDamagedFilesAreRefused(t *testing.T) {
	reason := regexp.MustCompile(`cut short|is damaged|is not a monsterm|of version|not text`)
	for _, extension := range []string{".sav", ".json", ".rec"} {
		whole, err := os.ReadFile("testdata/v1-mine" + extension)
		must(t, err)
		path := filepath.Join(t.TempDir(), "bad"+extension)
		refused := func(how string, at int, contents []byte) {
			must(t, os.WriteFile(path, contents, 0o666))
			_, err := save.Read(files.Disk{}, path)
			if extension == ".rec" {
				_, err = save.ReadRecording(files.Disk{}, path)
			}
			if err == nil || !reason.MatchString(err.Error()) {
				t.Errorf("%s %s at byte %d gave: %v", extension, how, at, err)
			}
		}
		for at := 0; at < len(whole)-2; at += len(whole) / 60 {
			refused("cut", at, whole[:at])
			flipped := slices.Clone(whole)
			if whole[at] > ' ' {
				flipped[at] ^= 1
				refused("changed", at, flipped)
			}
		}
	}
}
