package shrink

import (
	"slices"
	"strings"
	"testing"

	"monsterm/engine"
	"monsterm/engine/internal/base/portable"
)

func gridOf(picture string) (g Grid) {
	for row := range strings.FieldsSeq(picture) {
		g = append(g, []rune(row))
	}
	return g
}

func (g Grid) picture() string { return strings.Join(g.Rows(), " ") }

func (g Grid) cellsOf(symbol rune) []engine.Point {
	return g.Find(func(r rune) bool { return r == symbol })
}

func run(start Case, fails func(Case) bool) Case {
	return Run(start, Config{
		Fails:    fails,
		Stopped:  func(Case) bool { return false },
		Floor:    '.',
		Monsters: []rune("b@"),
		Items:    []rune("C"),
		Terrain:  []rune("#"),
	})
}

func TestAPatternIsFoundInAnyClutter(t *testing.T) {
	for seed := range uint64(30) {
		random := portable.NewRandom(seed, 1)
		grid := make(Grid, 3+random.Intn(20))
		width := 3 + random.Intn(40)
		for y := range grid {
			for range width {
				grid[y] = append(grid[y], rune("....#bC"[random.Intn(7)]))
			}
		}
		copy(grid[random.Intn(len(grid))][random.Intn(width-2):], []rune("b#@"))
		before := grid.picture()
		small := run(Case{Grid: grid}, func(c Case) bool { return strings.Contains(c.Grid.picture(), "b#@") })
		if small.Grid.picture() != "b#@" || grid.picture() != before {
			t.Errorf("%s became %s", before, small.Grid.picture())
		}
	}
}

func TestALineGoesWithTheKeyThatCrossesIt(t *testing.T) {
	start := Case{Grid: gridOf("@... .... ...C"), Keys: []engine.Key{"right", "down", "right", "down", "right"}}
	small := run(start, func(c Case) bool {
		from, to := c.Grid.cellsOf('@'), c.Grid.cellsOf('C')
		if from == nil || to == nil {
			return false
		}
		for _, key := range c.Keys {
			from[0] = from[0].Add(map[engine.Key]engine.Point{"right": {X: 1}, "down": {Y: 1}}[key])
		}
		return from[0] == to[0]
	})
	if small.Grid.picture() != "@. .C" || len(small.Keys) != 2 {
		t.Error(small.Grid.picture(), small.Keys)
	}
}

func TestTheExpectedCellsKeepTheirLines(t *testing.T) {
	start := Case{Grid: gridOf("b... .... ..C."), Expected: gridOf("???? ???b ????"), Aligned: true}
	small := run(start, func(c Case) bool { return c.Grid.cellsOf('b') != nil })
	if small.Grid.picture() != "b. .." || small.Expected.picture() != "?? ?b" {
		t.Error(small.Grid.picture(), small.Expected.picture())
	}
}

func TestASmallerCaseMayTakeAnotherSeed(t *testing.T) {
	small := run(Case{Grid: gridOf("bbbb"), Seed: 4}, func(c Case) bool {
		bats := uint64(len(c.Grid.cellsOf('b')))
		return bats > 0 && c.Seed%7 == bats
	})
	if small.Grid.picture() != "b" || small.Seed%7 != 1 {
		t.Error(small.Grid.picture(), small.Seed)
	}
}

func TestCountsAndTurnsAreLowered(t *testing.T) {
	fails := func(c Case) bool { return c.Counts[0].Value >= 37 && c.Turns >= 12 }
	small := FewestTurns(run(Case{Counts: []Count{{1000, 0}, {80, 5}}, Turns: 100}, fails), fails)
	if !slices.Equal(small.Counts, []Count{{37, 0}, {5, 5}}) || small.Turns != 12 {
		t.Error(small)
	}
}
