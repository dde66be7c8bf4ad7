package sim

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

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
	for _, monsters := range []int{1_000, 10_000, 100_000} {
		b.Run(fmt.Sprint(monsters), func(b *testing.B) {
			project, err := content.Open(b.TempDir(), fstest.MapFS{"scripts/chase.lua": {Data: []byte(pursuit)}})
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
				b.StartTimer()
				if err := run.Follow(nil, turns, nil); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*monsters*turns), "ns/decision")
		})
	}
}
