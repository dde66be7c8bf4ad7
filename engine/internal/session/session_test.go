package session

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/script/why"
	_ "monsterm/engine/internal/testutil"
)

// failer is what testing.T, testing.F and rapid.T have in common.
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

func begin(t failer, o Options, seed uint64, options RunOptions) *Run {
	t.Helper()
	setup, err := Load(o)
	must(t, err)
	run, err := setup.Begin(seed, options)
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

var undoAndRecord = RunOptions{History: DefaultHistory, Recording: true}

// heapBytes measures the whole program, so a test that calls it cannot be parallel.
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
	const mind = "function think(me) me.mem[turn % 50] = ('x'):rep(200) .. turn return wander() end"
	write(t, dir, "scripts/wander.lua", mind)
	run := begin(t, Options{File: "mixed", Dir: dir}, 1, RunOptions{History: limit})
	before := heapBytes()
	press(t, run, "wait*5000")
	used := heapBytes() - before
	end := run.World.Hash()
	first, _, _ := run.Span()
	press(t, run, "undo*5000")
	oldest := run.World.Turn()
	press(t, run, "redo*5000")
	if first < 100 || oldest != first || run.World.Hash() != end || used > limit*5/4 {
		t.Errorf("the oldest step is %d, undo reached turn %d, and the history takes %d bytes", first, oldest, used)
	}
}

// lane starts a project of one row, with the player at one end and a bat with that mind at the other.
func lane(t *testing.T, mind string) (run *Run, dir string) {
	dir = t.TempDir()
	write(t, dir, "maps/lane.map", "@........b")
	write(t, dir, "scripts/chase.lua", mind)
	return begin(t, Options{File: "lane", Dir: dir}, 1, undoAndRecord), dir
}

const (
	counting = "function think(me) me.mem.n = (me.mem.n or 0) + 1 return toward(player) end"
	resting  = "function think(me)\n  return wait('after ' .. me.mem.n)\nend"
)

func TestAReloadKeepsTheWorldAndTheHistory(t *testing.T) {
	t.Parallel()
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
	reasons := run.Why(2, 2)
	if reasons[0].Action != "wait: after 4" || reasons[1].Action != "step (-1,0)" || reasons[1].Source != counting {
		t.Errorf("the reasons are %+v", reasons)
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
	replayed, err := Replay(Options{File: recording}, undoAndRecord)
	must(t, err)
	for _, step := range []int{3, 0, 2, 3} {
		must(t, replayed.GoTo(step))
	}
	verdict, err := Verify(Options{File: recording})
	if err != nil || verdict != (Verdict{Turns: 3}) || replayed.World.Hash() != run.World.Hash() {
		t.Errorf("the recording gave %+v, %v", verdict, err)
	}
}

func TestAnErrorRollsTheTurnBack(t *testing.T) {
	t.Parallel()
	run, _ := lane(t, "function think(me) me.mem.n = rnd(9) say('oh') assert(turn < 2) end")
	press(t, run, "right")
	before, said := run.World.Hash(), run.World.MessageCount()
	_, err := run.Press(engine.KeyRight)
	if err == nil || run.World.Hash() != before || run.World.MessageCount() != said {
		t.Errorf("the error is %v, and the player is at %v", err, run.World.Player().Pos())
	}
}

func TestTracingCostsAScriptNothing(t *testing.T) {
	t.Parallel()
	const mind = "function think(me) me.mem.p = {x = 2, y = 1} " +
		"for i = 1, 20 do mark(me.mem.p) local a = path_to(me.mem.p), sees(player) end end"
	_, dir := lane(t, mind)
	leastBudget := func(options RunOptions) int {
		least := 0
		for step := 1 << 13; step > 0; step /= 2 {
			o := Options{File: "lane", Dir: dir}
			o.Limits.Steps = int64(least + step)
			if _, err := begin(t, o, 1, options).Press(engine.KeyWait); err != nil {
				least += step
			}
		}
		return least
	}
	var heard []string
	plain := leastBudget(RunOptions{})
	traced := leastBudget(RunOptions{Traced: 2, Why: func(d why.Decision) { heard = d.Lines() }})
	if plain != traced || plain < 500 || !strings.Contains(fmt.Sprint(heard), "...and ") {
		t.Errorf("it needs %d steps, and %d when traced:\n%s", plain, traced, strings.Join(heard, "\n"))
	}
}
