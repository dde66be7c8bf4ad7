package sweep

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"monsterm/engine/internal/lab/vary"
	"monsterm/engine/internal/session"
)

// Some runs measure what others don't, some meet a new race, and some fail.
const variableGame = `function tick()
  local luck = rnd(400)
  if luck < 20 then measure("m" .. luck % 5, luck / 8)
  elseif luck == 20 then spawn("moth")
  elseif luck == 21 then error("unlucky") end
end`

func config(t testing.TB, seeds uint64) Config {
	dir := t.TempDir()
	game := fstest.MapFS{"scripts/games/moody.lua": {Data: []byte(variableGame)}}
	return Config{
		Options: session.Options{File: "ring", Dir: dir, Game: "moody", Embedded: []fs.FS{game}},
		Vary:    vary.Grid{{Key: "race.archer.hp", Values: []string{"2", "5"}}},
		Turns:   12,
		Seeds:   Seeds{1, seeds},
		Shard:   Shard{1, 1},
		Jobs:    1,
		Out:     filepath.Join(dir, "runs.csv"),
		Series:  filepath.Join(dir, "turns.csv"),
	}
}

func sweepAll(t testing.TB, o Config) (files string) {
	t.Helper()
	if _, _, err := Run(context.Background(), o); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{o.Out, o.Series, NotesPath(o.Out)} {
		contents, _ := os.ReadFile(path)
		files += string(contents)
	}
	return strings.ReplaceAll(files, strings.ReplaceAll(o.Dir, `\`, `\\`), "")
}

func TestTheBytesAreTheSameHoweverItWasRun(t *testing.T) {
	want := sweepAll(t, config(t, 60))
	if !strings.Contains(want, "count.moth,m0,m1,m2,m3,m4,stuck") || !strings.Contains(want, "unlucky") {
		t.Fatalf("%.500s", want)
	}
	many := config(t, 60)
	many.Jobs = 5
	if sweepAll(t, many) != want {
		t.Error("five jobs differ from one")
	}
	for name, harm := range map[string]func(o Config){
		"stopped":                func(Config) {},
		"rows cut in the middle": func(o Config) { os.Truncate(o.Out, 1000) },
		"rows cut in the header": func(o Config) { os.Truncate(o.Out, 9) },
		"rows ahead of the notes": func(o Config) {
			notes, _ := os.ReadFile(NotesPath(o.Out))
			sweepAll(t, o)
			os.WriteFile(NotesPath(o.Out), notes, 0o666)
		},
	} {
		o := config(t, 60)
		ctx, stop := context.WithCancel(context.Background())
		o.Jobs = 3
		o.Progress = func(done, _ int) {
			if done == 50 {
				stop()
			}
		}
		if rows, _, err := Run(ctx, o); rows < 50 || !errors.Is(err, context.Canceled) && rows < 120 {
			t.Fatal(rows, err)
		}
		o.Resume = true
		harm(o)
		if sweepAll(t, o) != want {
			t.Errorf("%s: the resumed sweep differs", name)
		}
	}
}

func TestMemoryDoesNotGrowWithTheRuns(t *testing.T) {
	o := config(t, 4000)
	heap := map[int]uint64{}
	o.Turns = 1
	o.Jobs = 2
	o.Progress = func(done, _ int) {
		if done == 1000 || done == 8000 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap[done] = stats.HeapAlloc
		}
	}
	sweepAll(t, o)
	if heap[8000] > heap[1000]+1<<20 {
		t.Errorf("the heap is %v", heap)
	}
}

func TestNoTextBecomesAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+A1": "'+A1", "-cmd": "'-cmd", "@SUM(A1)": "'@SUM(A1)",
		"\t=1": "' =1", "'=1": "''=1", "-1.5": "-1.5", "a=b": "a=b",
	} {
		if got := EscapeCell(text); got != want || text[0] != '\t' && UnescapeCell(got) != text {
			t.Errorf("%q becomes %q", text, got)
		}
	}
	if got := EscapeCell("a;=1\r\nb"); got != "a;'=1? b" {
		t.Errorf("%q", got)
	}
}

// BenchmarkCores gives the whole program so many cores, its garbage collector too.
func BenchmarkCores(b *testing.B) {
	for _, cores := range []int{1, 2} {
		b.Run(fmt.Sprint(cores), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
			dir := b.TempDir()
			o := Config{
				Options: session.Options{File: "warren", Dir: dir},
				Turns:   100, Seeds: Seeds{1, 200}, Shard: Shard{1, 1}, Jobs: cores,
				Out: filepath.Join(dir, "runs.csv"), Force: true,
			}
			for b.Loop() {
				sweepAll(b, o)
			}
		})
	}
}

func TestNoHashBecomesANumber(t *testing.T) {
	for hash, want := range map[string]string{
		"0123456789012345": "'0123456789012345",
		"1234567890123e45": "'1234567890123e45",
		"12345678901234ab": "12345678901234ab",
	} {
		if got := escapeHash(hash); got != want {
			t.Errorf("%q becomes %q", hash, got)
		}
	}
}
