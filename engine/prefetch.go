package engine

const (
	// manyMonsters is the crowd from which the grids no longer fit the processor's cache.
	manyMonsters = 5000
	// prefetchBatch is for how many monsters the cells are read at a time.
	prefetchBatch = 32
)

// prefetch reads the cells that some monsters will step to if they keep their headings, and whoever is there.
// It changes nothing; but the processor waits for these reads all at once, where it would wait for each step in turn.
func (a *area) prefetch(monsters []*Monster) {
	var ahead [prefetchBatch]*Monster
	var blocked, sum int
	ground := a.state.Ground
	for _, m := range monsters {
		heading := int(m.heading) + 4
		dx, dy := heading/3-1, heading%3-1
		if cell := a.size.Index(m.Pos()) + dx + dy*a.size.Width; uint(cell) < uint(len(ground)) {
			ahead[blocked%prefetchBatch] = a.occupants[cell]
			blocked += a.reserved.bit(cell)
			sum += int(ground[cell]) + a.occupied.bit(cell)
		}
	}
	for _, other := range ahead[:blocked] {
		sum += other.ID() + int(other.heading)
	}
	a.prefetched = sum
}
