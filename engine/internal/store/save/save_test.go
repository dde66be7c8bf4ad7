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

func open(t *testing.T, o session.Options, k session.RunOptions) *session.Run {
	t.Helper()
	setup, err := session.Load(o)
	must(t, err)
	run, err := setup.Begin(7, k)
	must(t, err)
	return run
}

// goldenRuns are played by -add-golden.
var goldenRuns = map[string]string{
	"warren": "up right*3 a up right*9 down p d wait*40", "market": "right*4 p wait*30", "mine": "wait*40", "sky": "wait*10",
	"meadow": "wait*4", "mansion": "right*20 up*3 wait*20", "sokoban": "down right up", "hangman": "e a z",
}

// facts are what a stored file must still hold in any later release, whatever becomes of the hash.
func facts(w *engine.World) string {
	stored := w.Inside(state.Access).State()
	all, _ := json.Marshal(struct {
		Turn     int
		Monsters int
		Items    int
		Digest   string
	}{stored.Turn, len(stored.Monsters), len(stored.Items), text.Digest(fmt.Sprint(placesOf(w), stored.Ground, stored.Messages, stored.Streams))})
	return string(all) + "\n"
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

// The files in testdata were written by earlier releases. Add to them, and never change one.
func TestGoldenFilesStillOpen(t *testing.T) {
	for name, names := range goldenRuns {
		if *addGolden == "" {
			break
		}
		keys, _ := session.ParseKeys(names)
		run, base := open(t, session.Options{File: name}, session.RunOptions{Recording: true}), filepath.Join("testdata", *addGolden+"-"+name)
		must(t, run.Follow(keys, 0, nil))
		must(t, errors.Join(run.Save(base+".sav"), run.Save(base+".json"), run.Record(base+".rec"), os.WriteFile(base+".facts", []byte(facts(run.World)), 0o666)))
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
		for i, run := range []*session.Run{replayed, open(t, session.Options{File: base + ".sav"}, session.RunOptions{}), open(t, session.Options{File: base + ".json"}, session.RunOptions{})} {
			if got := facts(run.World); got != string(want) {
				t.Errorf("%s, file %d, holds %s and not %s", base, i, got, want)
			} else if i > 0 {
				must(t, run.Follow(nil, 20, nil))
			}
		}
		rec, _ := save.ReadRecording(files.Disk{}, base+".rec")
		if verdict, err := session.Verify(session.Options{File: base + ".rec"}); err != nil || verdict.Difference != "" && rec.RulesVersion == engine.RulesVersion {
			t.Errorf("%s: %s %v\nIf the rules or the hash have changed on purpose, raise their version.", base, verdict.Difference, err)
		}
	}
}

// A later release with a better path_to is like a recording whose mind has been swapped.
func TestARecordingPlaysAsItWasUnderOtherRules(t *testing.T) {
	rec, err := save.ReadRecording(files.Disk{}, "testdata/v1-mine.rec")
	must(t, err)
	rec.Editions[0].Scripts["scripts/digger.lua"], rec.RulesVersion = "function think() return flee(player) end", 0
	path := filepath.Join(t.TempDir(), "old.rec")
	must(t, save.WriteRecording(files.Disk{}, path, rec))
	run, err := session.Replay(session.Options{File: path}, session.RunOptions{})
	must(t, err)
	must(t, run.Finish(nil))
	verdict, _ := session.Verify(session.Options{File: path})
	if want, _ := os.ReadFile("testdata/v1-mine.facts"); facts(run.World) != string(want) || run.Drift() != 2 || !strings.Contains(verdict.Difference, "version 0 of the rules") {
		t.Errorf("it holds %s, drifts in turn %d, and the check says %q", facts(run.World), run.Drift(), verdict.Difference)
	}
}

func TestAnyMemoryIsStoredWhole(t *testing.T) {
	odd := data.List(data.Number(math.Inf(-1)), data.Number(math.NaN()), data.Number(math.Copysign(0, -1)), data.Number(0.1+0.2), data.Handle(3), data.Bool(false),
		data.String("\xff\x00\n\"=é \u2028\x1b"), data.Nested(data.Table{}), data.Nested(data.List(data.Number(1))))
	for _, key := range []data.Value{data.String("1"), data.String("id"), data.String(""), data.String("\xfe"), data.String("$"), data.Number(1.5), data.Number(-7), data.Number(40)} {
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
			flipped := []byte(string(whole))
			if whole[at] > ' ' {
				flipped[at] ^= 1
				refused("changed", at, flipped)
			}
		}
	}
}
