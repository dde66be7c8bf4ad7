package session

import (
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/store/save"
)

// Each file of a random project is one of these. "" leaves it out.
var randomFiles = map[string][]string{
	"races/boss.toml": {"ai = 'boss'", "ai = 'boss'\nhp = 9", "ai = 'nobody'", "hp = [", ""},
	"races/imp.toml": {
		"char = 'i'\nai = 'imp'\nhp = 6", "char = 'i'\nai = 'imp'\nhp = 2", "char = 'i'\nai = 'boss'",
		"char = 'i'\nai = 'imp'\nactions = ['jinx']", "char = 'i'\nai = 'imp'\nactions = ['jinx']\neffects = ['itch']",
	},
	"scripts/actions/jinx.lua": {
		"function perform(_, target) add_effect(target, 'itch', 3) end",
		"cost = 30 function check(who) return who.hp > 1 end function perform(who) who.hp = who.hp - 1 end",
		"function perform(who, target) who.speed = 150 - 50 * turn target.speed = 200 end",
		"",
	},
	"scripts/effects/itch.lua": {
		"function tick(who, data) data.n = rnd(9) who.traits.n = data.n end",
		"function think() return wander() end function finish() spawn('boss') end",
		"(",
		"",
	},
	"races/moth.toml": {"", "", "hp = ["},
	"scripts/boss.lua": {
		"function think() return wander() end",
		"local m = require 'aid' function think() m.f() end",
		"(",
		"\x00",
		"",
	},
	"scripts/imp.lua": {
		"function think(me) return toward(nearest('boss')) or wander() end",
		"function think(me) me.mem.n = #monsters('moth') + rnd(9) return path_to(player) end",
		"function think(me) me.mem.ok = pcall(nearest, 'boss') or pcall(nearest, 'moth') end",
		"function think(me) return act('jinx', player) or wander() end",
		"function think(me) me.mem.ok = pcall(act, 'jinx', player) return act('heal', me) end",
		"function think(me) assert(turn % 4 ~= 3) return attack(player) or toward(player) end",
	},
	"scripts/lib/aid.lua": {"return {f = function() say('aid') end}", "return {}", ""},
	"notes.txt":           {"one\ntwo", "three", ""},
	"scripts/games/g.lua": {
		"",
		"function key(k) if k == 'a' then spawn('boss') elseif k == 'b' then message('b') else return wait() end end",
		"game.fog = true function tick() if turn % 3 == 0 then game.score = #read_lines('notes.txt') end end",
		"function tick() if turn == 2 then spawn('boss') end " +
			"set_terrain(12, 1, turn % 2 == 0 and 'wall' or 'floor') end",
		"function tick() game.mem.ok = pcall(add_effect, player, 'itch', 2) end",
		"function start() spawn('moth') end function on_step(who) hurt(who, 1) end",
	},
}

var randomFileNames = slices.Sorted(maps.Keys(randomFiles))

func editAtRandom(t *rapid.T, disk files.Disk, name string) {
	text := rapid.SampledFrom(randomFiles[name]).Draw(t, name)
	path := filepath.Join("project", name)
	must(t, disk.MkdirAll(filepath.Dir(path), 0o777))
	must(t, disk.Replace(path, []byte(text)))
	if text == "" && name != "scripts/games/g.lua" {
		must(t, disk.Remove(path))
	}
}

// moveAtRandom presses a key, retries one, or edits a file. Any of them may fail, and the run goes on.
func moveAtRandom(t *rapid.T, run *Run) {
	moves := []engine.Key{"wait", "right", "a", "b", "undo", "redo", "edit", "retry"}
	switch key := rapid.SampledFrom(moves).Draw(t, "key"); key {
	case "edit":
		editAtRandom(t, run.Disk, rapid.SampledFrom(randomFileNames).Draw(t, "file"))
		_ = run.Reload()
	case "retry":
		_, _ = run.Retry()
	default:
		_, _ = run.Press(key)
	}
}

// recordAlone returns the options that open a run's recording on a disk that has nothing else.
func recordAlone(t *rapid.T, run *Run) Options {
	const name = "a.rec"
	must(t, run.Record(name))
	recording, err := fs.ReadFile(run.Disk.Sub("."), name)
	must(t, err)
	return Options{Disk: files.InMemory(map[string]string{name: string(recording)}), File: name}
}

func TestEveryRecordingOfARandomProjectReplays(t *testing.T) {
	t.Parallel()
	recorded, failed := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		disk := files.InMemory(map[string]string{
			"project/maps/m.map": "+++\ngame = 'g'\n+++\n@..i..i.....\n............",
		})
		for _, name := range randomFileNames {
			editAtRandom(t, disk, name)
		}
		setup, _ := Load(Options{Disk: disk, File: "m", Dir: "project"})
		if setup == nil {
			return
		}
		run, err := setup.Begin(rapid.Uint64Range(0, 9).Draw(t, "seed"), undoAndRecord)
		moves := rapid.IntRange(0, 25).Draw(t, "moves")
		if err == nil {
			for range moves {
				moveAtRandom(t, run)
			}
		}
		recording := recordAlone(t, run)
		recorded++
		verdict, err := Verify(recording)
		must(t, err)
		if verdict.Difference != "" || (verdict.Error != nil) != (run.recorder.failed != nil) {
			t.Fatalf("the check says %+v", verdict)
		}
		if verdict.Error != nil {
			failed++
			return
		}
		replayed, err := Replay(recording, RunOptions{})
		must(t, err)
		must(t, replayed.Finish(nil))
		if replayed.World.Hash() != run.World.Hash() {
			t.Fatal("the replay ends elsewhere")
		}
	})
	if failed < 5 || recorded-failed < 20 {
		t.Errorf("of %d recordings %d end in an error, so one sort is hardly tried", recorded, failed)
	}
}

// The release left out the mind of a race that was named, and never on the map.
func TestAReleasedRecordingWithoutAnAbsentRacesMindReplays(t *testing.T) {
	t.Parallel()
	verdict, err := Verify(Options{File: "testdata/v1-absent-race.rec"})
	if err != nil || verdict != (Verdict{Turns: 3}) {
		t.Errorf("the check says %+v, %v", verdict, err)
	}
}

func TestARecordingTakesNoMoreMemoryAsItGrows(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "maps/m.map", "+++\ngenerate = 'floor'\nwidth = 99\nheight = 99\n[spawn]\nmoth = 2000\n+++")
	run := begin(t, Options{File: "m", Dir: dir}, 1, RunOptions{Recording: true})
	press(t, run, "wait*50")
	before := heapBytes()
	press(t, run, "wait*150")
	if grown := heapBytes() - before; grown > 1<<20 {
		t.Errorf("150 turns took %d KB", grown>>10)
	}
	path := filepath.Join(dir, "m.rec")
	must(t, run.Record(path))
	rec, err := save.ReadRecording(files.Disk{}, path)
	must(t, err)
	if len(rec.Steps) != 201 || len(rec.Steps[200].Actions) != 2001 {
		t.Errorf("it has %d steps", len(rec.Steps))
	}
}

func TestARetryThatFailsKeepsItsKeys(t *testing.T) {
	t.Parallel()
	run, dir := lane(t, counting)
	press(t, run, "right up right left wait undo*5")
	retryAll := func(mind string) (err error) {
		write(t, dir, "scripts/chase.lua", mind)
		for err = run.Reload(); err == nil && run.Undone().String() != ""; {
			_, err = run.Retry()
		}
		return err
	}
	err := retryAll("function think() assert(turn < 3) end")
	if err == nil || run.Undone().String() != "right left wait" {
		t.Fatalf("after %v the keys left are %q", err, run.Undone())
	}
	press(t, run, "undo")
	must(t, retryAll(counting))
	if run.World.Turn() != 5 || run.World.Player().Pos().X != 2 {
		t.Errorf("the player is at %v in turn %d", run.World.Player().Pos(), run.World.Turn())
	}
}

func TestAReloadShowsANewTypoAtOnceAndLetsAnOldOneBe(t *testing.T) {
	t.Parallel()
	const mind = "function think() if turn > 99 then %s() end return toward(%s) end"
	run, dir := lane(t, fmt.Sprintf(mind, "rare", "player"))
	write(t, dir, "scripts/chase.lua", fmt.Sprintf(mind, "rare", "playr"))
	err := run.Reload()
	if err == nil || !strings.Contains(err.Error(), "'playr'") || strings.Contains(err.Error(), "'rare'") {
		t.Errorf("the reload gave %v", err)
	}
	write(t, dir, "scripts/chase.lua", "\n"+fmt.Sprintf(mind, "rare", "nil"))
	must(t, run.Reload())
}

func TestAReloadCapsHitPoints(t *testing.T) {
	t.Parallel()
	run, dir := lane(t, counting)
	press(t, run, "wait")
	hpAfter := func(most string) int {
		write(t, dir, "races/player.toml", "hp = "+most)
		must(t, run.Reload())
		return run.World.Player().HP()
	}
	if lowered, raised := hpAfter("2"), hpAfter("25"); lowered != 2 || raised != 20 {
		t.Errorf("the player has %d, and then %d", lowered, raised)
	}
}

func TestFogShowsWhatWasLastSeen(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "maps/m.map", "+++\ngame = 'g'\n[race.player]\nsight = 1\n+++\n.@....")
	const game = "game.fog = true function tick() if turn == 2 then set_terrain(1, 1, 'wall') end end"
	write(t, dir, "scripts/games/g.lua", game)
	run := begin(t, Options{File: "m", Dir: dir}, 1, undoAndRecord)
	remembers := func(when, want string) {
		if got := run.World.LastSeen(engine.Point{X: 1, Y: 1}).Name; got != want {
			t.Errorf("%s the player remembers %s", when, got)
		}
	}
	press(t, run, "right*2")
	remembers("out of sight", "floor")
	press(t, run, "left*2 right")
	remembers("after a look", "wall")
	press(t, run, "undo*3")
	remembers("after undo", "floor")
	for _, name := range []string{"a.sav", "a.json"} {
		must(t, run.Save(filepath.Join(dir, name)))
		run = begin(t, Options{File: filepath.Join(dir, name)}, 0, undoAndRecord)
		remembers("in "+name, "floor")
	}
}
