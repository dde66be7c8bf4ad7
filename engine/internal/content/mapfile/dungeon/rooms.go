package dungeon

import (
	"monsterm/engine/internal/base/grid"
	"monsterm/engine/internal/base/portable"
)

// Each room has a plot of at least this size to itself.
const plotWidth, plotHeight = 14, 6

// digRooms puts a room in each plot, joins them all, and adds some loops to flee round.
func digRooms(p *Plan, random *portable.Random) {
	plots := grid.Size{Width: max(1, (p.Width-1)/plotWidth), Height: max(1, (p.Height-1)/plotHeight)}
	anchors := make([]grid.Point, plots.Cells()) // the cell of each room where its corridors end
	for i := range anchors {
		plot := plots.At(i)
		left, right := roomExtent(plot.X, plots.Width, p.Width, random)
		top, bottom := roomExtent(plot.Y, plots.Height, p.Height, random)
		room := Room{grid.Point{X: left, Y: top}, grid.Point{X: right, Y: bottom}}
		p.Rooms = append(p.Rooms, room)
		p.carve(room.TopLeft, room.BottomRight)
		anchors[i] = grid.Point{X: left + random.Intn(right-left+1), Y: top + random.Intn(bottom-top+1)}
	}
	join := func(a, b grid.Point) {
		from, to := anchors[plots.Index(a)], anchors[plots.Index(b)]
		bend := []grid.Point{{X: from.X, Y: to.Y}, {X: to.X, Y: from.Y}}[random.Intn(2)]
		p.carve(from, bend)
		p.carve(bend, to)
	}
	spanningTree(plots, random, join)
	for range plots.Cells() / 4 {
		a := plots.At(random.Intn(plots.Cells()))
		if b := a.Add(grid.Directions[random.Intn(4)]); plots.Contains(b) {
			join(a, b)
		}
	}
}

// roomExtent picks where a room starts and ends, in the nth of count plots along a side of the map.
func roomExtent(n, count, side int, random *portable.Random) (first, last int) {
	low, high := 2+(n-1)*(side-1)/count, n*(side-1)/count
	space := high - low + 1
	length := space - random.Intn(space/2+1)
	first = low + random.Intn(space-length+1)
	return first, first + length - 1
}
