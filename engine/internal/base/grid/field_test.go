package grid

import "testing"

// patchy is a map with a wall in every eleventh cell, and the tolls in turn in the others.
func patchy(size Size, tolls ...Toll) *Pathfinder {
	return NewWeightedPathfinder(size, Moves8, func(p Point) Toll {
		n := p.X*p.X + 7*p.Y + p.X*p.Y
		if !size.Contains(p) || n%11 == 0 {
			return Toll{}
		}
		return tolls[n%len(tolls)]
	})
}

func TestAWeightedFieldIsSharedAndSpreadsNoFartherThanItMust(t *testing.T) {
	finder := patchy(Size{Width: 50, Height: 50}, floorToll, Toll{Step: 300})
	first := finder.Field(Point{25, 25})
	level := first.Reach(Point{20, 25})
	reached := len(first.reached)
	finder.Field(Point{1, 1}).Reach(Point{2, 2})
	again := finder.Field(Point{25, 25})
	if again != first || again.Reach(Point{20, 25}) != level || again.countWithin(level) != reached || reached > 400 {
		t.Errorf("the field had %d cells, and then %d", reached, len(again.reached))
	}
}

func TestTheDearestWayFitsInALevel(t *testing.T) {
	size := Size{Width: 100_000, Height: 1}
	finder := NewWeightedPathfinder(size, Moves8, func(p Point) Toll {
		if !size.Contains(p) {
			return Toll{}
		}
		return Toll{Step: 10_000, Openings: 200}
	})
	if level := finder.Field(Point{1, 1}).Reach(Point{100_000, 1}); level != 99_999*30_000 {
		t.Errorf("got %d", level)
	}
}

func BenchmarkDistanceMap(b *testing.B) {
	size := Size{Width: 512, Height: 512}
	mixed := []Toll{floorToll, floorToll, {Step: 300}, {Step: 50}, floorToll, {Step: 100, Openings: 1}, floorToll}
	for _, c := range []struct {
		name  string
		tolls []Toll
	}{{"floor", mixed[:1]}, {"mud", mixed[:3]}, {"mud, roads and doors", mixed}} {
		b.Run(c.name, func(b *testing.B) {
			finder := patchy(size, c.tolls...)
			for b.Loop() {
				finder.Forget()
				finder.Field(Point{256, 256}).Within(size.Cells())
			}
		})
	}
}
