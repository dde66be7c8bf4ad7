package pool

// ballast makes the heap look larger to the collector. It is never touched, so it takes no real memory.
var ballast []byte

// GrowBallast lets garbage gather for longer, by a share for each of the first few workers. Most worlds are
// so small that the collector would otherwise run hundreds of times a second, and hold up every core.
func GrowBallast(workers int) {
	const share, maxShares = 24 << 20, 4
	if size := share * min(workers, maxShares); len(ballast) < size {
		ballast = make([]byte, size)
	}
}
