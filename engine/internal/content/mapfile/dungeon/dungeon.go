// Package dungeon generates maps of wall and floor from a random stream. Each except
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
	Rooms []Room // in reading order; only "rooms" has any
	floor []bool
}

// Room is a rectangle of floor, by its opposite corners.
type Room struct{ TopLeft, BottomRight grid.Point }

// Generator is one way of making plans.
type Generator struct {
	Name string
	dig  func(*Plan, *portable.Random)
}

// Generators lists every generator.
var Generators = []Generator{{"caves", digCaves}, {"rooms", digRooms}, {"maze", digMaze}, {"floor", digAll}}

// Make returns a new plan.
func (g Generator) Make(size grid.Size, random portable.Random) *Plan {
	p := &Plan{Size: size, floor: make([]bool, size.Cells())}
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

// spanningTree calls join for the edges of a random tree that reaches every cell of a lattice.
func spanningTree(lattice grid.Size, random *portable.Random, join func(a, b grid.Point)) {
	visited := make([]bool, lattice.Cells())
	stack := []int32{int32(random.Intn(lattice.Cells()))}
	visited[stack[0]] = true
	for len(stack) > 0 {
		here := lattice.At(int(stack[len(stack)-1]))
		unvisited := make([]grid.Point, 0, 4)
		for _, by := range grid.Directions[:4] {
			if next := here.Add(by); lattice.Contains(next) && !visited[lattice.Index(next)] {
				unvisited = append(unvisited, next)
			}
		}
		if len(unvisited) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		next := unvisited[random.Intn(len(unvisited))]
		join(here, next)
		visited[lattice.Index(next)] = true
		stack = append(stack, int32(lattice.Index(next)))
	}
}

func digAll(p *Plan, _ *portable.Random) {
	p.carve(grid.Point{X: 1, Y: 1}, grid.Point{X: p.Width, Y: p.Height})
}

// digMaze makes a maze with exactly one way between any two cells.
func digMaze(p *Plan, random *portable.Random) {
	// The junctions are the cells whose column and row are both even.
	junctions := grid.Size{Width: (p.Width - 1) / 2, Height: (p.Height - 1) / 2}
	spanningTree(junctions, random, func(a, b grid.Point) { p.carve(a.Add(a), b.Add(b)) })
}
