package report

// seedSet is a sparse bit set, which is small for seeds that lie close together.
type seedSet struct {
	first, last uint64
	pages       map[uint64]*seedPage
}

const seedsPerPage = 4096

type seedPage [seedsPerPage / 64]uint64

// add reports whether the seed is new.
func (s *seedSet) add(seed uint64) bool {
	if s.pages == nil {
		*s = seedSet{first: seed, last: seed, pages: map[uint64]*seedPage{}}
	}
	s.first, s.last = min(s.first, seed), max(s.last, seed)
	page := s.pages[seed/seedsPerPage]
	if page == nil {
		page = new(seedPage)
		s.pages[seed/seedsPerPage] = page
	}
	word := &page[seed%seedsPerPage/64]
	bit := uint64(1) << (seed % 64)
	known := *word&bit != 0
	*word |= bit
	return !known
}
