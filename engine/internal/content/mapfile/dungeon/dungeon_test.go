package dungeon

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/portable"
	_ "monsterm/engine/internal/testutil"
)

func TestPlansAreWalledAndConnected(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := grid.Size{
			Width:  rapid.IntRange(MinSide, 90).Draw(t, "width"),
			Height: rapid.IntRange(MinSide, 30).Draw(t, "height"),
		}
		random := portable.Random(rapid.Uint64().Draw(t, "seed"))
		for _, g := range Generators[:3] {
			plan := g.Make(size, random)
			finder := grid.NewPathfinder(size, grid.Moves4, plan.Floor)
			var first grid.Point
			for cell := range size.Cells() {
				if p := size.At(cell); plan.Floor(p) {
					if first == (grid.Point{}) {
						first = p
					}
					if !plan.inside(p) || finder.Field(first).Reach(p) == grid.Unknown {
						t.Fatalf("%s: %v is on the edge, or cut off from %v", g.Name, p, first)
					}
				}
			}
			if first == (grid.Point{}) {
				t.Fatalf("%s has no floor", g.Name)
			}
		}
	})
}

func TestAThousandSeedsAreAThousandDungeons(t *testing.T) {
	for _, g := range Generators[:3] {
		plans := map[string]bool{}
		for seed := range uint64(1000) {
			plans[fmt.Sprint(g.Make(grid.Size{Width: 40, Height: 14}, portable.NewRandom(seed, 0)).floor)] = true
		}
		if len(plans) != 1000 {
			t.Errorf("%s made %d different plans", g.Name, len(plans))
		}
	}
}
