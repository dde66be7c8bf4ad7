package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

var seeds = []string{"1", "2", "77"}

// inputs are the ways in which each map is played.
var inputs = []struct {
	name string
	args []string
}{
	{"waiting", []string{"--turns", "50"}},
	{"walking", []string{"--keys", "right*6 down*3 upleft left*9 undo*2 redo up*2 downright*4", "--turns", "40"}},
	{"typing", []string{"--keys", "e down t p left a d right*2 o enter up s i n space wait"}},
}

// cases lists all that is compared. speed is the folder of the benchmark's project.
func (p *programs) cases(speed string) ([]testCase, error) {
	maps, _ := filepath.Glob(filepath.Join(p.OldSource, "maps", "*.[mx]*"))
	chapters, _ := filepath.Glob(filepath.Join(p.OldSource, "tutorials", "[0-9]*"))
	speed, _ = filepath.Abs(speed)
	if _, err := os.Stat(speed); err != nil || maps == nil || chapters == nil {
		return nil, fmt.Errorf("the release's maps or tutorial, or the project %s, are missing", speed)
	}
	var all []testCase
	add := func(name string, play func(*trial)) { all = append(all, testCase{name, play}) }
	for _, path := range maps {
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		add("map "+name, func(t *trial) { t.playMap(name) })
	}
	for _, folder := range chapters {
		add("chapter "+filepath.Base(folder), func(t *trial) {
			t.copyIn(filepath.Join(folder, "starter"), ".")
			t.copyIn(filepath.Join(folder, "solution"), ".")
			t.playMap("lesson")
		})
	}
	addSpeed := func(name string, args ...string) {
		add("speed "+name, func(t *trial) {
			t.copyIn(speed, ".")
			t.playMap(args...)
		})
	}
	for _, mind := range []string{"sgn", "helper", "ifs", "tactic", "mem", "best"} {
		addSpeed(mind, "chase", "--set=race.z.ai="+mind, "--set=spawn.z=100", "--set=width=70", "--set=height=40")
	}
	addSpeed("schelling", "schelling", "--set=param.similar=0.8", "--set=width=20", "--set=height=20")
	addSpeed("boltzmann", "boltzmann")
	add("tests", func(t *trial) {
		t.copyIn(filepath.Join(p.OldSource, "tests"), "tests")
		t.compare("results", "test", "--format", "json")
	})
	for _, duel := range []string{"3 jackal vs kobold", "2 archer + guard vs dragon"} {
		add("duel "+duel, func(t *trial) { t.compare("rates", "arena", duel, "--runs", "100", "--format", "json") })
	}
	add("sweep pack", func(t *trial) { t.openSweeps("pack", "--vary", "spawn.jackal=1..3") })
	add("sweep meadow", func(t *trial) { t.openSweeps("meadow", "--turns", "20") })
	add("progress", func(t *trial) { t.openProgress(chapters) })
	return all, nil
}

// playMap compares a map's runs on every seed and input, and then opens what the release stored of one.
func (t *trial) playMap(args ...string) {
	for i, seed := range seeds {
		run := slices.Concat([]string{"run"}, args, []string{"--seed", seed})
		ids := monsterIDs(t.prepare(slices.Concat(run, []string{"--turns", "0", "--format", "json"})...))
		for j, input := range inputs {
			name := "seed " + seed + " " + input.name
			played := slices.Concat(run, input.args)
			if i == j { // The screen and the events are compared once for each seed and each input.
				t.compare(name+" screen", append(played, "--events", "-")...)
			}
			played = append(played, "--format", "json")
			if ids != nil {
				played = append(played, "--why", ids[(i*len(inputs)+j)%len(ids)])
			}
			t.compare(name+" state", played...)
		}
	}
	t.openStored(slices.Concat([]string{"run"}, args, []string{"--seed", "5", "--keys", "right down*2 e wait*8"}))
}

func monsterIDs(start result) (ids []string) {
	var state struct{ Monsters []struct{ ID int } }
	_ = json.Unmarshal([]byte(start.stdout), &state) // A failed run has been noted already.
	for _, m := range state.Monsters {
		ids = append(ids, strconv.Itoa(m.ID))
	}
	return ids
}

// openStored has the release save and record a run, and both programs go on from there.
func (t *trial) openStored(run []string) {
	t.prepare(slices.Concat(run, []string{"--save", "old.sav", "--record", "old.rec"})...)
	t.prepare(slices.Concat(run, []string{"--save", "old.json"})...)
	for _, save := range []string{"old.sav", "old.json"} {
		t.compare(save+" as stored", "run", save, "--turns", "0", "--format", "json")
		t.compare(save+" played on", "run", save, "--turns", "10", "--format", "json")
	}
	t.compare("old.rec replayed", "replay", "old.rec", "--format", "json")
	t.compare("old.rec checked", "replay", "old.rec", "--check", "--format", "json")
}

// openSweeps reports on the release's sweeps, whole and in shards, and resumes one.
func (t *trial) openSweeps(args ...string) {
	sweep := func(more ...string) []string {
		return slices.Concat([]string{"sweep"}, args, []string{"--seeds", "1..30", "--format", "json"}, more)
	}
	whole := t.prepare(sweep("--out", "old.csv", "--series", "old-turns.csv")...)
	t.compare("report", "report", "old.csv", "--format", "json")
	t.prepare(sweep("--shard", "1/2")...)
	t.prepare(sweep("--shard", "2/2")...)
	t.compare("shards", "report", "runs-1-of-2.csv", "runs-2-of-2.csv", "--format", "json")

	fromScratch := sweep("--out", "new.csv", "--series", "new-turns.csv")
	t.diff("summary", fromScratch, whole, t.run(t.New, fromScratch...))
	t.diff("rows", fromScratch, result{stdout: t.read("old.csv")}, result{stdout: t.read("new.csv")})
	t.diff("series", fromScratch, result{stdout: t.read("old-turns.csv")}, result{stdout: t.read("new-turns.csv")})

	rows := t.read("old.csv")
	t.write("old.csv", rows[:len(rows)/2]) // as a kill may leave it
	resume := sweep("--out", "old.csv", "--series", "old-turns.csv", "--resume")
	t.diff("resumed", resume, whole, t.run(t.New, resume...))
	t.diff("resumed rows", resume, result{stdout: rows}, result{stdout: t.read("old.csv")})
}

// openProgress has the release mark a pupil who has solved every chapter but the last.
func (t *trial) openProgress(chapters []string) {
	for i, folder := range chapters {
		number := strconv.Itoa(i + 1)
		t.prepare("learn", "show", number)
		if i%3 == 0 {
			t.prepare("learn", "hint", number)
		}
		if i+1 < len(chapters) {
			t.copyIn(filepath.Join(folder, "solution"), filepath.Join("tutorial", filepath.Base(folder)))
			t.prepare("learn", "check", number)
		}
	}
	t.compare("list", "learn", "list", "--format", "json")
	for i := range chapters {
		number := strconv.Itoa(i + 1)
		t.compare("check "+number, "learn", "check", number, "--format", "json")
	}
}
