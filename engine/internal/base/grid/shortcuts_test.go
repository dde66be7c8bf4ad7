package grid

import (
	"math/rand/v2"
	"testing"
)

// anyMap has walls at random, from none to very many.
func anyMap(r *rand.Rand, longestSide int) (size Size, isOpen func(Point) bool, anyCell func() Point) {
	size = Size{Width: 1 + r.IntN(longestSide), Height: 1 + r.IntN(longestSide), Torus: r.IntN(3) == 0}
	walls, share := make([]bool, size.Cells()), []float64{0, 0.02, 0.1, 0.3}[r.IntN(4)]
	for cell := range walls {
		walls[cell] = r.Float64() < share
	}
	isOpen = func(p Point) bool { return size.Contains(p) && !walls[size.Index(p)] }
	return size, isOpen, func() Point { return size.At(r.IntN(size.Cells())) }
}

func TestAGlanceThatIsSureAgreesWithTheWholeSight(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	sure := map[bool]int{}
	for range 1000 {
		size, isClear, anyCell := anyMap(r, 30)
		from, radius := anyCell(), r.IntN(20)
		var sight Sight
		sight.Look(size, from, radius, isClear)
		for _, p := range append(size.Neighbourhood(from, radius), from) {
			inView, isSure := size.Glance(from, p, isClear)
			if isSure && inView != sight.Has(p) {
				t.Fatalf("on %v, a glance from %v at %v gives %v", size, from, p, inView)
			}
			if isSure {
				sure[inView]++
			}
		}
	}
	if sure[true] < 10_000 || sure[false] < 10_000 {
		t.Errorf("the glances that were sure are only %v", sure)
	}
}

func TestAFieldThatProbesAnswersAsOneThatHasSpread(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	spared := 0
	for range 400 {
		size, isOpen, anyCell := anyMap(r, 90)
		moves, target := Moves(r.IntN(3)), anyCell()
		lazy := NewPathfinder(size, moves, isOpen).Field(target)
		whole := NewPathfinder(size, moves, isOpen).Field(target)
		whole.Within(size.Cells())
		for asker := range 8 {
			p, taken := anyCell(), Directions[r.IntN(8)]
			level := lazy.Reach(p)
			if level != whole.Level(p) {
				t.Fatalf("on %v, %v is %d from %v, and not %d", size, p, whole.Level(p), target, level)
			}
			if level == Unknown {
				continue
			}
			wanted := func(to Point) bool { return to != size.Step(p, taken) }
			got, _ := lazy.Downhill(p, wanted)
			if want, _ := whole.Downhill(p, wanted); got != want {
				t.Fatalf("on %v, the way from %v to %v starts with %v, and not %v", size, p, target, want, got)
			}
			if other := anyCell(); min(lazy.Level(other), level+1) != min(whole.Level(other), level+1) {
				t.Fatalf("on %v, %v is not %d from %v", size, other, lazy.Level(other), target)
			}
			if asker == 0 && len(lazy.reached) == 1 {
				spared++
			}
		}
	}
	if spared < 100 {
		t.Errorf("only %d of the first askers were answered without spreading", spared)
	}
}

func TestInnerExitsAreThoseOfAnyCell(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		size, isOpen, _ := anyMap(r, 8)
		pf := NewPathfinder(size, Moves(r.IntN(3)), isOpen)
		for cell, exits := range pf.exits {
			if pf.findExits(size.At(cell), isOpen, isOpen); pf.exits[cell] != exits {
				t.Fatalf("on %v, %v has the exits %b, and not %b", size, size.At(cell), pf.exits[cell], exits)
			}
		}
	}
}
