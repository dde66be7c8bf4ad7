package sweep

import (
	"strconv"
	"strings"

	"monsterm/engine/internal/base/fault"
)

// Seeds is a range, with both its ends.
type Seeds struct {
	First uint64 `json:"first,string"`
	Last  uint64 `json:"last,string"`
}

// Count is how many there are.
func (s Seeds) Count() int { return int(s.Last-s.First) + 1 }

// ParseSeeds reads FIRST..LAST, or one number N for 1..N.
func ParseSeeds(words string) (s Seeds, err error) {
	first, last, isRange := strings.Cut(strings.Replace(words, "-", "..", 1), "..")
	if !isRange {
		first, last = "1", first
	}
	if s.First, err = strconv.ParseUint(first, 10, 64); err == nil {
		s.Last, err = strconv.ParseUint(last, 10, 64)
	}
	if err != nil || s.First > s.Last {
		return s, fault.Place{File: "--seeds"}.Errorf("it takes a range such as 1..1000, not %q", words)
	}
	return s, nil
}

// Shard is one of so many parts of a sweep, from 1. It has every Of-th run.
type Shard struct {
	Number int `json:"number"`
	Of     int `json:"of"`
}

func (s Shard) valid() bool { return 1 <= s.Number && s.Number <= s.Of && s.Of <= mostRuns }

// ParseShard reads I/N.
func ParseShard(words string) (s Shard, err error) {
	number, of, _ := strings.Cut(words, "/")
	s.Number, _ = strconv.Atoi(number)
	s.Of, _ = strconv.Atoi(of)
	if !s.valid() {
		return s, fault.Place{File: "--shard"}.Errorf("it takes I/N with I from 1 to N, such as 2/8, not %q", words)
	}
	return s, nil
}
