// Package shrink cuts a failing case down, by delta debugging: it removes large pieces and then smaller ones, and
// keeps each removal after which the case still fails. It plays nothing, and does not know what failing is.
package shrink

import (
	"fmt"
	"slices"

	"monsterm/engine/internal/base/text"
)

// Config says how to shrink.
type Config struct {
	// Fails reports whether a case fails in the way that matters.
	Fails func(Case) bool
	// Stopped is asked before each try, with the smallest case so far.
	Stopped func(best Case) bool

	Floor                    rune
	Monsters, Items, Terrain []rune // the symbols that can be replaced by floor
}

// otherSeeds is how many more seeds a smaller case gets, once nothing can be removed on the case's own. A removal
// changes the monsters' ids, and with them their luck.
const otherSeeds = 15

type shrinker struct {
	Config
	best  Case
	seeds uint64          // how many each candidate gets
	tried map[string]bool // by digest
	done  bool
}

// Run returns the smallest case that it finds. The one that it is given must fail.
func Run(start Case, config Config) Case {
	s := &shrinker{Config: config, best: start, seeds: 1, tried: map[string]bool{}}
	for s.removeSingly() || s.removePairs() || s.removeWithLuck() {
	}
	return s.best
}

// try makes a candidate the best case, if it fails.
func (s *shrinker) try(c Case) bool {
	for range s.seeds {
		if s.done = s.done || s.Stopped(s.best); s.done {
			return false
		}
		digest := text.Digest(fmt.Sprint(c.Grid.Rows(), c.Expected.Rows(), c.Counts, c.Keys, c.Turns, c.Seed))
		if !s.tried[digest] && s.Fails(c) {
			s.best = c
			return true
		}
		s.tried[digest] = true
		c.Seed++
	}
	return false
}

// removeSingly goes once through each part, and reports whether it has removed anything. Monsters come first, since
// they take the time. Terrain is left until nothing else can go, since rows and columns take most of it along.
func (s *shrinker) removeSingly() bool {
	removed := s.lowerCounts()
	for _, p := range []part{things(s.Monsters, s.Floor), things(s.Items, s.Floor), keys, rows, columns} {
		removed = s.removeChunks(p) || removed
	}
	return removed || s.removeChunks(things(s.Terrain, s.Floor))
}

// removeChunks tries all of a part, then its halves, and so on. It goes from the end, so the indices that are still
// to come stay as they are.
func (s *shrinker) removeChunks(p part) (removed bool) {
	for size := p.count(s.best); size > 0; size /= 2 {
		for to := p.count(s.best); to > 0 && !s.done; to -= size {
			c, possible := p.remove(s.best, max(0, to-size), to)
			removed = possible && s.try(c) || removed
		}
	}
	return removed
}

func (s *shrinker) lowerCounts() (lowered bool) {
	for i := range s.best.Counts {
		for by := s.best.Counts[i].Value - s.best.Counts[i].Least; by > 0; by /= 2 {
			c := s.best
			c.Counts = slices.Clone(c.Counts)
			c.Counts[i].Value -= by
			lowered = c.Counts[i].Value >= c.Counts[i].Least && s.try(c) || lowered
		}
	}
	return lowered
}

// removePairs removes two things that can only go together: a row and a column on a diagonal, a line and the key
// that crosses it, two lines that keep a distance even, or a step and the step back.
func (s *shrinker) removePairs() bool {
	const mostPairs = 400
	parts := []part{keys, rows, columns}
	for i, first := range parts {
		for _, second := range parts[i:] {
			if first.count(s.best)*second.count(s.best) <= mostPairs && s.removePair(first, second) {
				return true
			}
		}
	}
	return false
}

func (s *shrinker) removePair(first, second part) bool {
	for i := range first.count(s.best) {
		half, possible := first.remove(s.best, i, i+1)
		for j := 0; possible && j < second.count(half); j++ {
			if c, possible := second.remove(half, j, j+1); possible && s.try(c) {
				return true
			}
		}
	}
	return false
}

// removeWithLuck is removeSingly with other seeds too. It is of no use if the failure does not depend on the seed.
func (s *shrinker) removeWithLuck() bool {
	const sample = 5
	other := s.best
	for range sample {
		other.Seed++
		if s.done || s.Stopped(s.best) {
			return false
		}
		if !s.Fails(other) {
			s.seeds = 1 + otherSeeds
			defer func() { s.seeds = 1 }()
			return s.removeSingly()
		}
	}
	return false
}

// FewestTurns lowers the turns of a case that fails in the middle of its run, and so also fails with any more.
func FewestTurns(c Case, fails func(Case) bool) Case {
	for tooFew := -1; c.Turns-tooFew > 1; {
		fewer := c
		fewer.Turns = (tooFew + c.Turns) / 2
		if fails(fewer) {
			c = fewer
		} else {
			tooFew = fewer.Turns
		}
	}
	return c
}
