package engine

const (
	// manyMonsters is the crowd from which the grids no longer fit the processor's cache.
	manyMonsters = 5000
	// prefetchBatch is for how many monsters the cells are read at a time.
	prefetchBatch = 32
)

// prefetched is where prefetch puts what it reads, or the compiler would drop the reading.
type prefetched struct {
	ground   uint8
	occupant *Monster
}

// prefetch reads the cells that some monsters will step to if they keep their headings. It changes nothing;
// but the processor waits for these reads all at once, where it would wait for each step in turn.
func (a *area) prefetch(monsters []*Monster) {
	ground := a.state.Ground
	for _, m := range monsters {
		heading := int(m.state.Stuck.Heading) + 4
		dx, dy := heading/3-1, heading%3-1
		if cell := a.size.Index(m.Pos()) + dx + dy*a.size.Width; uint(cell) < uint(len(ground)) {
			a.prefetched = prefetched{ground[cell], a.occupants[cell]}
		}
	}
}
