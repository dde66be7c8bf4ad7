//go:build unix

package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"strings"

	"codeberg.org/anaseto/gruid"
	gruidpaths "codeberg.org/anaseto/gruid/paths"

	"monsterm/engine"
	"monsterm/engine/internal/base/files"
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/content"
	"monsterm/engine/internal/session"
)

// octile is a Moving AI map for gruid, whose costs are whole numbers.
type octile struct {
	width, height int
	open          []bool
	near          []gruid.Point
}

const straight, diagonal = 1_000_000, 1_414_214

func (o *octile) passes(x, y int) bool {
	return x >= 0 && y >= 0 && x < o.width && y < o.height && o.open[y*o.width+x]
}

func (o *octile) Neighbors(p gruid.Point) []gruid.Point {
	o.near = o.near[:0]
	for _, by := range grid.Directions {
		if o.passes(p.X+by.X, p.Y+by.Y) && o.passes(p.X+by.X, p.Y) && o.passes(p.X, p.Y+by.Y) {
			o.near = append(o.near, p.Shift(by.X, by.Y))
		}
	}
	return o.near
}

func (o *octile) Cost(p, q gruid.Point) int { return o.Estimation(p, q) }

func (o *octile) Estimation(p, q gruid.Point) int {
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	return straight*max(dx, dy) + (diagonal-straight)*min(dx, dy)
}

type scenario struct {
	from, to gruid.Point
	length   float64
}

// scenariosOf returns every hundredth scenario of a file. Those still have paths of all lengths.
func scenariosOf(path string) (all []scenario) {
	text, err := os.ReadFile(path)
	must(err)
	for i, line := range strings.Split(string(text), "\n") {
		var s scenario
		var skip string
		_, err := fmt.Sscan(line, &skip, &skip, &skip, &skip, &s.from.X, &s.from.Y, &s.to.X, &s.to.Y, &s.length)
		if err == nil && i%100 == 2 {
			all = append(all, s)
		}
	}
	return all
}

// load reads a map whose bats all head for the player.
func load(file content.File, settings ...string) *session.Setup {
	mind := content.FromFiles(map[string]string{"scripts/mine.lua": "function think() return path_to(player) end"})
	setup, err := session.LoadMap(mind, file, session.Options{Set: append(settings, "race.bat.ai=mine")})
	must(err)
	return setup
}

func paths() {
	lists, _ := filepath.Glob(filepath.Join(*movingAI, "*.scen"))
	if lists == nil {
		log.Print("the paths are left out: there are no Moving AI maps in ", *movingAI)
		return
	}
	var mine, theirs float64
	for _, list := range lists {
		seconds := singlePaths(strings.TrimSuffix(list, ".scen"), scenariosOf(list))
		mine, theirs = mine+seconds[0], theirs+seconds[1]
	}
	row("Single paths on the Moving AI maps", fmt.Sprintf("%.0f ms", 1e3*mine),
		fmt.Sprintf("gruid's A*: %.0f ms", 1e3*theirs), formatRatio(theirs/mine), "2x")
	crowd()
}

func singlePaths(path string, scenarios []scenario) []float64 {
	file, err := content.ReadFile(files.Disk{}, path)
	must(err)
	w, err := load(file).Map.Build(1)
	must(err)
	walker := engine.NewRace("walker")
	o := &octile{width: w.Width(), height: w.Height()}
	for i := range o.width * o.height {
		o.open = append(o.open, w.CanMove(walker, engine.Point{X: 1 + i%o.width, Y: 1 + i/o.width}))
	}
	finder := gruidpaths.NewPathRange(gruid.NewRange(0, 0, o.width, o.height))
	check := func(who string, s scenario, length float64) {
		if math.Abs(length-s.length) > 1e-5*s.length {
			log.Fatalf("%s found a length of %v for %v on %s", who, length, s, path)
		}
	}
	return fastest(1, func() {
		for _, s := range scenarios {
			from := engine.Point{X: s.from.X + 1, Y: s.from.Y + 1}
			to := engine.Point{X: s.to.X + 1, Y: s.to.Y + 1}
			_, length, _ := w.Path(walker, from, to, math.Sqrt2)
			check("monsterm", s, length)
		}
	}, func() {
		for _, s := range scenarios {
			cells := finder.AstarPath(o, s.from, s.to)
			cost := 0
			for i := 1; i < len(cells); i++ {
				cost += o.Cost(cells[i-1], cells[i])
			}
			check("gruid", s, float64(cost)/straight)
		}
	})
}

// crowd measures how many whole distance maps a turn costs when the player moves. It subtracts the same turns with
// a still player, whose distance map is kept from turn to turn.
func crowd() {
	const turns = 100
	file, err := content.ReadFile(files.Disk{}, filepath.Join(*movingAI, "brc202d.map"))
	must(err)
	setup := load(file, "spawn.player=1", "spawn.bat=1000")
	play := func(moving bool) func() {
		return func() {
			run, err := setup.Start(1)
			must(err)
			for w := run.World; w.Turn() < turns; {
				var action engine.Action
				if moving {
					action, _ = w.Wander(w.Player())
				}
				must(w.Step(action))
			}
		}
	}
	w, err := setup.Map.Build(1)
	must(err)
	size := grid.Size{Width: w.Width(), Height: w.Height()}
	passable := func(p grid.Point) bool { return w.CanMove(w.Player().Race(), p) }
	pathfinder := grid.NewPathfinder(size, grid.Moves8NoCorners, passable)
	seconds := fastest(1, play(true), play(false), func() {
		for range turns {
			pathfinder.Forget()
			pathfinder.Field(w.Player().Pos()).Within(size.Cells())
		}
	})
	moving, still, distanceMaps := seconds[0], seconds[1], seconds[2]
	row("1,000 with `path_to` on brc202d, a turn", fmt.Sprintf("%.2f ms", 1e3*moving/turns),
		fmt.Sprintf("the decisions: %.2f ms; a distance map: %.2f ms", 1e3*still/turns, 1e3*distanceMaps/turns),
		fmt.Sprintf("%.2f maps", (moving-still)/distanceMaps), "at most 2 maps")
}
