package session

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/pool"
	"monsterm/engine/internal/content"
)

const pursuit = `function think(me)
  return step(sgn(player.x - me.x), sgn(player.y - me.y))
end`

// BenchmarkPursuit is a hand-written SGN mind on 1024 by 1024, with a still
// player in the middle. Each round starts afresh and plays 20 turns, so that
// most steps are carried out.
func BenchmarkPursuit(b *testing.B) {
	const side, turns = 1024, 20
	row := strings.Repeat(".", side) + "\n"
	grid := strings.Repeat(row, side/2) + row[:side/2] + "@\n" + strings.Repeat(row, side/2-1)
	for i, monsters := range []int{1_000, 10_000, 100_000, 100_000} {
		inGo := i == 3
		b.Run(fmt.Sprint(map[bool]string{true: "Go"}[inGo], monsters), func(b *testing.B) {
			project, err := content.Open(files.Disk{}, b.TempDir(), fstest.MapFS{"scripts/chase.lua": {Data: []byte(pursuit)}})
			if err != nil {
				b.Fatal(err)
			}
			setup, err := LoadMap(project, content.File{Name: "field.map", Text: grid}, Options{Set: []string{fmt.Sprint("spawn.bat=", monsters)}})
			if err != nil {
				b.Fatal(err)
			}
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				run, err := setup.Start(1)
				if err != nil {
					b.Fatal(err)
				}
				if inGo {
					run.World.Monster(2).Race().Mind = engine.MindFunc(func(w *engine.World, me *engine.Monster) engine.Action {
						by := w.Player().Pos().Sub(me.Pos()).Sgn()
						return engine.Step(by.X, by.Y)
					})
				}
				b.StartTimer()
				if err := run.Follow(nil, turns, nil); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*monsters*turns), "ns/decision")
		})
	}
}

// BenchmarkMaps plays shipped maps, for profiling.
func BenchmarkMaps(b *testing.B) {
	pool.GrowBallast(1)
	for _, name := range []string{"meadow100", "warren", "ring"} {
		b.Run(name, func(b *testing.B) {
			setup, err := Load(Options{File: name, Dir: b.TempDir()})
			must(b, err)
			b.ReportAllocs()
			for b.Loop() {
				run, err := setup.Start(1)
				must(b, err)
				must(b, run.Follow(nil, 100, nil))
			}
		})
	}
}
