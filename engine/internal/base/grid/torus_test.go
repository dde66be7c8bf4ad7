package grid

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func anyTorus(t *rapid.T) Size {
	side := rapid.IntRange(1, 9)
	return Size{Width: side.Draw(t, "width"), Height: side.Draw(t, "height"), Torus: true}
}

func anyCell(t *rapid.T, size Size) Point {
	return size.At(rapid.IntRange(0, size.Cells()-1).Draw(t, "cell"))
}

// walk is the oracle: the least energy from one cell to each, found by relaxing every step until nothing changes.
func walk(size Size, moves Moves, tolls []Toll, from Point) map[Point]int64 {
	isOpen := func(p Point) bool { return tolls[size.Index(p)].IsOpen() }
	least := map[Point]int64{from: 0}
	for changed := true; changed; {
		changed = false
		for p, energy := range least {
			for _, by := range Directions {
				q := Point{(p.X+by.X+size.Width-1)%size.Width + 1, (p.Y+by.Y+size.Height-1)%size.Height + 1}
				via := energy + tolls[size.Index(q)].energy()
				if old, reached := least[q]; isOpen(q) && size.Allows(moves, p, by, isOpen) && (!reached || via < old) {
					least[q], changed = via, true
				}
			}
		}
	}
	return least
}

func TestAllGeometryOnATorusAgreesWithDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := anyTorus(t)
		a, radius := anyCell(t, size), rapid.IntRange(0, 10).Draw(t, "radius")
		energies := walk(size, Moves8, slices.Repeat([]Toll{floorToll}, size.Cells()), a)
		var sight Sight
		sight.Look(size, a, radius, func(Point) bool { return true })
		lists := map[string][]Point{
			"Neighbourhood": append(size.Neighbourhood(a, radius), a),
			"Sight":         slices.Collect(sight.Cells()),
		}
		for start, end := range size.Spans(a, radius) {
			for cell := start; cell < end; cell++ {
				lists["Spans"] = append(lists["Spans"], size.At(cell))
			}
		}
		var within []Point
		for cell := range size.Cells() {
			b := size.At(cell)
			steps, there, back := size.Distance(a, b), slices.Collect(size.Line(a, b)), slices.Collect(size.Line(b, a))
			if int64(steps)*FloorEnergy != energies[b] || size.Step(a, size.Offset(a, b)) != b || len(there) != steps {
				t.Fatalf("from %v to %v is %d steps, by %v and through %v", a, b, steps, size.Offset(a, b), there)
			}
			slices.Reverse(back)
			if a != b && !slices.Equal(there[:steps-1], back[1:]) || sight.Has(b) != (steps <= radius) {
				t.Fatalf("from %v to %v the lines are %v and %v, and it is seen: %v", a, b, there, back, sight.Has(b))
			}
			if steps <= radius {
				within = append(within, b)
			}
		}
		for name, list := range lists {
			slices.SortFunc(list, func(p, q Point) int { return size.Index(p) - size.Index(q) })
			if !slices.Equal(list, within) || size.Area(a, radius) != len(within) {
				t.Fatalf("%s round %v has %v, and not %v", name, a, list, within)
			}
		}
	})
}

func TestSightOnATorusIsMutual(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := anyTorus(t)
		walls := rapid.SliceOfN(rapid.IntRange(0, 3), size.Cells(), size.Cells()).Draw(t, "walls")
		a, b := anyCell(t, size), anyCell(t, size)
		isClear := func(p Point) bool { return walls[size.Index(p)] < 3 || p == a || p == b }
		var fromA, fromB Sight
		fromA.Look(size, a, 8, isClear)
		fromB.Look(size, b, 8, isClear)
		if fromA.Has(b) != fromB.Has(a) {
			t.Fatalf("only one of %v and %v sees the other", a, b)
		}
	})
}

func TestWaysOnATorusAreTheCheapest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, moves := anyTorus(t), Moves(rapid.IntRange(0, 2).Draw(t, "moves"))
		kinds := []Toll{floorToll, floorToll, {}, {Step: 300}}[:rapid.IntRange(3, 4).Draw(t, "kinds")]
		tolls := rapid.SliceOfN(rapid.SampledFrom(kinds), size.Cells(), size.Cells()).Draw(t, "tolls")
		a, b := anyCell(t, size), anyCell(t, size)
		tolls[size.Index(a)], tolls[size.Index(b)] = floorToll, floorToll
		finder := NewWeightedPathfinder(size, moves, func(p Point) Toll { return tolls[size.Index(p)] })
		want, connected := walk(size, moves, tolls, a)[b]
		if finder.Connected(a, b) != connected {
			t.Fatalf("Connected(%v, %v) is not %v", a, b, connected)
		}
		if !connected {
			return
		}
		cells, _ := finder.Path(a, b, 1)
		level := finder.Field(b).Reach(a)
		if !finder.Weighted() {
			level *= FloorEnergy
		}
		if cost := finder.Cost(a, cells, 1); cost*FloorEnergy != float64(want) || level != want {
			t.Fatalf("from %v to %v takes %d, but %v costs %v and the field has %d", a, b, want, cells, cost, level)
		}
	})
}

func TestTheAdderCountsEachNeighbourOnce(t *testing.T) {
	var adder Adder
	rapid.Check(t, func(t *rapid.T) {
		size, diagonals := anyTorus(t), rapid.Bool().Draw(t, "diagonals")
		size.Torus = rapid.Bool().Draw(t, "torus")
		values := make([]float64, size.Cells())
		for cell := range values {
			values[cell] = float64(rapid.IntRange(-99, 99).Draw(t, "value"))
		}
		for cell := range values {
			p, want := size.At(cell), 0.0
			for _, q := range size.Neighbourhood(p, 1) {
				if diagonals || !Diagonal(size.Offset(p, q)) {
					want += values[size.Index(q)]
				}
			}
			if got := adder.Row(size, values, p.Y-1, diagonals)[p.X-1]; got != want {
				t.Fatalf("the sum round %v is %v, and not %v", p, got, want)
			}
		}
	})
}
