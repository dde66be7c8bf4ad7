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

func TestAFieldInACorridorAnswersAsOneThatHasSpread(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	spared := map[bool]int{}
	for round := range 60 {
		size, isOpen, anyCell := anyMap(r, 70)
		tolls := []Toll{floorToll}
		if isWeighted := round%2 == 1; isWeighted {
			tolls = append(tolls, floorToll, Toll{Step: 300}, Toll{Step: 50}, Toll{Step: 100, Openings: 1})
		}
		tollAt := func(p Point) Toll {
			if !isOpen(p) {
				return Toll{}
			}
			return tolls[(p.X*p.X+7*p.Y+p.X*p.Y)%len(tolls)]
		}
		moves := Moves(r.IntN(3))
		shared := NewWeightedPathfinder(size, moves, tollAt)
		var places [maxFields + 4]Point
		var wholes [len(places)]*Field
		for i := range places {
			places[i], wholes[i] = anyCell(), NewWeightedPathfinder(size, moves, tollAt).Field(anyCell())
			wholes[i].Within(10 * size.Cells())
		}
		for step := range 12 * len(places) {
			p, whole := &places[step%len(places)], wholes[step%len(places)]
			field := shared.Field(whole.target)
			level := field.Reach(*p)
			if level != whole.Level(*p) {
				t.Fatalf("on %v, %v is %d from %v, and not %d", size, *p, whole.Level(*p), whole.target, level)
			}
			if level == Unknown {
				continue
			}
			other := anyCell()
			if r.IntN(8) == 0 && min(field.Level(other), level+1) != min(whole.Level(other), level+1) {
				t.Fatalf("on %v, %v is not %d from %v", size, other, field.Level(other), whole.target)
			}
			taken := size.Step(*p, Directions[r.IntN(8)])
			wanted := func(to Point) bool { return to != taken }
			got, _ := field.Downhill(*p, wanted)
			want, _ := whole.Downhill(*p, wanted)
			if got != want || field.Steps(*p) != whole.Steps(*p) || field.Work(*p) != whole.Work(*p) {
				t.Fatalf("on %v, the way from %v to %v is not that of a whole field", size, *p, whole.target)
			}
			if field.corridor != nil {
				spared[shared.Weighted()]++
			}
			*p = size.Step(*p, got)
		}
	}
	if spared[true] < 200 || spared[false] < 200 {
		t.Errorf("the answers from a corridor, by whether the map was weighted, are only %v", spared)
	}
}

func TestAChangeOfTheMapDropsTheCorridors(t *testing.T) {
	size := Size{Width: 60, Height: 60}
	gap := Point{30, 60}
	finder := NewPathfinder(size, Moves4, func(p Point) bool { return size.Contains(p) && (p.X != 30 || p == gap) })
	from, to := Point{28, 1}, Point{32, 1}
	before := finder.Field(to).Reach(from)
	for x := range maxFields {
		finder.Field(Point{1 + x, 5})
	}
	kept := finder.corridors[to] != nil
	gap = Point{30, 1}
	finder.Update(gap)
	finder.Update(Point{30, 60})
	if after := finder.Field(to).Reach(from); !kept || before != 122 || after != 4 {
		t.Errorf("the way took %d steps, and then %d; a corridor was kept: %v", before, after, kept)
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
