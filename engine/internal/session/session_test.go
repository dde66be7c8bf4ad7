package session

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/script/why"
	_ "monsterm/engine/internal/testutil"
)

var mixes = flag.Int("mixes", 5, "how many of rapid's cases are played on each map")

type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(t failer, o Options, seed uint64, k RunOptions) *Run {
	t.Helper()
	setup, err := Load(o)
	must(t, err)
	run, err := setup.Begin(seed, k)
	must(t, err)
	return run
}

func press(t failer, run *Run, names string) {
	t.Helper()
	keys, err := ParseKeys(names)
	must(t, err)
	must(t, run.Follow(keys, 0, nil))
}

func write(t failer, dir, name, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
}

var full = RunOptions{History: DefaultHistory, Recording: true}

// mixedRun is a run that is undone, saved, reloaded and inspected, beside a model of its two stacks.
type mixedRun struct {
	run          *Run
	dir          string
	done, undone []engine.Key
	floor        int // the length of done at the last load, which is as far as undo reaches
}

func (g *mixedRun) moves() map[string]func(*rapid.T) {
	keys := append(engine.NamedKeys(), "p", "d", "e", "a", "x", "o", "7")
	shift := func(from, to *[]engine.Key) { *from, *to = (*from)[:len(*from)-1], append(*to, (*from)[len(*from)-1]) }
	return map[string]func(*rapid.T){
		"keys": func(t *rapid.T) {
			for _, key := range rapid.SliceOfN(rapid.SampledFrom(keys), 1, 6).Draw(t, "keys") {
				before := g.run.World.Hash()
				_, err := g.run.Press(key)
				must(t, err)
				if g.run.World.Hash() != before {
					g.done, g.undone = append(g.done, key), nil
				}
			}
		},
		"undo": func(t *rapid.T) {
			for range rapid.IntRange(1, 4).Draw(t, "times") {
				press(t, g.run, "undo")
				if len(g.done) > g.floor && g.run.CanRewind() {
					shift(&g.done, &g.undone)
				}
			}
		},
		"redo": func(t *rapid.T) {
			press(t, g.run, "redo")
			if len(g.undone) > 0 {
				shift(&g.undone, &g.done)
			}
		},
		"save and load": func(t *rapid.T) {
			path := filepath.Join(g.dir, "game"+rapid.SampledFrom([]string{".sav", ".json"}).Draw(t, "format"))
			must(t, g.run.Save(path))
			g.run, g.undone, g.floor = begin(t, Options{File: path}, 0, full), nil, len(g.done)
		},
		"reload":  func(t *rapid.T) { must(t, g.run.Reload()) },
		"inspect": func(t *rapid.T) { g.run.Why(rapid.IntRange(1, 20).Draw(t, "id"), 2) },
	}
}

func TestAnyMixOfUndoSavesAndReloadsMatchesTheStraightRun(t *testing.T) {
	for _, name := range content.Embedded().Names(content.Maps) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			o, tries := Options{File: name, Dir: t.TempDir()}, 0
			rapid.Check(t, func(t *rapid.T) {
				seed := rapid.Uint64().Draw(t, "seed")
				tries++
				if tries > *mixes {
					return
				}
				g := &mixedRun{run: begin(t, o, seed, full), dir: o.Dir}
				t.Repeat(g.moves())
				straight := begin(t, o, seed, RunOptions{})
				for _, key := range g.done {
					_, err := straight.Press(key)
					must(t, err)
				}
				recording := filepath.Join(o.Dir, "game.rec")
				must(t, g.run.Record(recording))
				verdict, err := Verify(Options{File: recording})
				must(t, err)
				replayed, err := Replay(Options{File: recording}, RunOptions{})
				must(t, err)
				must(t, replayed.Finish(nil))
				if want := straight.World.Hash(); g.run.World.Hash() != want || replayed.World.Hash() != want || verdict.Difference != "" {
					tries = -1 << 30 // so that shrinking plays every case
					t.Fatalf("after %v: straight %x, mixed %x, replayed %x; %s", g.done, want, g.run.World.Hash(), replayed.World.Hash(), verdict.Difference)
				}
			})
		})
	}
}

func heapBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestTheHistoryHoldsTenThousandTurnsOfWarren(t *testing.T) {
	before := heapBytes()
	run := begin(t, Options{File: "warren", Dir: t.TempDir()}, 1, RunOptions{History: DefaultHistory})
	start := run.World.Hash()
	press(t, run, "wait*10000")
	used := heapBytes() - before
	must(t, run.GoTo(0))
	if run.HasForgotten() || run.World.Hash() != start || used > DefaultHistory/2 {
		t.Errorf("it forgot: %v; it takes %d MB", run.HasForgotten(), used>>20)
	}
	t.Logf("%d MB", used>>20)
}

func TestTheBoundHoldsWhenUndoKeepsCopyingTheMessages(t *testing.T) {
	const limit = 4 << 20
	run := begin(t, Options{File: "classic", Dir: t.TempDir()}, 1, RunOptions{History: limit})
	press(t, run, "up*150")
	before := heapBytes()
	press(t, run, strings.Repeat("up up undo ", 3000))
	if used := heapBytes() - before; !run.HasForgotten() || used > limit*5/4 {
		t.Errorf("it forgot: %v; it takes %d KB", run.HasForgotten(), used>>10)
	}
}

func TestAFullHistoryDropsTheOldestAndKeepsItsBound(t *testing.T) {
	const limit = 4 << 20
	dir := t.TempDir()
	write(t, dir, "scripts/wander.lua", "function think(me) me.mem[turn % 50] = ('x'):rep(200) .. turn return wander() end")
	run := begin(t, Options{File: "mixed", Dir: dir}, 1, RunOptions{History: limit})
	before := heapBytes()
	press(t, run, "wait*5000")
	used, end := heapBytes()-before, run.World.Hash()
	first, _, _ := run.Span()
	press(t, run, "undo*5000")
	oldest := run.World.Turn()
	press(t, run, "redo*5000")
	if first < 100 || oldest != first || run.World.Hash() != end || used > limit*5/4 {
		t.Errorf("the oldest step is %d, undo reached turn %d, and the history takes %d bytes", first, oldest, used)
	}
}

func lane(t *testing.T, mind string) (run *Run, dir string) {
	dir = t.TempDir()
	write(t, dir, "maps/lane.map", "@........b")
	write(t, dir, "scripts/chase.lua", mind)
	return begin(t, Options{File: "lane", Dir: dir}, 1, full), dir
}

const (
	counting = "function think(me) me.mem.n = (me.mem.n or 0) + 1 return toward(player) end"
	resting  = "function think(me)\n  return wait('after ' .. me.mem.n)\nend"
)

func TestAReloadKeepsTheWorldAndTheHistory(t *testing.T) {
	run, dir := lane(t, counting)
	press(t, run, "wait*2")
	second := run.World.Hash()
	press(t, run, "wait")
	write(t, dir, "scripts/chase.lua", "function think(")
	if err := run.Reload(); err == nil || !strings.Contains(err.Error(), "chase.lua:1") {
		t.Errorf("a broken edit gave %v", err)
	}
	press(t, run, "wait")
	write(t, dir, "scripts/chase.lua", resting)
	must(t, run.Reload())
	press(t, run, "wait")
	if why := run.Why(2, 2); why[0].Action != "wait: after 4" || why[1].Action != "step (-1,0)" || why[1].Source != counting {
		t.Errorf("the reasons are %+v", why)
	}
	press(t, run, "undo*3")
	if run.World.Hash() != second {
		t.Error("undo is not exact after a reload")
	}
	write(t, dir, "races/bat.toml", "char = 'b'\nai = 'chase'\nspeed = 200")
	must(t, run.Reload())
	press(t, run, "wait")
	if bat := run.World.Monster(2); bat.Last().Reason() != "after 2" || len(run.Why(2, 9)) != 4 {
		t.Errorf("the bat says %q, after %d decisions", bat.Last().Reason(), len(run.Why(2, 9)))
	}

	recording := filepath.Join(t.TempDir(), "edits.rec")
	must(t, run.Record(recording))
	must(t, os.RemoveAll(dir))
	replayed, err := Replay(Options{File: recording}, full)
	must(t, err)
	for _, step := range []int{3, 0, 2, 3} {
		must(t, replayed.GoTo(step))
	}
	if verdict, err := Verify(Options{File: recording}); err != nil || verdict != (Verdict{Turns: 3}) || replayed.World.Hash() != run.World.Hash() {
		t.Errorf("the recording gave %+v, %v", verdict, err)
	}
}

func TestAnErrorRollsTheTurnBack(t *testing.T) {
	run, _ := lane(t, "function think(me) me.mem.n = rnd(9) say('oh') assert(turn < 2) end")
	press(t, run, "right")
	before, said := run.World.Hash(), run.World.MessageCount()
	if _, err := run.Press(engine.KeyRight); err == nil || run.World.Hash() != before || run.World.MessageCount() != said {
		t.Errorf("the error is %v, and the player is at %v", err, run.World.Player().Pos())
	}
}

func TestTracingCostsAScriptNothing(t *testing.T) {
	const mind = "function think(me) me.mem.p = {x = 2, y = 1} for i = 1, 20 do mark(me.mem.p) local a = path_to(me.mem.p), sees(player) end end"
	_, dir := lane(t, mind)
	leastBudget := func(k RunOptions) int {
		least := 0
		for step := 1 << 13; step > 0; step /= 2 {
			o := Options{File: "lane", Dir: dir}
			o.Limits.Steps = int64(least + step)
			if _, err := begin(t, o, 1, k).Press(engine.KeyWait); err != nil {
				least += step
			}
		}
		return least
	}
	var heard []string
	plain, traced := leastBudget(RunOptions{}), leastBudget(RunOptions{Traced: 2, Why: func(d why.Decision) { heard = d.Lines() }})
	if plain != traced || plain < 500 || !strings.Contains(fmt.Sprint(heard), "...and ") {
		t.Errorf("it needs %d steps, and %d when traced:\n%s", plain, traced, strings.Join(heard, "\n"))
	}
}
