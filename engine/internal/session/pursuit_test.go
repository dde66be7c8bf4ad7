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

func pursueInGo(w *engine.World, me *engine.Monster) engine.Action {
	by := w.Player().Pos().Sub(me.Pos()).Sgn()
	return engine.Step(by.X, by.Y)
}

// BenchmarkPursuit is a hand-written SGN mind on 1024 by 1024, with a still
// player in the middle. Each round starts afresh and plays 20 turns, so that
// most steps are carried out.
func BenchmarkPursuit(b *testing.B) {
	const side, turns = 1024, 20
	row := strings.Repeat(".", side) + "\n"
	grid := strings.Repeat(row, side/2) + row[:side/2] + "@\n" + strings.Repeat(row, side/2-1)
	for _, c := range []struct {
		name     string
		monsters int
		inGo     bool
	}{{"1000", 1_000, false}, {"10000", 10_000, false}, {"100000", 100_000, false}, {"Go100000", 100_000, true}} {
		b.Run(c.name, func(b *testing.B) {
			scripts := fstest.MapFS{"scripts/chase.lua": {Data: []byte(pursuit)}}
			project, err := content.Open(files.Disk{}, b.TempDir(), scripts)
			must(b, err)
			o := Options{Set: []string{fmt.Sprint("spawn.bat=", c.monsters)}}
			setup, err := LoadMap(project, content.File{Name: "field.map", Text: grid}, o)
			must(b, err)
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				run, err := setup.Start(1)
				must(b, err)
				if c.inGo {
					run.World.Monster(2).Race().Mind = engine.MindFunc(pursueInGo)
				}
				b.StartTimer()
				must(b, run.Follow(nil, turns, nil))
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*c.monsters*turns), "ns/decision")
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
