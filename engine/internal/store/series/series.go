// Package series holds a run's populations and measures over time, for graphs and for CSV files.
// It knows neither how they are drawn nor how they are written.
package series

import (
	"slices"
	"sort"

	"monsterm/engine"
	"monsterm/engine/data"
)

// Point is the numbers of a world at one moment.
type Point struct {
	Turn     int
	Score    float64
	Census   []engine.Count
	Measures data.Table
}

// PointOf returns a world's present numbers.
func PointOf(w *engine.World) Point {
	return Point{Turn: w.Turn(), Score: w.Score(), Census: w.Census(nil), Measures: w.Measures()}
}

// Log has a point for each step of a run's history. It also keeps some of those of the steps that the history has
// forgotten, so that a graph reaches back to the start however large the world is.
type Log struct {
	steps  []int // ascending
	points []Point
}

// keptPoints is how many forgotten steps keep all their points, and also about how many stand for the steps before.
const keptPoints = 1000

// Add notes a step, in place of that step and any later ones. oldest is the first step that can still be gone to.
func (l *Log) Add(step int, p Point, oldest int) {
	before := sort.SearchInts(l.steps, step)
	l.steps = append(l.steps[:before], step)
	l.points = append(l.points[:before], p)
	if forgotten := sort.SearchInts(l.steps, oldest); forgotten > 3*keptPoints {
		l.thin(forgotten - keptPoints)
	}
}

// thin leaves about keptPoints of the first so many points, evenly spread over their steps.
func (l *Log) thin(count int) {
	gap := 1 // A power of two keeps the points that an earlier thinning kept evenly spread.
	for gap*keptPoints < l.steps[count-1]-l.steps[0] {
		gap *= 2
	}
	kept := 1
	for i := 1; i < count; i++ {
		if l.steps[i]/gap > l.steps[kept-1]/gap {
			l.steps[kept], l.points[kept] = l.steps[i], l.points[i]
			kept++
		}
	}
	l.steps = slices.Delete(l.steps, kept, count)
	l.points = slices.Delete(l.points, kept, count)
}

// Until returns the points from the start to a step. They are valid until the next Add.
func (l *Log) Until(step int) []Point { return l.points[:sort.SearchInts(l.steps, step+1)] }
