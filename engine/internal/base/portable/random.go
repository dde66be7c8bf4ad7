package portable

import "math/bits"

// Random is a stream of random numbers (SplitMix64). Its whole state is this
// one number, so it can be copied, hashed and saved.
type Random uint64

const gamma = 0x9e3779b97f4a7c15

// Mix scrambles a number, one to one.
func Mix(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// NewRandom returns one of a seed's independent streams.
func NewRandom(seed uint64, stream int) Random {
	return Random(Mix(Mix(Mix(seed)+gamma) + uint64(stream)))
}

func (r *Random) next() uint64 {
	*r += gamma
	return Mix(uint64(*r))
}

// Intn draws a number from 0 to n-1. n must be positive.
func (r *Random) Intn(n int) int {
	high, _ := bits.Mul64(r.next(), uint64(n))
	return int(high)
}

// Float draws a number from 0 up to, but not including, 1.
func (r *Random) Float() float64 { return float64(r.next()>>11) / (1 << 53) }
