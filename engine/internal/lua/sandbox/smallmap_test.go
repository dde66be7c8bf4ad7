package sandbox

import (
	"math/rand/v2"
	"testing"
)

func TestASmallMapAgreesWithGos(t *testing.T) {
	const keys = 20 // enough to need the index
	random := rand.New(rand.NewPCG(1, 2))
	var small smallMap[int, int]
	want := map[int]int{}
	for step := range 5000 {
		key := random.IntN(keys)
		switch choice := random.IntN(100); {
		case choice == 0:
			small.clear()
			clear(want)
		case choice < 35:
			small.remove(key)
			delete(want, key)
		default:
			small.set(key, step)
			want[key] = step
		}
		for key := range keys {
			value, found := small.get(key)
			if wanted, isIn := want[key]; value != wanted || found != isIn {
				t.Fatalf("after step %d, key %d gives %d and %v; want %d and %v", step, key, value, found, wanted, isIn)
			}
		}
	}
}
