package sim

import (
	"fmt"
	"strings"
	"testing"

	"monsterm/engine/internal/content"
)

// BenchmarkPursuit is the shipped chase mind on 1024 by 1024, with a still
// player in the middle. Each round starts afresh and plays 20 turns, so that
// most steps are carried out.
func BenchmarkPursuit(b *testing.B) {
	const side, turns = 1024, 20
	row := strings.Repeat(".", side) + "\n"
	grid := strings.Repeat(row, side/2) + row[:side/2] + "@\n" + strings.Repeat(row, side/2-1)
	for _, monsters := range []int{1_000, 10_000, 100_000} {
		b.Run(fmt.Sprint(monsters), func(b *testing.B) {
			project, err := content.Open(b.TempDir())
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
				if err := run.WaitUntil(turns); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*monsters*turns), "ns/decision")
		})
	}
}
