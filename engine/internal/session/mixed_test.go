package session

import (
	"encoding/json"
	"flag"
	"io/fs"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/state"
)

var mixes = flag.Int("mixes", 2, "how many of rapid's cases are played on each map")

// mixedRun is a run that is undone, saved, reloaded and inspected, beside a model of its two stacks.
type mixedRun struct {
	run          *Run
	done, undone []engine.Key
	loadedAt     int // the length of done at the last load, which is as far as undo reaches
}

var mixedKeys = append(engine.NamedKeys(), "p", "d", "e", "a", "x", "o", "7")

// moveLast takes the top key off one stack, and puts it on the other.
func moveLast(from, to *[]engine.Key) {
	last := len(*from) - 1
	*to = append(*to, (*from)[last])
	*from = (*from)[:last]
}

func (g *mixedRun) moves() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"keys":          g.pressKeys,
		"undo":          g.undo,
		"redo":          g.redo,
		"save and load": g.saveAndLoad,
		"reload":        func(t *rapid.T) { must(t, g.run.Reload()) },
		"inspect":       func(t *rapid.T) { g.run.Why(rapid.IntRange(1, 20).Draw(t, "id"), 2) },
	}
}

func (g *mixedRun) pressKeys(t *rapid.T) {
	before := g.run.World.Hash()
	for _, key := range rapid.SliceOfN(rapid.SampledFrom(mixedKeys), 1, 6).Draw(t, "keys") {
		_, err := g.run.Press(key)
		must(t, err)
		after := g.run.World.Hash()
		if after != before {
			g.done = append(g.done, key)
			g.undone = nil
		}
		before = after
	}
}

func (g *mixedRun) undo(t *rapid.T) {
	for range rapid.IntRange(1, 4).Draw(t, "times") {
		press(t, g.run, "undo")
		if len(g.done) > g.loadedAt && g.run.CanRewind() {
			moveLast(&g.done, &g.undone)
		}
	}
}

func (g *mixedRun) redo(t *rapid.T) {
	press(t, g.run, "redo")
	if len(g.undone) > 0 {
		moveLast(&g.undone, &g.done)
	}
}

func (g *mixedRun) saveAndLoad(t *rapid.T) {
	path := "game" + rapid.SampledFrom([]string{".sav", ".json"}).Draw(t, "format")
	must(t, g.run.Save(path))
	g.run = begin(t, Options{Disk: g.run.Disk, File: path}, 0, undoAndRecord)
	g.undone = nil
	g.loadedAt = len(g.done)
}

// replay records the run, and returns the hash that the recording ends with and any difference that its check finds.
func (g *mixedRun) replay(t *rapid.T) (hash uint64, difference string) {
	recording := Options{Disk: g.run.Disk, File: "game.rec"}
	must(t, g.run.Record(recording.File))
	verdict, err := Verify(recording)
	must(t, err)
	replayed, err := Replay(recording, RunOptions{})
	must(t, err)
	must(t, replayed.Finish(nil))
	return replayed.World.Hash(), verdict.Difference
}

// playStraight plays some keys from the start, with no history and no recording.
func playStraight(t *rapid.T, setup *Setup, seed uint64, keys []engine.Key) *engine.World {
	run, err := setup.Start(seed)
	must(t, err)
	for _, key := range keys {
		_, err := run.Press(key)
		must(t, err)
	}
	return run.World
}

// checkMixes holds some random mixes on one map to the straight run. see is shown where each has ended.
func checkMixes(t *testing.T, o Options, count int, see func(*Run)) {
	setup, err := Load(o)
	must(t, err)
	casesLeft := count
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		if casesLeft == 0 {
			return
		}
		later := casesLeft - 1
		casesLeft = math.MaxInt // This stays if the case fails, so that shrinking plays every case.
		g := &mixedRun{run: begin(t, o, seed, undoAndRecord)}
		t.Repeat(g.moves())
		straight, mixed := playStraight(t, setup, seed, g.done), g.run.World
		replayed, difference := g.replay(t)
		if mixed.Hash() != straight.Hash() || replayed != straight.Hash() || difference != "" {
			const form = "after %v: straight %x, mixed %x, replayed %x; %s"
			t.Fatalf(form, g.done, straight.Hash(), mixed.Hash(), replayed, difference)
		}
		// The limit on memories must be met in the same turn, however the world came to be.
		if want, got := straight.Inside(state.Access).MemSize(), mixed.Inside(state.Access).MemSize(); got != want {
			t.Fatalf("after %v the memories take %d bytes, and in the straight run %d", g.done, got, want)
		}
		see(g.run)
		casesLeft = later
	})
}

func TestAnyMixOfUndoSavesAndReloadsMatchesTheStraightRun(t *testing.T) {
	t.Parallel()
	for _, name := range content.Embedded().Names(content.Maps) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			checkMixes(t, Options{Disk: files.InMemory(nil), File: name}, *mixes, func(*Run) {})
		})
	}
}

// menagerie is a project whose rules change all that rules can.
func menagerie(t *testing.T) Options {
	project, texts := os.DirFS("testdata/menagerie"), map[string]string{}
	must(t, fs.WalkDir(project, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(project, path)
		texts[path] = string(text)
		return err
	}))
	return Options{Disk: files.InMemory(texts), File: "menagerie"}
}

// heath is a project with all that a simulation adds to the state.
func heath(order string) Options {
	return Options{File: "heath", Set: []string{"order=" + order}, Disk: files.InMemory(map[string]string{
		"maps/heath.map": "+++\ngame = 'heath'\nwrap = true\n" +
			"race.bat = {ai = 'moth', speed = 150}\nlayer.heat.start = 0.1\n+++\n@.#.b\nb...b\n.#b..",
		"maps/bog.map": "+++\nlayer.damp.start = 3\nlayer.heat.start = 1\n+++\n@.b",
		"scripts/moth.lua": `function think(me)
			me.mem.near = shuffle(monsters_near(me, 1))
			return gauss() > 0 and (attack(me.mem.near[1]) or uphill("heat")) or toward(free_cell())
		end`,
		"scripts/games/heath.lua": `function tick()
			heal(player, 20)
			set_layer("heat", player.x, player.y, gauss())
			diffuse("heat", 0.3)
			adjust_layer("heat", {times = -0.9, least = -0.1})
			if turn % 5 == 0 then enter(area == "start" and "bog" or "start", {map = "bog"}) end
		end`,
	})}
}

func TestAnyMixKeepsASimulation(t *testing.T) {
	t.Parallel()
	for _, order := range []string{"random", "together"} {
		checkMixes(t, heath(order), 2**mixes, func(*Run) {})
	}
}

func TestAnyMixKeepsAllThatTheRulesChange(t *testing.T) {
	t.Parallel()
	var saves strings.Builder
	checkMixes(t, menagerie(t), max(20, 6**mixes), func(run *Run) {
		stored, err := json.Marshal(run.World.Inside(state.Access).State())
		must(t, err)
		saves.Write(stored)
	})
	for _, sign := range []string{
		`"open_turn"`, `"relations"`, `"stats"`, `"traits"`, `"effects"`, `"bites"`, `"is_player"`, `"bun"`,
		`"energy":-`, `"last":"act hex"`, `"color":"magenta"`, `"layer":1,"extras"`, `"area":"attic"`,
		`"questions"`,
	} {
		if !strings.Contains(saves.String(), sign) {
			t.Errorf("no run has ended with %s, so that is not being tried", sign)
		}
	}
}
