package grid

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "monsterm/engine/internal/testutil"
)

func TestNeighbourhood(t *testing.T) {
	size := Size{Width: 9, Height: 9}
	for _, c := range []struct {
		at           Point
		radius, want int
	}{
		{Point{5, 5}, 0, 0},
		{Point{5, 5}, 1, 8},
		{Point{5, 5}, 2, 24},
		{Point{1, 1}, 1, 3},
		{Point{9, 5}, 1, 5},
		{Point{5, 5}, 99, 80},
		{Point{-5, 5}, 2, 0},
	} {
		cells := size.Neighbourhood(c.at, c.radius)
		byDistance := func(a, b Point) int { return c.at.Distance(a) - c.at.Distance(b) }
		if len(cells) != c.want || !slices.IsSortedFunc(cells, byDistance) {
			t.Errorf("within %d of %v: %v", c.radius, c.at, cells)
		}
	}
	if got := fmt.Sprint(size.Neighbourhood(Point{1, 2}, 1)); got != "[(1,1) (2,2) (1,3) (2,1) (2,3)]" {
		t.Error(got)
	}
}

func TestALineIsUnbrokenAndTheSameBothWays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(-30, 30)
		a, b := Point{side.Draw(t, "ax"), side.Draw(t, "ay")}, Point{side.Draw(t, "bx"), side.Draw(t, "by")}
		there, back := slices.AppendSeq([]Point{a}, Line(a, b)), slices.AppendSeq([]Point{b}, Line(b, a))
		slices.Reverse(back)
		if !slices.Equal(there, back) || len(there) != a.Distance(b)+1 {
			t.Fatalf("%v there, and %v back", there, back)
		}
		for i := 1; i < len(there); i++ {
			if there[i].Distance(there[i-1]) != 1 {
				t.Fatalf("%v has a gap", there)
			}
		}
	})
}

func TestAllWhoGoToOneCellShareAField(t *testing.T) {
	size := Size{Width: 50, Height: 50}
	finder := NewPathfinder(size, Moves8, size.Contains)
	first := finder.Field(Point{25, 25})
	first.Reach(Point{20, 25})
	reached := len(first.reached)
	finder.Field(Point{1, 1}).Reach(Point{2, 2})
	again := finder.Field(Point{25, 25})
	if again != first || again.Reach(Point{28, 28}) != 3 || len(again.reached) != reached || reached != 11*11 {
		t.Errorf("the field had %d cells, and then %d", reached, len(again.reached))
	}
}
