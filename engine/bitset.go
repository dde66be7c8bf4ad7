package engine

import "math/bits"

// bitset has a bit for each cell.
type bitset []uint64

func newBitset(size int) bitset { return make(bitset, size/64+1) }

func (b bitset) bit(i int) int  { return int(b[uint(i)/64] >> (uint(i) % 64) & 1) }
func (b bitset) has(i int) bool { return b[uint(i)/64]>>(uint(i)%64)&1 != 0 }
func (b bitset) set(i int)      { b[uint(i)/64] |= 1 << (uint(i) % 64) }
func (b bitset) clear(i int)    { b[uint(i)/64] &^= 1 << (uint(i) % 64) }

// next returns the first bit from i on that is set. If there is none before end, the result is end or more.
func (b bitset) next(i, end int) int {
	for i < end {
		if word := b[uint(i)/64] >> (uint(i) % 64); word != 0 {
			return i + bits.TrailingZeros64(word)
		}
		i = (i | 63) + 1
	}
	return i
}
