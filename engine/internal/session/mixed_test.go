package session

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/content"
)

var mixes = flag.Int("mixes", 5, "how many of rapid's cases are played on each map")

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

// hashAfter plays some keys from the start, with no history and no recording.
func hashAfter(t *rapid.T, setup *Setup, seed uint64, keys []engine.Key) uint64 {
	run, err := setup.Start(seed)
	must(t, err)
	for _, key := range keys {
		_, err := run.Press(key)
		must(t, err)
	}
	return run.World.Hash()
}

func TestAnyMixOfUndoSavesAndReloadsMatchesTheStraightRun(t *testing.T) {
	t.Parallel()
	for _, name := range content.Embedded().Names(content.Maps) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o := Options{Disk: files.InMemory(nil), File: name}
			setup, err := Load(o)
			must(t, err)
			casesLeft := *mixes
			rapid.Check(t, func(t *rapid.T) {
				seed := rapid.Uint64().Draw(t, "seed")
				if casesLeft == 0 {
					return
				}
				later := casesLeft - 1
				casesLeft = math.MaxInt // This stays if the case fails, so that shrinking plays every case.
				g := &mixedRun{run: begin(t, o, seed, undoAndRecord)}
				t.Repeat(g.moves())
				straight, mixed := hashAfter(t, setup, seed, g.done), g.run.World.Hash()
				replayed, difference := g.replay(t)
				if mixed != straight || replayed != straight || difference != "" {
					const form = "after %v: straight %x, mixed %x, replayed %x; %s"
					t.Fatalf(form, g.done, straight, mixed, replayed, difference)
				}
				casesLeft = later
			})
		})
	}
}
