// Package dungeon makes up maps of wall and floor from a random stream. Each but
// "floor" has a wall all round, and its floor is connected without diagonal steps. The
// package knows no monsters and no kinds of terrain.
package dungeon

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/portable"
)

// MinSide is the least width and height.
const MinSide = 5

// Plan says which cells are floor.
type Plan struct {
	grid.Size
	floor []bool
}

// Generator is one way of making plans.
type Generator struct {
	Name string
	dig  func(*Plan, *portable.Random)
}

// Generators lists them all.
var Generators = []Generator{{"caves", digCaves}, {"rooms", digRooms}, {"maze", digMaze}, {"floor", digAll}}

// Make returns a new plan.
func (g Generator) Make(size grid.Size, random portable.Random) *Plan {
	p := &Plan{size, make([]bool, size.Cells())}
	g.dig(p, &random)
	return p
}

// Floor reports whether a cell is floor.
func (p *Plan) Floor(at grid.Point) bool { return p.Contains(at) && p.floor[p.Index(at)] }

// inside reports whether a cell is within the outer wall.
func (p *Plan) inside(at grid.Point) bool {
	return at.X > 1 && at.Y > 1 && at.X < p.Width && at.Y < p.Height
}

// carve makes floor of the rectangle that has these opposite corners.
func (p *Plan) carve(a, b grid.Point) {
	for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
		for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
			p.floor[p.Index(grid.Point{X: x, Y: y})] = true
		}
	}
}

// span calls join for the edges of a random tree that reaches every cell of a lattice.
func span(lattice grid.Size, random *portable.Random, join func(a, b grid.Point)) {
	visited := make([]bool, lattice.Cells())
	trail := []int32{int32(random.Intn(lattice.Cells()))}
	for visited[trail[0]] = true; len(trail) > 0; {
		here, fresh := lattice.At(int(trail[len(trail)-1])), make([]grid.Point, 0, 4)
		for _, by := range grid.Directions[:4] {
			if next := here.Add(by); lattice.Contains(next) && !visited[lattice.Index(next)] {
				fresh = append(fresh, next)
			}
		}
		if len(fresh) == 0 {
			trail = trail[:len(trail)-1]
			continue
		}
		next := fresh[random.Intn(len(fresh))]
		join(here, next)
		visited[lattice.Index(next)], trail = true, append(trail, int32(lattice.Index(next)))
	}
}

func digAll(p *Plan, _ *portable.Random) {
	p.carve(grid.Point{X: 1, Y: 1}, grid.Point{X: p.Width, Y: p.Height})
}

// digMaze makes a maze with exactly one way between any two cells.
func digMaze(p *Plan, random *portable.Random) {
	span(grid.Size{Width: (p.Width - 1) / 2, Height: (p.Height - 1) / 2}, random, func(a, b grid.Point) { p.carve(a.Add(a), b.Add(b)) })
}
