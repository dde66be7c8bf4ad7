package pool

// ballast is never touched, so it takes no real memory.
var ballast []byte

// LoosenHeap lets garbage gather for longer, by a share for each of the first few workers. Most worlds are
// so small that the collector would otherwise run hundreds of times a second, and hold up every core.
func LoosenHeap(workers int) {
	const share, mostShares = 24 << 20, 4
	if size := share * min(workers, mostShares); len(ballast) < size {
		ballast = make([]byte, size)
	}
}
