package portable

import (
	"math"
	"math/bits"
)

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

// Shuffle puts a list in random order.
func Shuffle[E any](r *Random, list []E) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.Intn(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}

// Normal draws from the normal distribution with a mean of 0 and a deviation of 1, by Marsaglia's polar method.
func Normal(r *Random) float64 {
	for {
		x, y := float64(2*r.Float())-1, float64(2*r.Float())-1
		if square := float64(x*x) + float64(y*y); square > 0 && square < 1 {
			return float64(x * math.Sqrt(-2*Log(square)/square))
		}
	}
}

// Float draws a number from 0 up to, but not including, 1.
func (r *Random) Float() float64 { return float64(r.next()>>11) / (1 << 53) }
