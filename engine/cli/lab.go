package cli

import (
	"cmp"
	"runtime"

	"monsterm/engine/internal/base/pool"
)

// labFlags are shared by the commands that play every combination of some values.
type labFlags struct {
	Vary []string `placeholder:"KEY=A,B,C" sep:"none" help:"@lab_vary"`
	batchFlags
}

// batchFlags are shared by the commands that play many seeds.
type batchFlags struct {
	Jobs   count  `placeholder:"N" help:"The cores to use. By default, all."`
	Format string `enum:"text,json" default:"text" placeholder:"text|json" help:"How to print the result (text)."`
}

// workers returns the number of runs to play at once. It also tunes the garbage collector for that many.
func (f batchFlags) workers() int {
	const most = 1024
	workers := min(cmp.Or(int(f.Jobs), runtime.GOMAXPROCS(0)), most)
	pool.GrowBallast(workers)
	return workers
}
